# The toolchain file of the programs for Windows and their libraries. ./set-up fills the cache.
set(windows_cache $ENV{HOME}/.cache/redoubt/windows)
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(windows_cache $ENV{XDG_CACHE_HOME}/redoubt/windows)
endif()

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# The programs then hold no path of the cache.
set(CMAKE_C_FLAGS_INIT -fmacro-prefix-map=${windows_cache}/=)
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -Wa,-mbig-obj")
