ttt_module(table SOURCES board_text.c table.c USES ttt_engine)
