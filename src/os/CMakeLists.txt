ttt_module(os
  SOURCES arguments.c catalogue.c date_posix.c folder_posix.c i18n.c line_reader.c system_posix.c
    terminal_posix.c
  USES ttt_core)
file(RELATIVE_PATH locale_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LOCALEDIR})
target_compile_definitions(ttt_os PRIVATE TTT_LOCALE_FROM_BIN="${locale_from_bin}")
