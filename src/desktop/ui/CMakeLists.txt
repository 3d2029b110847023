ttt_module(ui SOURCES field.c geometry.c interaction.c key.c screen.c scroll.c USES ttt_theme m)
