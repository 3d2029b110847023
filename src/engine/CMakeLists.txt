ttt_module(engine SOURCES beginner.c limit.c skill.c table.c team.c USES ttt_core Threads::Threads m)

target_sources(ttt_engine PRIVATE
  ultimate/bitboard.c ultimate/description.c ultimate/grid.c ultimate/growth.c ultimate/keeping.c
  ultimate/network.c ultimate/pool.c ultimate/tree.c ultimate/ultimate.c ultimate/uniform.c
  random_games.c)
ttt_embed(ttt_engine ttt_ultimate_network_files ultimate=${PROJECT_SOURCE_DIR}/assets/ultimate.net)
# Unfused arithmetic rounds alike on every processor.
set_source_files_properties(ultimate/tree.c
  PROPERTIES COMPILE_OPTIONS "-ffp-contract=off;-fno-math-errno")

target_sources(ttt_engine PRIVATE
  classic.c engine.c rows/casual.c rows/fouls.c rows/grid.c rows/moves.c rows/opening.c rows/patterns.c
  rows/prover.c rows/rows.c rows/search.c rows/solver.c rows/tactics.c)

target_sources(ttt_engine PRIVATE
  rows/five/five.c rows/five/judge.c rows/five/network.c rows/five/swap2.c rows/five/tree.c)
ttt_embed(ttt_engine ttt_network_files gomoku=${PROJECT_SOURCE_DIR}/assets/gomoku.net)

target_sources(ttt_engine PRIVATE generic/generic.c generic/lookahead.c generic/sampling.c
  gravity/book.c gravity/gravity.c rows/exact.c ultimate/exact.c within.c)
ttt_embed(ttt_engine ttt_book_files book=${PROJECT_SOURCE_DIR}/assets/four-in-a-row.book)

# GCC would merge the networks' loops in pairs, and then fail to make vector code of them.
set_source_files_properties(rows/five/judge.c ultimate/network.c
  PROPERTIES COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:--param=unroll-jam-max-unroll=0>)
