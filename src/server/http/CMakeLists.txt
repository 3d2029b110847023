ttt_module(http
  SOURCES
    address.c alarm.c cache.c client.c credentials.c exchange.c guard.c http.c origin.c parameters.c
    rates.c response.c site.c streams.c theme_css.c throttle.c
  USES ttt_api ttt_theme PkgConfig::MICROHTTPD)

include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)
