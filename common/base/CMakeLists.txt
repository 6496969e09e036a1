redoubt_library(redoubt_base
  PUBLIC fmt::fmt tl::expected
  PRIVATE OpenSSL::Crypto PkgConfig::sodium PkgConfig::utf8proc tomlplusplus::tomlplusplus)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS REDOUBT_VERSION="${PROJECT_VERSION}")
