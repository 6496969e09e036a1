redoubt_library(redoubt_board
  PUBLIC redoubt_base redoubt_galaxy redoubt_geometry redoubt_hex redoubt_proto
  PRIVATE redoubt_system pugixml::pugixml)
