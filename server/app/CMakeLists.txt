redoubt_library(redoubt_app PUBLIC redoubt_host redoubt_cli
  PRIVATE redoubt_control redoubt_games nlohmann_json::nlohmann_json)
redoubt_program(redoubt-server redoubt_app)
