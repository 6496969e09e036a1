add_library(fuzz_replay OBJECT replay.cpp)
target_link_libraries(fuzz_replay PUBLIC redoubt_base)

# Makes NAME.cpp, which defines LLVMFuzzerTestOneInput, the program fuzz_NAME, linked to the other
# arguments. Under the `fuzz` preset that is a fuzzer. In any other build it is a test, which runs
# each file in inputs/NAME/ once: the seeds, and every input that has found a fault.
function(redoubt_fuzz_target name)
  add_library(fuzz_${name}_code OBJECT ${name}.cpp)
  target_link_libraries(fuzz_${name}_code PUBLIC ${ARGN})
  add_executable(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_${name}_code)
  if(REDOUBT_SANITIZERS MATCHES fuzzer)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(fuzz_${name} PRIVATE fuzz_replay)
    add_test(NAME Fuzz.${name}.KeptInputsDoNoHarm
      COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/inputs/${name})
  endif()
endfunction()

redoubt_fuzz_target(frame redoubt_match_support redoubt_net redoubt_transfer)
redoubt_fuzz_target(invasion redoubt_match_support redoubt_transfer)
redoubt_fuzz_target(import redoubt_test_support redoubt_transfer redoubt_games)

# The parsers alone, since the whole of redoubt_board brings the protocol and GEOS with it.
redoubt_fuzz_target(svg redoubt_base pugixml::pugixml)
foreach(source findings svg_document svg_element svg_path svg_scanner xml_entities)
  target_sources(fuzz_svg_code PRIVATE ${PROJECT_SOURCE_DIR}/common/board/${source}.cpp)
endforeach()

redoubt_fuzz_target(maps redoubt_map_formats)
