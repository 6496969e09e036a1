redoubt_library(redoubt_board
  PUBLIC redoubt_base redoubt_galaxy redoubt_geometry redoubt_globe redoubt_hex redoubt_proto
  PRIVATE pugixml::pugixml)
if(EMSCRIPTEN)
  # A browser is sent its boards, so it reads drawings but no board files.
  file(GLOB file_readers board_file.cpp board_needs.cpp *_sheet*.cpp hex_flaws.cpp)
  set_source_files_properties(${file_readers} PROPERTIES HEADER_FILE_ONLY ON)
else()
  target_link_libraries(redoubt_board PRIVATE redoubt_system)
endif()
