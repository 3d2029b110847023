# The calls that the page makes. Built natively they serve the tests and the linters.
set(shared answer.c saved_table.c)
set(rules_calls ladder_calls.c table_calls.c)
set(engine_calls engine_calls.c progress.c puzzle_calls.c record_calls.c review_calls.c)
ttt_module(wasm SOURCES ${shared} ${rules_calls} ${engine_calls}
  USES ttt_protocol ttt_record ttt_words)
set_target_properties(ttt_wasm PROPERTIES EXCLUDE_FROM_ALL ON)
if(NOT TTT_HAS_BROWSER)
  return()
endif()

set(TTT_WASM ${CMAKE_CURRENT_BINARY_DIR})
set(TTT_WASM ${TTT_WASM} PARENT_SCOPE)
find_file(TTT_UTF8PROC_HEADER utf8proc.h HINTS ${UTF8PROC_INCLUDE_DIRS} REQUIRED)
configure_file(${TTT_UTF8PROC_HEADER} include/utf8proc.h COPYONLY)

# Unfused arithmetic keeps the engine's moves the same as on a processor.
set(target --target=wasm32-wasi -msimd128 -mnontrapping-fptoint -msign-ext)
set(flags ${target} -std=c11 -D_POSIX_C_SOURCE=200809L -DNDEBUG -DUTF8PROC_STATIC -Wall -Wno-psabi
  -DTTT_VERSION="${PROJECT_VERSION}" $<$<BOOL:${TTT_WERROR}>:-Werror>
  -fvisibility=hidden -ffp-contract=off -fno-math-errno
  -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src
  -isystem ${CMAKE_CURRENT_SOURCE_DIR}/host/include -isystem ${TTT_WASM}/include)

# Sets `list` to the objects of some sources, which may be given relative to this folder.
function(compile list level)
  set(objects "")
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(MAKE_C_IDENTIFIER ${name} name)
    set(object ${TTT_WASM}/${name}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${TTT_WASM_CC} ${flags} ${level} -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building ${name} for WebAssembly"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  set(${list} ${objects} PARENT_SCOPE)
endfunction()

# The same for all of a module, but for the files that match `left_out`.
function(compile_module module level left_out)
  get_target_property(folder ttt_${module} SOURCE_DIR)
  get_target_property(sources ttt_${module} SOURCES)
  list(FILTER sources EXCLUDE REGEX "${left_out}")
  list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
  compile(objects ${level} ${sources})
  set(${module} ${objects} PARENT_SCOPE)
endfunction()

compile_module(core -O2 "^$")
compile_module(engine -O3 "^$")
compile_module(coach -Os "^$")
compile_module(table -Oz "^$")
compile_module(words -Oz "^$")
compile_module(protocol -Oz "boards_json|error_fill")
compile_module(record -Oz "^(file|rif)\\.c$")
compile(shared -Oz ${shared} host/utf8proc.c)
compile(rules_calls -Oz ${rules_calls})
compile(engine_calls -Oz ${engine_calls} host/i18n.c host/iconv.c host/rif.c
  ../os/arguments.c)

# The linker keeps only what a module's calls reach.
function(link name stack_bytes)
  set(objects ${ARGN} ${shared} ${core} ${engine} ${coach} ${table} ${protocol})
  add_custom_command(OUTPUT ${TTT_WASM}/${name}.wasm
    COMMAND ${TTT_WASM_CC} ${target} -mexec-model=reactor ${objects} -o ${name}.wasm
      -Wl,--export-dynamic,--export=malloc,--export=free,--strip-all,--compress-relocations
      -lc-printscan-no-floating-point -Wl,--stack-first,-z,stack-size=${stack_bytes}
    DEPENDS ${objects} VERBATIM)
endfunction()

link(rules 262144 ${rules_calls})
link(engine 8388608 ${engine_calls} ${words} ${record})
add_custom_target(wasm DEPENDS ${TTT_WASM}/rules.wasm ${TTT_WASM}/engine.wasm)
add_dependencies(wasm ttt_engine ttt_coach) # they make the files that are built in
