redoubt_library(redoubt_loop PUBLIC Boost::headers Threads::Threads)
if(REDOUBT_SANITIZERS STREQUAL thread AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ warns that it cannot model Asio's fences. Asio also takes locks, which it can.
  target_compile_options(redoubt_loop PUBLIC -Wno-tsan)
endif()
