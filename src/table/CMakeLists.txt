ttt_module(table SOURCES table.c USES ttt_core)
