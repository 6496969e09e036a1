# Packs the browser client, its page, icons and licences into site/, which the server serves.

include(../icon.cmake)
redoubt_icon(icon.svg)
set(assets ${CMAKE_CURRENT_BINARY_DIR}/icon.svg)
foreach(size 180 192 512)
  # iOS, which takes the smallest, rounds the corners itself and shows transparency as black.
  set(background $<$<EQUAL:${size},180>:--background-color=\#1d2531>)
  add_custom_command(OUTPUT icon-${size}.png
    COMMAND rsvg-convert --width ${size} ${background} --output icon-${size}.png icon.svg
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/icon.svg
    COMMAND_EXPAND_LISTS VERBATIM)
  list(APPEND assets ${CMAKE_CURRENT_BINARY_DIR}/icon-${size}.png)
endforeach()

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licences)
file(GLOB notices ${built_libraries}/licences/*)
foreach(notice IN LISTS notices)
  cmake_path(GET notice FILENAME name)
  file(READ ${notice} text)
  string(APPEND licences "\n\n======== ${name} ========\n\n${text}")
endforeach()
file(CONFIGURE OUTPUT licences.txt CONTENT @licences@ @ONLY)
list(APPEND assets ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)

set(page ${PROJECT_SOURCE_DIR}/client/platform/web/page)
file(GLOB page_files CONFIGURE_DEPENDS ${page}/*)
set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/redoubt)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html
  COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/pack.py --site ${PROJECT_BINARY_DIR}/site
    $<$<BOOL:${REDOUBT_WEB_QUICK}>:--quick> --page ${page_files}
    --assets ${program}.js ${program}.wasm ${assets}
  DEPENDS pack.py redoubt ${page_files} ${assets}
  COMMENT "Packing the site"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
