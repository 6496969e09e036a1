add_subdirectory(chart)
add_subdirectory(mapper)
add_subdirectory(link)
add_subdirectory(bot)
