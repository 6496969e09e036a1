redoubt_tests(. redoubt_program_support redoubt_match_support redoubt_link
  nlohmann_json::nlohmann_json)
add_dependencies(test_e2e redoubt-map redoubt-server redoubt-admin redoubt-bot)
redoubt_tests(edge redoubt_program_support redoubt_host nlohmann_json::nlohmann_json)
add_dependencies(test_e2e_edge redoubt-server redoubt-admin redoubt-bot)
redoubt_tests(web redoubt_program_support)
add_dependencies(test_e2e_web redoubt-server)
redoubt_tests(nodes redoubt_program_support redoubt_link nlohmann_json::nlohmann_json)
add_dependencies(test_e2e_nodes redoubt-server redoubt-admin redoubt-bot)
