ttt_module(ui SOURCES geometry.c interaction.c screen.c USES ttt_theme m)
