ttt_module(words SOURCES puzzle_words.c review_words.c sentence.c USES ttt_coach ttt_os)
