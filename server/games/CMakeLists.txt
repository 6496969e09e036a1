add_subdirectory(conquest)
add_subdirectory(frontier)
add_subdirectory(invasion)
add_subdirectory(skirmish)
add_subdirectory(starfall)

redoubt_library(redoubt_games PUBLIC redoubt_rules redoubt_conquest redoubt_frontier redoubt_invasion
                redoubt_skirmish redoubt_starfall)
