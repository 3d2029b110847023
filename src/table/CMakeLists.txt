ttt_module(table SOURCES advice.c board_text.c review.c rules_text.c table.c USES ttt_engine)
