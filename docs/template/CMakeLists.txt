cmake_minimum_required(VERSION 3.25)
project(Smugglers LANGUAGES CXX)

find_package(Redoubt REQUIRED COMPONENTS testing)

file(GLOB sources CONFIGURE_DEPENDS smugglers/*.cpp)
add_library(smugglers STATIC ${sources})
target_include_directories(smugglers PUBLIC .)
target_link_libraries(smugglers PUBLIC Redoubt::rules)
redoubt_game_data(data/smugglers)

redoubt_executable(smugglers-server server.cpp)
target_link_libraries(smugglers-server PRIVATE smugglers Redoubt::server)

redoubt_executable(smugglers-admin admin.cpp)
target_link_libraries(smugglers-admin PRIVATE smugglers Redoubt::admin)

redoubt_executable(smugglers-tests tests/suite.cpp tests/fog.cpp)
target_link_libraries(smugglers-tests PRIVATE smugglers Redoubt::testing)
enable_testing()
add_test(NAME suite COMMAND smugglers-tests)

install(TARGETS smugglers-server smugglers-admin DESTINATION bin)
