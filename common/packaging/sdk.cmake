# The component `sdk`: what find_package(Redoubt) gives a project outside the checkout.

include(CMakePackageConfigHelpers)
set(package_folder lib/cmake/Redoubt)

# Appends `target` and all of our libraries that it links, directly or not, to the list `libraries`.
function(redoubt_collect_libraries target)
  if(NOT target IN_LIST libraries)
    list(APPEND libraries ${target})
    get_target_property(links ${target} INTERFACE_LINK_LIBRARIES)
    string(REGEX MATCHALL "redoubt_[a-z_]+" links "${links}")
    foreach(link IN LISTS links)
      redoubt_collect_libraries(${link})
    endforeach()
  endif()
  set(libraries ${libraries} PARENT_SCOPE)
endfunction()

# Exports `target` as Redoubt::`name`, with the libraries that it needs and their headers.
function(redoubt_export export_set name target)
  set(exported ${libraries})
  redoubt_collect_libraries(${target})
  foreach(library IN LISTS libraries)
    if(library IN_LIST exported)
      continue()
    endif()
    string(REPLACE redoubt_ internal_ internal_name ${library})
    set_target_properties(${library} PROPERTIES EXPORT_NAME ${internal_name})
    install(TARGETS ${library} EXPORT ${export_set}
      ARCHIVE DESTINATION lib/redoubt COMPONENT sdk INCLUDES DESTINATION include/redoubt)
    get_target_property(folder ${library} SOURCE_DIR)
    file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.hpp)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    install(FILES ${headers} DESTINATION include/redoubt/${folder} COMPONENT sdk)
  endforeach()
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(${target} INTERFACE cxx_std_20)
  if(REDOUBT_SANITIZERS)
    target_link_options(${target} INTERFACE $<INSTALL_INTERFACE:-fsanitize=${REDOUBT_SANITIZERS}>)
  endif()
  set(libraries ${libraries} PARENT_SCOPE)
endfunction()

set(libraries "")
redoubt_export(RedoubtTargets rules redoubt_rules)
redoubt_export(RedoubtTargets server redoubt_app)
redoubt_export(RedoubtTargets admin redoubt_admin)
# A game may have a galaxy for its board, though the rest of the kit has no use for one.
target_link_libraries(redoubt_rules INTERFACE $<INSTALL_INTERFACE:Redoubt::internal_galaxy>)
install(EXPORT RedoubtTargets NAMESPACE Redoubt:: DESTINATION ${package_folder} COMPONENT sdk)

if(TARGET redoubt_testing)
  redoubt_export(RedoubtTesting testing redoubt_testing)
  install(EXPORT RedoubtTesting NAMESPACE Redoubt:: DESTINATION ${package_folder} COMPONENT sdk)
endif()

write_basic_package_version_file(RedoubtConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES RedoubtConfig.cmake dependencies.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/RedoubtConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT sdk)
install(DIRECTORY ${PROJECT_BINARY_DIR}/generated/proto DESTINATION include/redoubt COMPONENT sdk
  FILES_MATCHING PATTERN *.pb.h)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/template DESTINATION ${manual}/docs COMPONENT sdk
  PATTERN build EXCLUDE)
