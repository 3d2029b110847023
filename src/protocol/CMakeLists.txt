ttt_module(protocol
  SOURCES actions.c boards_json.c code.c error_fill.c errors.c game.c game_json.c json_text.c
    reactions.c
  USES ttt_core PkgConfig::JANSSON)
