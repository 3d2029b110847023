ttt_module(widgets
  SOURCES board.c board_grid.c board_keys.c board_overlay.c board_pictures.c board_words.c
    buttons.c lists.c names.c online.c online_words.c page_frame.c sign_in.c widgets.c
  USES ttt_words ttt_online)
