redoubt_library(redoubt_app PUBLIC redoubt_host redoubt_cli
  PRIVATE redoubt_system redoubt_control redoubt_transfer nlohmann_json::nlohmann_json)
redoubt_program(redoubt-server redoubt_app redoubt_games)

# It saves a tenth of the CPU time and a quarter of the memory. A sanitizer brings its own.
find_library(MIMALLOC mimalloc)
if(MIMALLOC AND NOT REDOUBT_SANITIZERS AND NOT WIN32)
  target_link_libraries(redoubt-server PRIVATE ${MIMALLOC})
endif()
