add_subdirectory(formats)
redoubt_library(redoubt_mapper
  PUBLIC redoubt_board redoubt_map_formats nlohmann_json::nlohmann_json
  PRIVATE redoubt_system redoubt_layout redoubt_cli pugixml::pugixml)
redoubt_program(redoubt-map redoubt_mapper redoubt_cli)
