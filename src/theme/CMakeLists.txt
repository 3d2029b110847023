ttt_module(theme SOURCES animals.c colour.c palettes.c theme.c USES ttt_core m)
