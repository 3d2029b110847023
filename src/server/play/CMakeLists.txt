ttt_module(play SOURCES computer.c deletion.c referee.c timekeeper.c USES ttt_db ttt_engine)
