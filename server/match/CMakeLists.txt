redoubt_library(redoubt_match PUBLIC redoubt_rules redoubt_protocol
  PRIVATE nlohmann_json::nlohmann_json)
