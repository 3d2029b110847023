
add_executable(tictactoe-cli
  analyse.c answers.c bench.c boards.c columns.c commands.c console.c export.c game.c
  history.c import.c ladder.c main.c narrate.c options.c past_games.c perft.c play.c players.c
  puzzle.c puzzle_list.c rankings.c review.c session.c swap2.c think.c)
target_link_libraries(tictactoe-cli
  PRIVATE ttt_record ttt_store ttt_table ttt_os PkgConfig::JANSSON)

install(TARGETS tictactoe-cli)
