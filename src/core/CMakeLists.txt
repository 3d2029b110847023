ttt_module(core SOURCES board.c format.c match.c notation.c position.c random.c refusal.c)
