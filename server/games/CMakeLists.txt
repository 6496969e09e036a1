add_subdirectory(invasion)

redoubt_library(redoubt_games PUBLIC redoubt_rules redoubt_invasion)
