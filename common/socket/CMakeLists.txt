redoubt_library(redoubt_socket PUBLIC redoubt_base redoubt_proto Boost::headers Threads::Threads
  PRIVATE OpenSSL::SSL)
