file(GLOB written CONFIGURE_DEPENDS *.cpp)
if(NOT written)
  return()
endif()

redoubt_library(redoubt_web PUBLIC redoubt_platform redoubt_socket PRIVATE embind)
