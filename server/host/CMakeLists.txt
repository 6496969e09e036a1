redoubt_library(redoubt_host PUBLIC redoubt_game_library redoubt_budget redoubt_push spdlog::spdlog
  PRIVATE redoubt_system redoubt_transfer nlohmann_json::nlohmann_json PkgConfig::prometheus PkgConfig::sodium
    PkgConfig::utf8proc)
