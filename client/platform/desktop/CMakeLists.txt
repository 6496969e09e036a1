redoubt_library(redoubt_desktop PUBLIC redoubt_platform redoubt_loop redoubt_system
  PRIVATE redoubt_board nlohmann_json::nlohmann_json sfml-window)
if(NOT WIN32)
  find_package(Fontconfig REQUIRED)
  find_package(X11 REQUIRED)
  pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
  target_link_libraries(redoubt_desktop PRIVATE
    sfml-audio Fontconfig::Fontconfig PkgConfig::pango X11::X11)
  # Xlib defines macros such as None and Status.
  set_source_files_properties(unix/display.cpp unix/keyboard_layout.cpp unix/window_size.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
