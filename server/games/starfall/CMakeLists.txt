redoubt_library(redoubt_starfall PUBLIC redoubt_rules redoubt_galaxy)

# The game offers its screens and its bot, and both go by the game's rules, so they are one library.
file(GLOB inner_sources CONFIGURE_DEPENDS bot/*.cpp screens/*.cpp)
target_sources(redoubt_starfall PRIVATE ${inner_sources})
