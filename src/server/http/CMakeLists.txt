ttt_module(http
  SOURCES
    address.c alarm.c cache.c client.c connections.c credentials.c departures.c dispatch.c
    exchange.c guard.c holdings.c http.c lister.c origin.c parameters.c rates.c response.c site.c
    streams.c ../../site/theme_css.c throttle.c
  USES ttt_api ttt_theme PkgConfig::MICROHTTPD)

include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)
