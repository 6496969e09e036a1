redoubt_library(redoubt_ui_kit PUBLIC redoubt_layout redoubt_platform PRIVATE Freetype::Freetype PkgConfig::utf8proc)
