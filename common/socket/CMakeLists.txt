redoubt_library(redoubt_socket PUBLIC redoubt_base redoubt_proto Boost::headers Threads::Threads
  PRIVATE OpenSSL::SSL)
if(REDOUBT_SANITIZERS STREQUAL thread AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ warns that it cannot model Asio's fences. Asio also takes locks, which it can.
  target_compile_options(redoubt_socket PUBLIC -Wno-tsan)
endif()
