# Writes the program's icon to `file`. The logo has no colour of its own, so it is painted on a tile.
function(redoubt_icon file)
  set(logo_file ${PROJECT_SOURCE_DIR}/data/art/icons/logo.svg)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${logo_file})
  file(READ ${logo_file} logo)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/redoubt.svg.in ${file} @ONLY)
endfunction()
