redoubt_library(redoubt_push PUBLIC redoubt_match redoubt_budget redoubt_socket spdlog::spdlog
  PRIVATE nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::sodium)
