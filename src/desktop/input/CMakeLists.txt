ttt_module(input
  SOURCES controller.c describe.c dispatch.c keys.c narration.c pointer.c shortcuts.c
  USES ttt_pages PkgConfig::JANSSON)
