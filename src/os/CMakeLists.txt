ttt_module(os
  SOURCES arguments.c catalogue.c clock.c date.c i18n.c line_reader.c worker.c
  TWINS folder locate process system terminal
  USES ttt_core Threads::Threads ${CMAKE_DL_LIBS})
file(RELATIVE_PATH locale_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LOCALEDIR})
target_compile_definitions(ttt_os PRIVATE TTT_LOCALE_FROM_BIN="${locale_from_bin}")

# For locate_posix.c. A library that is not found has a name that will not load.
find_library(TTT_CURL_FILE curl)
find_library(TTT_MIXER_FILE SDL2_mixer)
find_library(TTT_SPEECH_FILE speechd)
target_compile_definitions(ttt_os PRIVATE TTT_CURL_FILE="${TTT_CURL_FILE}"
  TTT_MIXER_FILE="${TTT_MIXER_FILE}" TTT_SPEECH_FILE="${TTT_SPEECH_FILE}")
