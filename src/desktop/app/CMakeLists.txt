ttt_module(app
  SOURCES app.c autosave.c climb.c learner.c disk_results.c feedback.c list.c local_game.c navigation.c preferences.c
    presets.c
  USES ttt_tasks ttt_ui)
