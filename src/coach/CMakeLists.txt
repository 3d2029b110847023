ttt_module(coach SOURCES hint.c review.c USES ttt_engine)
