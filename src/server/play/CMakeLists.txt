ttt_module(play SOURCES accounts.c computer.c game_clock.c referee.c sweeper.c timekeeper.c
  USES ttt_db ttt_engine)
