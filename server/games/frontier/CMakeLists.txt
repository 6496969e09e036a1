redoubt_library(redoubt_frontier PUBLIC redoubt_rules)

# The game offers its bot and the bot plays by the game's rules, so they are one library.
file(GLOB bot_sources CONFIGURE_DEPENDS bot/*.cpp)
target_sources(redoubt_frontier PRIVATE ${bot_sources})
