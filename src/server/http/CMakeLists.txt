# The page and the OpenAPI file are built into the program.
set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS RELATIVE ${assets}/web ${assets}/web/*)
set(pairs "/icon.svg=${assets}/tictactoe.svg|/api/openapi.json=${assets}/openapi.json")
foreach(file IN LISTS web_files)
  string(APPEND pairs "|/${file}=${assets}/web/${file}")
endforeach()
list(TRANSFORM web_files PREPEND ${assets}/web/)
add_custom_command(OUTPUT embedded.c
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=embedded.c -DFILES=${pairs}
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${web_files} ${assets}/tictactoe.svg ${assets}/openapi.json
          ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)

ttt_module(http
  SOURCES
    address.c alarm.c cache.c client.c credentials.c exchange.c guard.c http.c origin.c parameters.c
    rates.c response.c site.c streams.c theme_css.c throttle.c
    ${CMAKE_CURRENT_BINARY_DIR}/embedded.c
  USES ttt_api ttt_theme PkgConfig::MICROHTTPD)
