redoubt_library(redoubt_ui_app PUBLIC redoubt_ui_menus redoubt_cli PRIVATE redoubt_system)
redoubt_program(redoubt redoubt_ui_app)
# Games on this computer need it.
add_dependencies(redoubt redoubt-server)
