ttt_module(os
  SOURCES arguments.c catalogue.c clock.c date.c i18n.c line_reader.c
  TWINS folder process system terminal
  USES ttt_core Threads::Threads ${CMAKE_DL_LIBS})
file(RELATIVE_PATH locale_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LOCALEDIR})
target_compile_definitions(ttt_os PRIVATE TTT_LOCALE_FROM_BIN="${locale_from_bin}")
