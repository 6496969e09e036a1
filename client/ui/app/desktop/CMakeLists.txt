redoubt_library(redoubt_desktop_app PUBLIC redoubt_ui_app redoubt_desktop redoubt_cli)
redoubt_program(redoubt redoubt_desktop_app)
set_target_properties(redoubt PROPERTIES WIN32_EXECUTABLE ON)
# Games on this computer need it.
add_dependencies(redoubt redoubt-server)
