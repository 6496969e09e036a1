file(GLOB schemas CONFIGURE_DEPENDS *.proto)
set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})

set(sources)
foreach(schema IN LISTS schemas)
  cmake_path(GET schema STEM stem)
  add_custom_command(
    OUTPUT ${generated}/proto/${stem}.pb.cc ${generated}/proto/${stem}.pb.h
    COMMAND protobuf::protoc -I${PROJECT_SOURCE_DIR} --cpp_out=${generated} ${schema}
    DEPENDS ${schema}
    VERBATIM)
  list(APPEND sources ${generated}/proto/${stem}.pb.cc)
endforeach()

add_library(redoubt_proto STATIC ${sources})
set_target_properties(redoubt_proto PROPERTIES UNITY_BUILD OFF)
target_compile_options(redoubt_proto PRIVATE -w)
target_include_directories(redoubt_proto SYSTEM PUBLIC $<BUILD_INTERFACE:${generated}>)
target_link_libraries(redoubt_proto PUBLIC protobuf::libprotobuf)
