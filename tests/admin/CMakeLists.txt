redoubt_tests(. redoubt_program_support redoubt_match_support redoubt_control pugixml::pugixml)
add_dependencies(test_admin redoubt-server redoubt-admin redoubt-bot)
