redoubt_library(redoubt_invasion PUBLIC redoubt_rules)

# The game offers its bot and the bot plays by the game's rules, so they are one library.
file(GLOB bot_sources CONFIGURE_DEPENDS bot/*.cpp)
target_sources(redoubt_invasion PRIVATE ${bot_sources})
