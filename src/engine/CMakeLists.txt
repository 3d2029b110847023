ttt_module(engine SOURCES beginner.c limit.c skill.c table.c team.c USES ttt_core Threads::Threads m)

target_sources(ttt_engine PRIVATE
  ultimate/bitboard.c ultimate/grid.c ultimate/growth.c ultimate/playout.c ultimate/pool.c
  ultimate/tree.c ultimate/ultimate.c ultimate/uniform.c random_games.c)
# No vector is ever passed in a call. Unfused arithmetic rounds alike on every processor.
set_source_files_properties(ultimate/playout.c PROPERTIES COMPILE_OPTIONS -Wno-psabi)
set_source_files_properties(ultimate/tree.c
  PROPERTIES COMPILE_OPTIONS "-ffp-contract=off;-fno-math-errno")

target_sources(ttt_engine PRIVATE
  classic.c engine.c rows/casual.c rows/fouls.c rows/grid.c rows/moves.c rows/opening.c rows/patterns.c
  rows/prover.c rows/rows.c rows/search.c rows/solver.c rows/tactics.c)

target_sources(ttt_engine PRIVATE
  rows/five/five.c rows/five/judge.c rows/five/network.c rows/five/tree.c)
ttt_embed(ttt_engine ttt_network_files gomoku=${PROJECT_SOURCE_DIR}/assets/gomoku.net)

target_sources(ttt_engine PRIVATE generic/generic.c generic/lookahead.c generic/sampling.c
  gravity/gravity.c rows/exact.c ultimate/exact.c within.c)
