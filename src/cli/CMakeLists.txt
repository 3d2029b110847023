
add_executable(tictactoe-cli
  analyse.c answers.c commands.c console.c game.c line_reader.c main.c move_list.c narrate.c
  options.c perft.c play.c players.c session.c think.c)
target_link_libraries(tictactoe-cli
  PRIVATE ttt_table ttt_os PkgConfig::JANSSON PkgConfig::UTF8PROC)

install(TARGETS tictactoe-cli)
