# The libraries of the programs for Windows. ../set-up builds this project beside their sources.
cmake_minimum_required(VERSION 3.25)
project(RedoubtWindowsLibraries LANGUAGES C CXX)

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
include(libraries.cmake)

file(GLOB_RECURSE sodium_sources ${sodium}/*.c)
target_sources(sodium PRIVATE ${sodium_sources})
target_include_directories(sodium PRIVATE libsodium/builds/msvc)
target_compile_definitions(sodium PRIVATE SODIUM_STATIC)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)

foreach(part AUDIO GRAPHICS NETWORK)
  set(SFML_BUILD_${part} OFF)
endforeach()
set(SFML_USE_SYSTEM_DEPS ON)
add_subdirectory(libsfml EXCLUDE_FROM_ALL)
install(DIRECTORY libsfml/include/ DESTINATION include)

add_library(glew glew/src/glew.c)
target_include_directories(glew PRIVATE glew/include)
target_compile_definitions(glew PRIVATE GLEW_STATIC GLEW_NO_GLU)
install(DIRECTORY glew/include/ DESTINATION include)

# With those of Debian's options that can change what a query gives.
file(GLOB wrapper_sources sqlitecpp/src/*.cpp)
add_library(sqlite sqlite3/sqlite3.c ${wrapper_sources})
target_include_directories(sqlite PRIVATE sqlite3 sqlitecpp/include)
target_compile_definitions(sqlite PRIVATE SQLITE_SECURE_DELETE SQLITE_ENABLE_COLUMN_METADATA
  SQLITE_ENABLE_MATH_FUNCTIONS SQLITE_LIKE_DOESNT_MATCH_BLOBS SQLITE_USE_URI=1
  SQLITE_MAX_VARIABLE_NUMBER=250000)
install(FILES sqlite3/sqlite3.h DESTINATION include)
install(DIRECTORY sqlitecpp/include/ DESTINATION include)

add_library(spdlog spdlog/src/async.cpp spdlog/src/color_sinks.cpp spdlog/src/spdlog.cpp
  spdlog/src/stdout_sinks.cpp)
target_include_directories(spdlog PRIVATE spdlog/include fmtlib/include)
target_compile_definitions(spdlog PRIVATE SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL)
install(DIRECTORY spdlog/include/ DESTINATION include)

file(GLOB_RECURSE prometheus_sources prometheus-cpp/core/src/*.cc)
add_library(prometheus ${prometheus_sources})
include(GenerateExportHeader)
generate_export_header(prometheus BASE_NAME PROMETHEUS_CPP_CORE
  EXPORT_FILE_NAME include/prometheus/detail/core_export.h)
target_include_directories(prometheus PRIVATE
  prometheus-cpp/core/include ${PROJECT_BINARY_DIR}/include)
install(DIRECTORY prometheus-cpp/core/include/ ${PROJECT_BINARY_DIR}/include/ DESTINATION include)

# Only what reads an archive.
add_library(minizip zlib/contrib/minizip/ioapi.c zlib/contrib/minizip/unzip.c zlib/adler32.c
  zlib/crc32.c zlib/inffast.c zlib/inflate.c zlib/inftrees.c zlib/zutil.c)
target_include_directories(minizip PRIVATE zlib)
# FreeType has a copy of some of zlib's symbols, under their usual names.
target_compile_definitions(minizip PRIVATE Z_PREFIX z_errmsg=minizip_errmsg)
install(FILES zlib/zconf.h zlib/zlib.h DESTINATION include)
install(FILES zlib/contrib/minizip/ioapi.h zlib/contrib/minizip/unzip.h DESTINATION include/minizip)

set(more sfml-system sfml-window glew sqlite spdlog prometheus minizip)
add_dependencies(libraries ${more})
install(TARGETS ${more} DESTINATION lib)

install(FILES openssl/libssl.a openssl/libcrypto.a DESTINATION lib)
install(DIRECTORY openssl/include/openssl DESTINATION include FILES_MATCHING PATTERN *.h)
install(DIRECTORY /usr/include/boost /usr/include/CLI /usr/include/nlohmann DESTINATION include)

foreach(package glew libsfml openssl prometheus-cpp spdlog sqlite3 sqlitecpp zlib)
  install(FILES ${package}/debian/copyright DESTINATION licences RENAME ${package})
endforeach()
file(GLOB boost RELATIVE /usr/share/doc /usr/share/doc/libboost1*[0-9]-dev)
foreach(package ${boost} gcc-mingw-w64-base libcli11-dev mingw-w64-common nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package})
endforeach()
