redoubt_library(redoubt_frontier PUBLIC redoubt_rules)

# The game offers its bot and its screens, and they use the game's rules, so all are one library.
file(GLOB more_sources CONFIGURE_DEPENDS bot/*.cpp screens/*.cpp)
target_sources(redoubt_frontier PRIVATE ${more_sources})
