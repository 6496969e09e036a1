if(NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(minizip REQUIRED IMPORTED_TARGET GLOBAL minizip)
endif()
redoubt_library(redoubt_map_formats PUBLIC redoubt_board
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::minizip pugixml::pugixml)
