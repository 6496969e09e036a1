redoubt_library(redoubt_geometry PRIVATE GEOS::geos_c)
