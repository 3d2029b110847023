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
ttt_test(core/position)
ttt_test(table/table ttt_table)
ttt_test(theme/contrast ttt_theme)
