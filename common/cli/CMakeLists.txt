redoubt_library(redoubt_cli PUBLIC redoubt_base PRIVATE redoubt_system CLI11::CLI11)
