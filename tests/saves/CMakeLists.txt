add_executable(make_saves make_saves.cpp)
target_link_libraries(make_saves PRIVATE redoubt_match_support redoubt_transfer redoubt_cli
  SQLiteCpp)

# Only the folder of a version that has not been released may be written again.
add_custom_target(saves COMMAND make_saves ${CMAKE_CURRENT_SOURCE_DIR}/v1)
