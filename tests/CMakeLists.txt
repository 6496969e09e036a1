find_package(GTest REQUIRED)
include(GoogleTest)

# Makes the sources in `folder` one test program, linked to the other arguments.
function(redoubt_tests folder)
  string(REPLACE "/" "_" name "test_${folder}")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE redoubt_test_support GTest::gmock_main ${ARGN})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

add_subdirectory(support)

redoubt_tests(common/base)
redoubt_tests(common/board redoubt_board)
redoubt_tests(common/geometry redoubt_geometry)
redoubt_tests(client/chart redoubt_chart)
redoubt_tests(client/mapper redoubt_mapper nlohmann_json::nlohmann_json pugixml::pugixml)
redoubt_tests(common/dice redoubt_dice)
redoubt_tests(common/view redoubt_view)
redoubt_tests(server/games/invasion redoubt_invasion redoubt_board)
redoubt_tests(server/rules redoubt_rules)
redoubt_tests(server/match redoubt_match_support redoubt_bot)
redoubt_tests(server/games redoubt_match_support)
redoubt_tests(server/store redoubt_match_support SQLiteCpp)
redoubt_tests(server/app redoubt_app)
redoubt_tests(client/link redoubt_match_support redoubt_link)
redoubt_tests(e2e redoubt_program_support redoubt_match_support redoubt_link
  nlohmann_json::nlohmann_json)
add_dependencies(test_e2e redoubt-server redoubt-admin redoubt-bot)
redoubt_tests(client/play redoubt_match_support redoubt_play)

add_subdirectory(bench)
