redoubt_library(redoubt_dice PUBLIC redoubt_base PRIVATE PkgConfig::sodium)
