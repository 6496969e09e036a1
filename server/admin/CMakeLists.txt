redoubt_library(redoubt_admin PUBLIC redoubt_game_library redoubt_cli
  PRIVATE redoubt_system redoubt_control redoubt_transfer redoubt_layout
  nlohmann_json::nlohmann_json pugixml::pugixml)
redoubt_program(redoubt-admin redoubt_admin redoubt_games)
