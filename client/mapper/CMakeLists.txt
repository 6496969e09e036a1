redoubt_library(redoubt_mapper
  PUBLIC redoubt_board nlohmann_json::nlohmann_json
  PRIVATE redoubt_system redoubt_layout redoubt_cli pugixml::pugixml)
redoubt_program(redoubt-map redoubt_mapper)
