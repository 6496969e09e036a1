redoubt_tests(. redoubt_window_support redoubt_profile redoubt_board)
add_dependencies(test_window redoubt-map redoubt-editor redoubt)
