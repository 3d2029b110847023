ttt_module(view
  SOURCES draw.c fonts.c icons.c marks.c painter.c paragraph.c shapes.c text.c
  USES ttt_ui PkgConfig::CAIRO PkgConfig::TTF PkgConfig::FONTCONFIG)
