# find_package(Redoubt). share/doc/redoubt/docs/your-own-game.md describes what it gives.

include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/RedoubtTargets.cmake)
get_filename_component(Redoubt_DATA_DIR ${CMAKE_CURRENT_LIST_DIR}/../../../share/redoubt ABSOLUTE)

find_package(GTest CONFIG QUIET)
if(TARGET GTest::gmock_main)
  include(${CMAKE_CURRENT_LIST_DIR}/RedoubtTesting.cmake OPTIONAL)
endif()

foreach(component IN LISTS Redoubt_FIND_COMPONENTS)
  if(TARGET Redoubt::${component})
    set(Redoubt_${component}_FOUND TRUE)
  elseif(Redoubt_FIND_REQUIRED_${component})
    set(Redoubt_FOUND FALSE)
    string(CONCAT Redoubt_NOT_FOUND_MESSAGE
      "There is no Redoubt::${component}. The components are rules, server, admin and testing. "
      "The last needs GoogleTest and GoogleMock, both now and when Redoubt was built.")
  endif()
endforeach()

# A program in bin/ finds its data in share/redoubt/, in the build folder as when installed. This
# links `source` into the first as `name`, and has `cmake --install` copy it into the second.
function(_redoubt_share source name)
  get_filename_component(parent share/redoubt/${name} DIRECTORY)
  file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/${parent})
  file(CREATE_LINK ${source} ${CMAKE_BINARY_DIR}/share/redoubt/${name} SYMBOLIC COPY_ON_ERROR)
  if(IS_DIRECTORY ${source})
    install(DIRECTORY ${source} DESTINATION ${parent})
  else()
    install(FILES ${source} DESTINATION ${parent})
  endif()
endfunction()

# As add_executable, for a program that needs Redoubt's shipped data or a game's.
function(redoubt_executable name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_BINARY_DIR}/bin>)
  file(GLOB shipped RELATIVE ${Redoubt_DATA_DIR} ${Redoubt_DATA_DIR}/*)
  list(REMOVE_ITEM shipped games)
  foreach(entry IN LISTS shipped)
    _redoubt_share(${Redoubt_DATA_DIR}/${entry} ${entry})
  endforeach()
endfunction()

# Makes `folder`, which is named after a game's key, that game's data folder.
function(redoubt_game_data folder)
  get_filename_component(folder ${folder} ABSOLUTE)
  get_filename_component(key ${folder} NAME)
  if(NOT EXISTS ${folder}/rules.toml)
    message(FATAL_ERROR "redoubt_game_data: there is no ${folder}/rules.toml.")
  endif()
  _redoubt_share(${folder} games/${key})
endfunction()
