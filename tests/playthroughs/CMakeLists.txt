# Building this target writes the playthroughs afresh.
add_custom_target(playthroughs)

foreach(game invasion conquest frontier starfall skirmish)
  set(tell ${CMAKE_CURRENT_SOURCE_DIR}/tell $<TARGET_FILE:redoubt-admin> ${game})
  add_test(NAME Playthrough.${game} COMMAND ${tell})
  add_custom_command(TARGET playthroughs POST_BUILD COMMAND ${tell} --write)
endforeach()
add_dependencies(playthroughs redoubt-admin)
