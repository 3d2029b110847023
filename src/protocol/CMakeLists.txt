ttt_module(protocol
  SOURCES actions.c boards_json.c error_fill.c errors.c game.c game_json.c json_text.c
  USES ttt_core PkgConfig::JANSSON)
