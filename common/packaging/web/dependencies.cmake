# The libraries that ./set-up has built.
set(built_libraries ${web_cache}/libraries)
include(${CMAKE_CURRENT_LIST_DIR}/../cross/dependencies.cmake)
redoubt_built_library(OpenGL::GL)
