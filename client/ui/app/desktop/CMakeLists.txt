redoubt_library(redoubt_desktop_app PUBLIC redoubt_ui_app redoubt_desktop redoubt_cli)
redoubt_program(redoubt redoubt_desktop_app)
# Games on this computer need it.
add_dependencies(redoubt redoubt-server)
