redoubt_library(redoubt_cli PUBLIC redoubt_base PRIVATE CLI11::CLI11)
