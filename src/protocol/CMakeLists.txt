ttt_module(protocol SOURCES actions.c errors.c game.c game_json.c
  USES ttt_core PkgConfig::JANSSON)
