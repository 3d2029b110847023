ttt_module(engine SOURCES limit.c USES ttt_core Threads::Threads m)

target_sources(ttt_engine PRIVATE
  ultimate/bitboard.c ultimate/grid.c ultimate/playout.c ultimate/tree.c ultimate/ultimate.c)
