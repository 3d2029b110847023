ttt_require(CMOCKA cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_library(test_support STATIC support/pictures.c)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC ttt_core PkgConfig::CMOCKA)

# ttt_test(FOLDER/NAME target...) builds FOLDER/test_NAME.c and runs it.
function(ttt_test path)
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME name)
  string(REPLACE "/" "_" target "test_${path}")
  add_executable(${target} ${folder}/test_${name}.c)
  target_link_libraries(${target} PRIVATE test_support ${ARGN})
  add_test(NAME ${path} COMMAND ${target})
endfunction()

ttt_test(core/format)
ttt_test(core/match)
ttt_test(core/notation)
ttt_test(core/position)
ttt_test(core/ultimate)
ttt_test(engine/ultimate_bitboard ttt_engine)
ttt_test(engine/ultimate_pool ttt_engine)
ttt_test(engine/ultimate_search ttt_engine -Wl,--wrap=malloc)

add_library(test_exhaustive STATIC support/exhaustive.c)
target_include_directories(test_exhaustive PUBLIC .)
target_link_libraries(test_exhaustive PUBLIC ttt_engine)
ttt_test(engine/classic test_exhaustive)
ttt_test(engine/engine test_exhaustive -Wl,--wrap=calloc)
ttt_test(engine/rows_grid test_exhaustive)
ttt_test(engine/rows_proofs test_exhaustive)
add_executable(bench_levels bench/levels.c)
target_link_libraries(bench_levels PRIVATE test_exhaustive)

ttt_test(table/table ttt_table)
ttt_test(theme/contrast ttt_theme)

add_executable(bench_ultimate bench/ultimate.c)
target_link_libraries(bench_ultimate PRIVATE ttt_engine)

# ttt_script(NAME) runs e2e/test_NAME.py against the installed programs.
set(prefix ${PROJECT_BINARY_DIR}/installed)
add_test(NAME install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
set_tests_properties(install PROPERTIES FIXTURES_SETUP installed)
function(ttt_script name)
  add_test(NAME e2e/${name}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/e2e/test_${name}.py)
  set_tests_properties(e2e/${name} PROPERTIES
    FIXTURES_REQUIRED installed ENVIRONMENT TTT_PREFIX=${prefix})
endfunction()

add_test(NAME layers COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_layers.py)
ttt_script(commands)

if(TTT_DESKTOP)
  add_library(test_player STATIC support/player.c)
  target_link_libraries(test_player PUBLIC test_support ttt_app)
  ttt_test(desktop/app test_player)
  ttt_test(desktop/buttons test_player)
  ttt_test(desktop/events test_player ttt_platform)
  ttt_test(desktop/keyboard test_player)
  ttt_test(desktop/layout test_player ttt_view)
  ttt_test(desktop/painter test_player ttt_view)
  ttt_test(desktop/synth ttt_platform)
  ttt_script(desktop)
  ttt_script(translation)

  ttt_require(PROBE "x11;xdamage;xtst")
  add_executable(window_probe bench/window_probe.c)
  target_link_libraries(window_probe PRIVATE PkgConfig::PROBE)
endif()
