ttt_module(coach
  SOURCES assess.c diagram.c hint.c hint_rows.c hint_small_boards.c hint_text.c review.c runs.c
    study.c study_codec.c threats.c top_moves.c verdict.c winning_line.c
    ladder.c rating.c puzzles/attempt.c puzzles/daily.c puzzles/day.c
    puzzles/lesson_texts.c puzzles/lessons.c
    puzzles/mistakes.c puzzles/packs.c puzzles/puzzle.c puzzles/puzzler.c puzzles/solver.c
    puzzles/solving.c
  USES ttt_engine)

set(packs classic vanishing four-in-a-row ultimate gomoku renju)
list(TRANSFORM packs REPLACE ".+" "\\0=${PROJECT_SOURCE_DIR}/assets/puzzles/\\0.pack")
ttt_embed(ttt_coach ttt_pack_files ${packs})
