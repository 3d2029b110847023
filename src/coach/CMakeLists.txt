ttt_module(coach
  SOURCES assess.c diagram.c hint.c hint_rows.c hint_small_boards.c hint_text.c review.c runs.c
    study.c study_codec.c threats.c top_moves.c verdict.c winning_line.c
  USES ttt_engine)
