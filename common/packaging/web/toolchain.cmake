# The toolchain file of the browser client and its libraries. ./set-up fills the cache.
set(web_cache $ENV{HOME}/.cache/redoubt/web)
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(web_cache $ENV{XDG_CACHE_HOME}/redoubt/web)
endif()
include(${web_cache}/emscripten/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_C_FLAGS_INIT -fwasm-exceptions)
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
