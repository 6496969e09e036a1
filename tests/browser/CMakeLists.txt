# Each test of play_test.py is one of CTest's. They need the site that `./run web` builds.
set(script ${CMAKE_CURRENT_SOURCE_DIR}/play_test.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
file(STRINGS ${script} lines REGEX "^(class|    def test_)")
foreach(line IN LISTS lines)
  if(line MATCHES "^class ([A-Za-z]+)")
    set(group ${CMAKE_MATCH_1})
  elseif(line MATCHES "def (test_[a-z0-9_]+)")
    set(name ${group}.${CMAKE_MATCH_1})
    add_test(NAME Browser.${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
      COMMAND /usr/bin/python3 -B -m tests.browser.play_test ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${name})
    set_tests_properties(Browser.${name} PROPERTIES TIMEOUT 600 LABELS browser)
  endif()
endforeach()
