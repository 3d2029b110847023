ttt_module(remote
  SOURCES curl_calls.c event_stream.c link.c remote.c remote_error.c remote_game.c transfer.c
  TWINS hosting
  USES ttt_os ttt_protocol PkgConfig::JANSSON)
# libcurl is loaded on first use (curl_calls.c), so only its header is needed here.
pkg_check_modules(CURL_HEADERS REQUIRED libcurl>=7.68)
target_include_directories(ttt_remote SYSTEM PRIVATE ${CURL_HEADERS_INCLUDE_DIRS})
