# A developer's tool, so it is not installed, and only built with the tests.
ttt_module(training
  SOURCES book_maker.c files.c fit.c learning.c networks.c pack_files.c puzzle_finder.c
    puzzle_merit.c round_robin.c samples.c symmetry.c transcript.c
    five/games.c five/gradient.c five/learner.c five/model.c five/opening.c five/player.c five/sample.c
    five/starts.c ultimate/games.c ultimate/learner.c ultimate/model.c
  USES ttt_coach ttt_os)
add_executable(tictactoe-trainer main.c)
target_link_libraries(tictactoe-trainer PRIVATE ttt_training)

# Fitting may reorder its sums and use all of this processor, which makes it several times quicker.
# So a seed repeats a fit only with the same compiler and processor.
include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native HAS_NATIVE)
set_source_files_properties(five/gradient.c five/model.c learning.c ultimate/model.c PROPERTIES
  COMPILE_OPTIONS "-ffast-math;$<$<BOOL:${HAS_NATIVE}>:-march=native>")
target_link_options(tictactoe-trainer PRIVATE -ffast-math)
