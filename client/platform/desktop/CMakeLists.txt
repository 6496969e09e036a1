find_package(Fontconfig REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS audio window)
find_package(X11 REQUIRED)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)

redoubt_library(redoubt_desktop PUBLIC redoubt_platform redoubt_loop redoubt_system
  PRIVATE sfml-audio sfml-window Fontconfig::Fontconfig PkgConfig::pango X11::X11)
# Xlib defines macros such as None and Status.
set_source_files_properties(display.cpp fullscreen.cpp keyboard_layout.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
