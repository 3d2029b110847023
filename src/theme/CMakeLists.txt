ttt_module(theme SOURCES colour.c palettes.c theme.c USES ttt_core m)
