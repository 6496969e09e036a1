cmake_minimum_required(VERSION 3.25)
project(Redoubt VERSION 0.2.0 LANGUAGES CXX)

option(REDOUBT_CLIENT "Build the desktop client" ON)
option(REDOUBT_TESTS "Build the tests" ON)
option(REDOUBT_WEB_QUICK "Link and compress the browser client quickly, not tightly" OFF)
set(REDOUBT_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Library headers cost far more to compile and lint than our own code, so a folder is one batch.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER
    env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND NOT CMAKE_CROSSCOMPILING)
  add_link_options(-fuse-ld=mold)
endif()

# Programs then hold no path of the checkout, and two checkouts share one compiler cache.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ 12 reports these falsely inside the standard library once it optimises.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict)
endif()
if(REDOUBT_SANITIZERS)
  add_compile_options(-fsanitize=${REDOUBT_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${REDOUBT_SANITIZERS})
endif()

if(EMSCRIPTEN)
  include(common/packaging/web/dependencies.cmake)
elseif(WIN32)
  include(common/packaging/windows/dependencies.cmake)
else()
  include(common/packaging/dependencies.cmake)
endif()

# Makes the current folder's sources, but for main.cpp, the library `name`. What differs by system
# is in its unix/ and windows/ folders. The other arguments go to target_link_libraries.
function(redoubt_library name)
  if(WIN32)
    file(GLOB own_system CONFIGURE_DEPENDS windows/*.cpp)
    # windows.h defines macros such as ERROR and near.
    set_source_files_properties(${own_system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  else()
    file(GLOB own_system CONFIGURE_DEPENDS unix/*.cpp)
  endif()
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources} ${own_system})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(${name} ${ARGN})
endfunction()

# Makes the current folder's main.cpp the program `name`, linked to the other arguments.
function(redoubt_program name)
  add_executable(${name} main.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  if(WIN32)
    target_sources(${name} PRIVATE ${windows_resources})
    add_dependencies(${name} windows_icon)
  endif()
endfunction()

add_subdirectory(proto)
add_subdirectory(common)
if(EMSCRIPTEN)
  add_subdirectory(client)
  add_subdirectory(common/packaging/web)
  return()
endif()

# Programs look for their data in ../share/redoubt, in the build tree as when installed.
set(shipped ${PROJECT_BINARY_DIR}/share/redoubt)
set(web_site ${PROJECT_SOURCE_DIR}/build/web/site)
if(IS_SYMLINK ${shipped})
  file(REMOVE ${shipped})
endif()
file(MAKE_DIRECTORY ${shipped})
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data data/*)
foreach(entry IN LISTS entries)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data/${entry} ${shipped}/${entry} SYMBOLIC)
endforeach()
file(CREATE_LINK ${web_site} ${shipped}/web SYMBOLIC)

add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(common/packaging)

if(REDOUBT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tests/layers)
endif()
