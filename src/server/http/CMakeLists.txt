ttt_module(http
  SOURCES
    address.c alarm.c cache.c client.c connections.c credentials.c departures.c dispatch.c
    exchange.c guard.c holdings.c http.c lister.c origin.c parameters.c rates.c response.c site.c
    streams.c throttle.c
  USES ttt_api PkgConfig::MICROHTTPD)

# The page and the OpenAPI file are built into the program, named by where they are served.
set(assets ${PROJECT_SOURCE_DIR}/assets)
set(files /icon.svg=${assets}/tictactoe.svg /api/openapi.json=${assets}/openapi.json)
foreach(file IN LISTS TTT_WEB_SOURCES TTT_PAGE_FILES)
  string(REPLACE ${assets}/web "" path ${file})
  string(REPLACE ${TTT_PAGE} "" path ${path})
  if(NOT path MATCHES "^/play/") # those are served as the site has bundled them
    list(APPEND files ${path}=${file})
  endif()
endforeach()
add_dependencies(ttt_http page)
if(TTT_HAS_BROWSER)
  add_dependencies(ttt_http site)
  list(APPEND files /play/=${TTT_SITE}/index.html)
endif()
ttt_embed(ttt_http SITE_FILES ${files})
