# The server's package and its image are built without GoogleTest.
find_package(GTest CONFIG QUIET)
if(TARGET GTest::gmock_main)
  redoubt_library(redoubt_testing
    PUBLIC redoubt_match GTest::gmock_main
    PRIVATE redoubt_game_library redoubt_simulation redoubt_system)
endif()
