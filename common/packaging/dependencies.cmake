# The libraries that the server needs. A project that uses the installed SDK reads this file too.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(GEOS REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Protobuf REQUIRED)
find_package(pugixml REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# Stops unless `version` is at least `first` and older than `too_new`.
function(redoubt_require_version library version first too_new)
  if(version VERSION_LESS first OR version VERSION_GREATER_EQUAL too_new)
    message(FATAL_ERROR
      "Redoubt needs ${library} ${first} or newer but older than ${too_new}, and found ${version}.")
  endif()
endfunction()

redoubt_require_version(fmt ${fmt_VERSION} 9 12)
# Later ones need Abseil linked.
redoubt_require_version(Protobuf ${Protobuf_VERSION} 3.21 3.22)
