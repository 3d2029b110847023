ttt_require(UTF8PROC libutf8proc>=2.5)
file(GLOB variants CONFIGURE_DEPENDS variants/*.c)
ttt_module(core
  SOURCES board.c board_rule.c codec.c format.c levels.c lines.c match.c notation.c opening.c
    position.c random.c refusal.c unicode.c ${variants}
  USES PkgConfig::UTF8PROC)
