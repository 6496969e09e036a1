find_package(benchmark REQUIRED)

add_custom_target(benchmarks DEPENDS redoubt-server redoubt-admin redoubt-bot)

# Makes NAME_bench.cpp the program bench_NAME, linked to the other arguments.
function(redoubt_bench name)
  add_executable(bench_${name} ${name}_bench.cpp)
  target_link_libraries(bench_${name} PRIVATE benchmark::benchmark_main redoubt_test_support ${ARGN})
  add_dependencies(benchmarks bench_${name})
endfunction()

redoubt_bench(bot redoubt_match_support redoubt_socket)
redoubt_bench(conquest redoubt_match_support redoubt_board)
redoubt_bench(galaxy redoubt_galaxy)
redoubt_bench(generate redoubt_hex)
redoubt_bench(hex redoubt_rules)
redoubt_bench(import redoubt_board)
redoubt_bench(starfall redoubt_match_support)
redoubt_bench(step redoubt_match_support)

foreach(game frontier starfall)
  add_executable(${game}_balance ${game}_balance.cpp)
  target_link_libraries(${game}_balance PRIVATE redoubt_${game} redoubt_system)
  add_dependencies(benchmarks ${game}_balance)
endforeach()

if(MIMALLOC AND NOT REDOUBT_SANITIZERS)
  target_link_libraries(bench_conquest PRIVATE ${MIMALLOC})
  target_link_libraries(bench_starfall PRIVATE ${MIMALLOC})
  target_link_libraries(bench_step PRIVATE ${MIMALLOC})
endif()

if(REDOUBT_CLIENT)
  redoubt_bench(frame redoubt_ui_match redoubt_ui_board redoubt_desktop redoubt_program_support)
  add_dependencies(bench_frame redoubt-server)
endif()
