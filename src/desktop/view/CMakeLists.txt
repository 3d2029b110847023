ttt_module(view
  SOURCES
    bidi.c canvas.c draw.c draw_board.c draw_bubble.c draw_face.c draw_field.c draw_graph.c draw_overlay.c draw_picture.c
    fonts.c icons.c marks.c painter.c paragraph.c runs.c shapes.c text.c
    board_layout.c brush.c draw_cell.c draw_flourish.c material.c material_chalk.c material_neon.c
    material_paint.c material_pen.c material_tiles.c material_wood.c raster.c sketch.c sketch_board.c sprites.c stone.c
  USES ttt_ui PkgConfig::CAIRO PkgConfig::TTF PkgConfig::FONTCONFIG PkgConfig::HARFBUZZ
  PkgConfig::FRIBIDI)
