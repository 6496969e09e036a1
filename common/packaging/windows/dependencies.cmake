# The libraries that ./set-up has built, and what every program for Windows needs.
set(built_libraries ${windows_cache}/libraries)
set(REDOUBT_LICENCES ${built_libraries}/licences CACHE INTERNAL "For ../dist.py")
include(${CMAKE_CURRENT_LIST_DIR}/../cross/dependencies.cmake)
find_package(Threads REQUIRED)
redoubt_built_library(Boost::headers)
redoubt_built_library(CLI11::CLI11)
redoubt_built_library(nlohmann_json::nlohmann_json)
redoubt_built_library(OpenGL::GL glew)
redoubt_built_library(OpenSSL::Crypto crypto)
redoubt_built_library(OpenSSL::SSL ssl crypto)
redoubt_built_library(PkgConfig::minizip minizip)
redoubt_built_library(PkgConfig::prometheus prometheus)
redoubt_built_library(sfml-window sfml-window-s sfml-system-s)
redoubt_built_library(spdlog::spdlog spdlog fmt)
redoubt_built_library(SQLite::SQLite3 sqlite)
redoubt_built_library(SQLiteCpp sqlite)

# The listener hands over bare sockets, which Asio can do under `select` on every Windows.
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX BOOST_ASIO_DISABLE_IOCP
  GLEW_NO_GLU GLEW_STATIC SFML_STATIC SODIUM_STATIC SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL
  UTF8PROC_STATIC)
# The stack is as large as Linux's.
add_link_options(-static -Wl,--stack,8388608)
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES
  " -lbcrypt -lcrypt32 -limm32 -liphlpapi -lmswsock -lopengl32 -lwinmm -lws2_32")

# g++ 12.2 reads a narrow path as Latin-1, though it writes one as UTF-8 (GCC's bug 95048). This
# puts a corrected copy of its header first.
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  list(GET CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES 0 standard_headers)
  file(READ ${standard_headers}/bits/fs_path.h header)
  string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
    "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
  file(CONFIGURE OUTPUT corrected/bits/fs_path.h CONTENT @header@ @ONLY)
  include_directories(SYSTEM ${PROJECT_BINARY_DIR}/corrected)
endif()

enable_language(RC)
include(${CMAKE_CURRENT_LIST_DIR}/../icon.cmake)
redoubt_icon(icon.svg)
set(commands "")
set(pictures "")
foreach(size 16 32 48 256)
  list(APPEND commands COMMAND rsvg-convert --width ${size} --output icon-${size}.png icon.svg)
  list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT redoubt.ico ${commands}
  COMMAND icotool --create --output redoubt.ico ${pictures}
  DEPENDS ${PROJECT_BINARY_DIR}/icon.svg VERBATIM)
add_custom_target(windows_icon DEPENDS redoubt.ico)
set(windows_resources ${PROJECT_BINARY_DIR}/redoubt.rc)
file(CONFIGURE OUTPUT ${windows_resources} CONTENT [[
1 ICON "${PROJECT_BINARY_DIR}/redoubt.ico"
1 24 "${CMAKE_CURRENT_LIST_DIR}/redoubt.manifest"
]])
