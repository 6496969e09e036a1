redoubt_library(redoubt_test_support PUBLIC redoubt_base)
add_subdirectory(match)
add_subdirectory(programs)
add_subdirectory(window)
