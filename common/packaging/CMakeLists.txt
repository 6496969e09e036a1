# What `cmake --install` copies, and how CPack makes Debian packages of it.

set(manual share/doc/redoubt)

# The programs find share/redoubt from their own place, so these two folders are not settings.
install(TARGETS redoubt-server redoubt-admin redoubt-bot redoubt-map
  DESTINATION bin COMPONENT server)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/ DESTINATION share/redoubt COMPONENT server)
install(DIRECTORY ${web_site}/ DESTINATION share/redoubt/web OPTIONAL COMPONENT server)

# The manual keeps the checkout's layout, so that its links work.
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
  DESTINATION ${manual} COMPONENT server)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/proto
  DESTINATION ${manual} COMPONENT server
  PATTERN *.py PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE
  PATTERN template EXCLUDE PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE)
if(REDOUBT_CLIENT)
  install(TARGETS redoubt redoubt-editor DESTINATION bin COMPONENT client)
endif()
if(WIN32)
  return()
endif()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE
  DESTINATION share/doc/redoubt-server RENAME copyright COMPONENT server)
install(FILES redoubt-server.service DESTINATION lib/systemd/system COMPONENT server)

if(REDOUBT_CLIENT)
  include(icon.cmake)
  redoubt_icon(redoubt.svg)
  install(FILES redoubt.desktop DESTINATION share/applications COMPONENT client)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/redoubt.svg
    DESTINATION share/icons/hicolor/scalable/apps COMPONENT client)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION share/doc/redoubt-client RENAME copyright COMPONENT client)
endif()

include(sdk.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME redoubt)
set(CPACK_PACKAGE_CONTACT "The Redoubt authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based strategy board games")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
# Left to itself, CPack takes a lone component for the whole product and drops its settings.
get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
list(REMOVE_ITEM CPACK_COMPONENTS_ALL sdk)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_DESCRIPTION
  "The server, its tools, a headless player, the browser client, the games and the manual.")
# The certificates are for the webhook and for wss:// addresses, and passwd is for postinst.
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "ca-certificates, passwd")
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS sqlite3)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
  ${CMAKE_CURRENT_SOURCE_DIR}/postinst ${CMAKE_CURRENT_SOURCE_DIR}/prerm)

set(CPACK_DEBIAN_CLIENT_DESCRIPTION
  "The desktop client, which plays on this computer or on a server, and the map editor.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS
  "redoubt-server (= ${PROJECT_VERSION}), fonts-inter, fonts-wqy-microhei, libgl1")

include(CPack)
