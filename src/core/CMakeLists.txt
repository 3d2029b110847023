ttt_require(UTF8PROC libutf8proc>=2.5)
ttt_module(core
  SOURCES board.c format.c match.c notation.c position.c random.c refusal.c unicode.c
  USES PkgConfig::UTF8PROC)
