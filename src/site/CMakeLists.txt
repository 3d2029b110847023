# The files of the web page that are made from the programs' tables and catalogues. They go to
# TTT_PAGE, and TTT_PAGE_FILES names those that every page needs.
set(TTT_PAGE ${PROJECT_BINARY_DIR}/page)
file(MAKE_DIRECTORY ${TTT_PAGE}/lang)

add_executable(page_files files_main.c faces_svg.c theme_css.c)
target_link_libraries(page_files PRIVATE ttt_protocol ttt_theme)
add_executable(page_catalogue catalogue_main.c)
target_link_libraries(page_catalogue PRIVATE ttt_protocol ttt_os)
set_target_properties(page_files page_catalogue PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${TTT_PAGE})
set(run "")
if(TTT_SANITIZE) # a sanitizer may find no room among randomised addresses
  set(run setarch --addr-no-randomize)
endif()

set(made themes.css faces.svg boards.json)
list(TRANSFORM made PREPEND ${TTT_PAGE}/)
add_custom_command(OUTPUT ${made}
  COMMAND ${run} $<TARGET_FILE:page_files>
  WORKING_DIRECTORY ${TTT_PAGE} DEPENDS page_files VERBATIM)

# Cuts lang/LANGUAGE${ending} from the programs' catalogues, for one part's texts.
function(cut_catalogues part ending)
  set(extract ${PROJECT_SOURCE_DIR}/scripts/translations)
  execute_process(COMMAND bash ${extract} sources ${part} OUTPUT_VARIABLE sources)
  string(REGEX MATCHALL "[^\n]+" sources "${sources}")
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
  add_custom_command(OUTPUT ${TTT_PAGE}/${part}.pot
    COMMAND bash ${extract} ${part} > ${TTT_PAGE}/${part}.pot
    DEPENDS ${extract} ${sources} VERBATIM)
  foreach(language IN LISTS TTT_LANGUAGES ITEMS en)
    set(inputs "")
    if(NOT language STREQUAL en)
      set(inputs ${TTT_PAGE}/${part}.pot ${TTT_LOCALES}/${language}/LC_MESSAGES/tictactoe.mo)
    endif()
    set(output ${TTT_PAGE}/lang/${language}${ending})
    add_custom_command(OUTPUT ${output}
      COMMAND ${run} $<TARGET_FILE:page_catalogue> ${output} ${inputs}
      DEPENDS page_catalogue ${inputs} VERBATIM)
    list(APPEND made ${output})
  endforeach()
  set(made ${made} PARENT_SCOPE)
endfunction()

# A script that is added or removed has the lists of sources made again.
file(GLOB_RECURSE TTT_WEB_SOURCES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/web/*)
cut_catalogues(page .json)
set(TTT_PAGE_FILES ${made})
list(FILTER TTT_PAGE_FILES INCLUDE REGEX "/(themes\\.css|lang/.*)$")
if(TTT_HAS_BROWSER)
  cut_catalogues(engine .engine.json)
endif()
add_custom_target(page DEPENDS ${made})

if(TTT_HAS_BROWSER)
  set(TTT_SITE ${PROJECT_BINARY_DIR}/site)
  set(script ${PROJECT_SOURCE_DIR}/cmake/Site.cmake)
  add_custom_command(OUTPUT ${TTT_SITE}/index.html
    COMMAND ${CMAKE_COMMAND} -DASSETS=${PROJECT_SOURCE_DIR}/assets -DPAGE=${TTT_PAGE}
      -DWASM=${TTT_WASM} -DSITE=${TTT_SITE} -DESBUILD=${TTT_ESBUILD} -DRSVG=${TTT_RSVG} -P ${script}
    DEPENDS ${script} ${TTT_WEB_SOURCES} ${made} ${TTT_WASM}/rules.wasm ${TTT_WASM}/engine.wasm
      ${PROJECT_SOURCE_DIR}/assets/tictactoe.svg
    VERBATIM)
  add_custom_target(site ALL DEPENDS ${TTT_SITE}/index.html)
  add_dependencies(site page wasm)
endif()

foreach(name TTT_PAGE TTT_PAGE_FILES TTT_WEB_SOURCES TTT_SITE)
  set(${name} ${${name}} PARENT_SCOPE)
endforeach()
