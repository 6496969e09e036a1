add_subdirectory(mapper)
