redoubt_library(redoubt_store PUBLIC redoubt_match redoubt_system
  PRIVATE SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json Threads::Threads)

# The migrations are compiled in, in the order of their names.
file(GLOB migrations CONFIGURE_DEPENDS migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
set(literals "")
foreach(migration IN LISTS migrations)
  file(READ ${migration} sql)
  string(APPEND literals "R\"sql(${sql})sql\",\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/migrations.inc CONTENT "@literals@" @ONLY)
