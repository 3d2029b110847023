ttt_module(protocol SOURCES actions.c errors.c USES ttt_core PkgConfig::JANSSON)
