add_subdirectory(rules)
add_subdirectory(games)
add_subdirectory(match)
add_subdirectory(store)
