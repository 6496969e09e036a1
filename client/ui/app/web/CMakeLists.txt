redoubt_program(redoubt redoubt_ui_app redoubt_web)
# The page's content security policy forbids eval, hence DYNAMIC_EXECUTION.
target_link_options(redoubt PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
if(REDOUBT_WEB_QUICK)
  # This skips wasm-opt, and keeps the functions' names for stack traces.
  target_link_options(redoubt PRIVATE -O1 --profiling-funcs)
endif()

# Puts the file or folder `source` in the program's own file system, at `path`.
function(redoubt_embed source path)
  target_link_options(redoubt PRIVATE --embed-file=${source}@${path})
  set(files ${source})
  if(IS_DIRECTORY ${source})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${source}/*)
  endif()
  set_property(TARGET redoubt APPEND PROPERTY LINK_DEPENDS ${files})
endfunction()

# Embeds the Latin letters and common signs of Inter. The device's fonts draw the rest.
function(redoubt_embed_font weight name)
  set(font /usr/share/fonts/opentype/inter/Inter-${weight}.otf)
  set(subset ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_custom_command(OUTPUT ${subset}
    COMMAND /usr/bin/python3 -m fontTools.subset ${font} --output-file=${subset} --layout-features=
      --unicodes=U+0020-00FF,U+2010-2027,U+20AC,U+2190-2193,U+2212
    DEPENDS ${font}
    VERBATIM)
  target_sources(redoubt PRIVATE ${subset})
  redoubt_embed(${subset} /fonts/${name})
endfunction()

redoubt_embed(${PROJECT_SOURCE_DIR}/data/art /data/art)
redoubt_embed(${PROJECT_SOURCE_DIR}/data/flagship /data/flagship)
redoubt_embed_font(Regular regular.otf)
redoubt_embed_font(SemiBold bold.otf)
