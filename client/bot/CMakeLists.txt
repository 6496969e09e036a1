redoubt_library(redoubt_bot PUBLIC redoubt_link redoubt_cli PRIVATE redoubt_system nlohmann_json::nlohmann_json)
redoubt_program(redoubt-bot redoubt_bot)
