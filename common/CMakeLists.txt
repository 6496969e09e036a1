add_subdirectory(base)
add_subdirectory(dice)
add_subdirectory(view)
