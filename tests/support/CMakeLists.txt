redoubt_library(redoubt_test_support PUBLIC redoubt_system)
add_subdirectory(match)
add_subdirectory(programs)
add_subdirectory(window)
