redoubt_library(redoubt_mapper
  PUBLIC redoubt_board
  PRIVATE redoubt_chart redoubt_cli nlohmann_json::nlohmann_json pugixml::pugixml)
redoubt_program(redoubt-map redoubt_mapper)
