redoubt_library(redoubt_transfer PUBLIC redoubt_match
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::sodium)
