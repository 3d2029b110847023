ttt_module(table SOURCES advice.c review.c table.c USES ttt_engine)
