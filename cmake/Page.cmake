# The page and the OpenAPI file are built into the program, named by where they are served.
set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS RELATIVE ${assets}/web ${assets}/web/*)
list(TRANSFORM web_files PREPEND ${assets}/web/ OUTPUT_VARIABLE web_sources)
list(TRANSFORM web_files REPLACE "^.+$" "/\\0=${assets}/web/\\0")

# The page's catalogues are cut from the programs' own, into page/lang/ in the build tree.
set(made ${PROJECT_BINARY_DIR}/page)
file(MAKE_DIRECTORY ${made}/lang)
add_executable(page_catalogue ${PROJECT_SOURCE_DIR}/src/site/catalogue_main.c)
target_link_libraries(page_catalogue PRIVATE ttt_protocol ttt_os)
set_target_properties(page_catalogue PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${made})
set(tool page_catalogue)
if(TTT_SANITIZE) # a sanitizer may find no room among randomised addresses
  set(tool setarch --addr-no-randomize $<TARGET_FILE:page_catalogue>)
endif()

set(extract ${PROJECT_SOURCE_DIR}/scripts/translations)
file(GLOB variants CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/core/variants/*.c)
add_custom_command(OUTPUT ${made}/page.pot
  COMMAND bash ${extract} page > ${made}/page.pot
  DEPENDS ${extract} ${web_sources} ${PROJECT_SOURCE_DIR}/src/theme/palettes.c ${variants}
  VERBATIM)

foreach(language IN LISTS TTT_LANGUAGES ITEMS en)
  set(inputs "")
  if(NOT language STREQUAL en)
    set(inputs ${made}/page.pot ${TTT_LOCALES}/${language}/LC_MESSAGES/tictactoe.mo)
  endif()
  add_custom_command(OUTPUT ${made}/lang/${language}.json
    COMMAND ${tool} ${made}/lang/${language}.json ${inputs}
    DEPENDS page_catalogue ${inputs}
    VERBATIM)
  list(APPEND web_files /lang/${language}.json=${made}/lang/${language}.json)
endforeach()

ttt_embed(ttt_http SITE_FILES
  /icon.svg=${assets}/tictactoe.svg /api/openapi.json=${assets}/openapi.json ${web_files})
