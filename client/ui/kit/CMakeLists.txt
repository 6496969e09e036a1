redoubt_library(redoubt_ui_kit
  PUBLIC redoubt_layout redoubt_socket PkgConfig::imgui sfml-window
  PRIVATE redoubt_system sfml-graphics OpenGL::GL Freetype::Freetype Fontconfig::Fontconfig X11::X11)
# Xlib defines macros such as None and Status.
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
