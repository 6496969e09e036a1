find_package(benchmark REQUIRED)

add_executable(bench_import import_bench.cpp)
target_link_libraries(bench_import PRIVATE
  benchmark::benchmark_main redoubt_board redoubt_test_support)

if(REDOUBT_CLIENT)
  add_executable(bench_frame frame_bench.cpp)
  target_link_libraries(bench_frame PRIVATE
    benchmark::benchmark_main redoubt_ui_match redoubt_program_support)
  add_dependencies(bench_frame redoubt-server)
endif()
