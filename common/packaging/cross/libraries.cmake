# The libraries that the browser client and the programs for Windows both need.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # A variable here decides a library's option.
set(BUILD_SHARED_LIBS OFF)
add_compile_options(-w)
set(standard_headers <algorithm> <cmath> <functional> <iostream> <map> <memory> <set> <sstream>
  <string> <unordered_map> <vector>)

set(protobuf_BUILD_TESTS OFF)
set(protobuf_BUILD_PROTOC_BINARIES OFF)
set(protobuf_INSTALL OFF)
set(protobuf_WITH_ZLIB OFF)
add_subdirectory(protobuf EXCLUDE_FROM_ALL)
target_precompile_headers(libprotobuf PRIVATE ${standard_headers} <atomic> <mutex>)
install(DIRECTORY protobuf/src/google DESTINATION include FILES_MATCHING PATTERN *.h PATTERN *.inc)

# GEOS is 400 small files that do not compile in batches, so most of its time goes on headers.
add_subdirectory(geos EXCLUDE_FROM_ALL)
target_precompile_headers(geos PRIVATE ${standard_headers}
  <geos/geom/CoordinateArraySequence.h> <geos/geom/GeometryFactory.h> <geos/util.h>)
install(FILES ${PROJECT_BINARY_DIR}/geos/capi/geos_c.h DESTINATION include)
install(FILES geos/include/geos/export.h DESTINATION include/geos)

foreach(library ZLIB BZIP2 PNG HARFBUZZ BROTLI)
  set(FT_DISABLE_${library} ON)
endforeach()
add_subdirectory(freetype EXCLUDE_FROM_ALL)
# Inter is OpenType with CFF outlines, so no other driver is linked.
file(CONFIGURE OUTPUT modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
target_compile_definitions(freetype PRIVATE FT_CONFIG_MODULES_H="${PROJECT_BINARY_DIR}/modules.h")
install(DIRECTORY freetype/include/ DESTINATION include)

add_library(imgui imgui/imgui.cpp imgui/imgui_draw.cpp imgui/imgui_tables.cpp
  imgui/imgui_widgets.cpp imgui/misc/cpp/imgui_stdlib.cpp imgui/misc/freetype/imgui_freetype.cpp)
target_include_directories(imgui PRIVATE imgui)
target_compile_definitions(imgui PRIVATE IMGUI_ENABLE_FREETYPE)
target_link_libraries(imgui PRIVATE freetype)
file(GLOB headers imgui/*.h imgui/misc/cpp/*.h imgui/misc/freetype/*.h)
install(FILES ${headers} DESTINATION include)

add_library(fmt fmtlib/src/format.cc)
target_include_directories(fmt PRIVATE fmtlib/include)
target_compile_features(fmt PRIVATE cxx_std_20)
install(DIRECTORY fmtlib/include/ DESTINATION include)

add_library(pugixml pugixml/src/pugixml.cpp)
install(FILES pugixml/src/pugixml.hpp pugixml/src/pugiconfig.hpp DESTINATION include)

add_library(utf8proc utf8proc/utf8proc.c)
install(FILES utf8proc/utf8proc.h DESTINATION include)

add_library(qrcodegen qr-code-generator/cpp/qrcodegen.cpp)
install(FILES qr-code-generator/cpp/qrcodegen.hpp DESTINATION include/qrcodegen)

set(libraries libprotobuf geos geos_c freetype imgui fmt pugixml utf8proc qrcodegen)
add_custom_target(libraries ALL DEPENDS ${libraries})
install(TARGETS ${libraries} DESTINATION lib)

# Each system compiles its own part of it.
set(sodium libsodium/src/libsodium)
add_library(sodium)
target_include_directories(sodium PRIVATE ${sodium}/include/sodium)
target_compile_definitions(sodium PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)
install(TARGETS sodium DESTINATION lib)
install(DIRECTORY ${sodium}/include/ DESTINATION include FILES_MATCHING PATTERN *.h)
install(FILES libsodium/builds/msvc/version.h DESTINATION include/sodium)

# These are headers alone. They are copied because /usr/include also holds the system's C library.
install(DIRECTORY /usr/include/fast_float /usr/include/tl /usr/include/toml++ DESTINATION include)
install(FILES /usr/include/xxhash.h DESTINATION include)

foreach(package fmtlib freetype geos imgui libsodium protobuf pugixml utf8proc)
  install(FILES ${package}/debian/copyright DESTINATION licences RENAME ${package})
endforeach()
install(FILES qr-code-generator/Readme.markdown DESTINATION licences RENAME qrcodegen)
foreach(package fonts-inter libexpected-dev libfast-float-dev libtomlplusplus-dev libxxhash-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package})
endforeach()
