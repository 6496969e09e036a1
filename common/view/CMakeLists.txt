redoubt_library(redoubt_view PUBLIC redoubt_dice redoubt_proto PRIVATE PkgConfig::xxhash)
