add_executable(make_saves make_saves.cpp)
target_link_libraries(make_saves PRIVATE redoubt_match_support redoubt_transfer redoubt_cli)

# A released version's folder is never written again, so this writes into the build tree.
add_custom_target(saves COMMAND make_saves ${CMAKE_CURRENT_BINARY_DIR}/new)
