redoubt_tests(conquest redoubt_match_support redoubt_board)
redoubt_tests(frontier redoubt_frontier redoubt_board nlohmann_json::nlohmann_json)
redoubt_tests(invasion redoubt_invasion redoubt_board)
redoubt_tests(starfall redoubt_match_support redoubt_board)
redoubt_tests(frontier/bot redoubt_frontier)

# The template's game is built here too, so that each change is tested and linted with it.
set(template ${PROJECT_SOURCE_DIR}/docs/template)
file(GLOB template_sources CONFIGURE_DEPENDS ${template}/smugglers/*.cpp)
add_library(template_game STATIC ${template_sources} ${template}/tests/fog.cpp)
target_include_directories(template_game PUBLIC ${template})
target_link_libraries(template_game PUBLIC redoubt_rules PRIVATE redoubt_testing)

redoubt_tests(. redoubt_match_support redoubt_testing template_game)
