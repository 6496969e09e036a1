redoubt_library(redoubt_platform PUBLIC redoubt_protocol PkgConfig::imgui PRIVATE OpenGL::GL)
add_subdirectory(desktop)
