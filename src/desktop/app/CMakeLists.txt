ttt_module(app
  SOURCES
    app.c board_widgets.c controller.c describe.c help_screen.c jobs.c new_game.c
    new_game_screen.c parts.c play.c play_header.c play_screen.c review_screen.c screens.c
    shortcuts.c
  USES ttt_ui ttt_table ttt_os PkgConfig::JANSSON)
