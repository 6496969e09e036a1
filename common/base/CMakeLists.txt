redoubt_library(redoubt_base
  PUBLIC fmt::fmt tl::expected
  PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float> PkgConfig::sodium PkgConfig::utf8proc
    tomlplusplus::tomlplusplus)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS REDOUBT_VERSION="${PROJECT_VERSION}")

# OpenSSL's SHA-256 uses the processor's own instructions. A browser has libsodium's.
if(NOT EMSCRIPTEN)
  target_link_libraries(redoubt_base PRIVATE OpenSSL::Crypto)
  target_compile_definitions(redoubt_base PRIVATE REDOUBT_OPENSSL_SHA256)
endif()
