redoubt_library(redoubt_control PUBLIC redoubt_host nlohmann_json::nlohmann_json
  PRIVATE redoubt_system redoubt_transfer Threads::Threads)
