# Writes what each target compiles and links to link_graph.json, and checks the includes against it.
# Add this folder last, so that it sees every target.

function(redoubt_describe_targets folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    set(fields "")
    foreach(property TYPE SOURCE_DIR SOURCES LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
      get_property(value TARGET ${target} PROPERTY ${property})
      string(REGEX REPLACE "([\"\\])" "\\\\\\1" value "${value}")
      string(APPEND fields "\"${property}\": \"${value}\", ")
    endforeach()
    string(APPEND graph "{${fields}\"NAME\": \"${target}\"},\n")
  endforeach()
  get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(inner IN LISTS folders)
    redoubt_describe_targets(${inner})
  endforeach()
  set(graph "${graph}" PARENT_SCOPE)
endfunction()

set(graph "")
redoubt_describe_targets(${PROJECT_SOURCE_DIR})
string(REGEX REPLACE ",\n$" "" graph "${graph}")
file(WRITE ${PROJECT_BINARY_DIR}/link_graph.json "[${graph}]\n")

set(python /usr/bin/python3 -B)
add_test(NAME Layers.EachFolderIncludesOnlyWhatItLinks
  COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/includes.py
    ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/link_graph.json)
add_test(NAME Layers.TheCheckCatchesEachKindOfViolation
  COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/includes_test.py ${CMAKE_COMMAND})
