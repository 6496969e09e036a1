redoubt_library(redoubt_admin PUBLIC redoubt_game_library redoubt_cli
  PRIVATE redoubt_games redoubt_socket SQLiteCpp nlohmann_json::nlohmann_json)
redoubt_program(redoubt-admin redoubt_admin)
