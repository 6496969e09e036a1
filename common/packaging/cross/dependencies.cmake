# The libraries that a set-up script has built in `built_libraries`, under the names that they have
# in a native build.

# Makes `target` of the archives that the other arguments name.
function(redoubt_built_library target)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${built_libraries}/include)
  foreach(archive IN LISTS ARGN)
    target_link_libraries(${target} INTERFACE ${built_libraries}/lib/lib${archive}.a)
  endforeach()
endfunction()

redoubt_built_library(FastFloat::fast_float)
redoubt_built_library(fmt::fmt fmt)
redoubt_built_library(Freetype::Freetype freetype)
redoubt_built_library(GEOS::geos_c geos_c geos)
redoubt_built_library(PkgConfig::imgui imgui freetype)
redoubt_built_library(PkgConfig::sodium sodium)
redoubt_built_library(PkgConfig::utf8proc utf8proc)
redoubt_built_library(PkgConfig::xxhash)
redoubt_built_library(protobuf::libprotobuf protobuf)
redoubt_built_library(pugixml::pugixml pugixml)
redoubt_built_library(qrcodegen qrcodegen)
redoubt_built_library(tl::expected)
redoubt_built_library(tomlplusplus::tomlplusplus)

find_program(PROTOC protoc REQUIRED)
add_executable(protobuf::protoc IMPORTED)
set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION ${PROTOC})
