redoubt_tests(. redoubt_window_support redoubt_storage redoubt_desktop redoubt_board)
add_dependencies(test_window redoubt-map redoubt-editor redoubt)
