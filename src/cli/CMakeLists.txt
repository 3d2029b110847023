
add_executable(tictactoe-cli
  analyse.c answers.c commands.c line_reader.c main.c move_list.c options.c perft.c session.c
  think.c)
target_link_libraries(tictactoe-cli
  PRIVATE ttt_engine ttt_os PkgConfig::JANSSON PkgConfig::UTF8PROC)

install(TARGETS tictactoe-cli)
