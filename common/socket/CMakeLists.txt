redoubt_library(redoubt_socket PUBLIC redoubt_loop redoubt_protocol PRIVATE OpenSSL::SSL)
