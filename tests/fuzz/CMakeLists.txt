# Only the fuzz preset builds these. In the others, clang-tidy learns here how to read the files.

# Whole modules would bring in the engine and the store, which take most of the time to build.
get_target_property(parsers ttt_record SOURCES)
list(TRANSFORM parsers PREPEND record/)
list(APPEND parsers
  coach/puzzles/day.c coach/puzzles/puzzle.c
  coach/study.c coach/study_codec.c engine/team.c table/table.c
  gomocup/brain.c gomocup/dialogue.c gomocup/stones.c gomocup/terms.c gomocup/words.c
  protocol/actions.c protocol/code.c protocol/error_fill.c protocol/errors.c protocol/game.c
  protocol/game_json.c protocol/json_text.c protocol/reactions.c
  remote/event_stream.c remote/link.c remote/remote_game.c
  server/api/call.c server/api/routes.c server/db/keys.c
  server/http/address.c server/http/client.c server/http/credentials.c server/http/guard.c
  server/http/origin.c server/http/parameters.c server/http/response.c server/http/site.c
  server/mail/reply.c wasm/answer.c wasm/saved_table.c wasm/table_calls.c)
list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_library(fuzz_parsers STATIC ${parsers})
target_link_libraries(fuzz_parsers
  PUBLIC ttt_os PkgConfig::EXPAT PkgConfig::JANSSON PkgConfig::MICROHTTPD PkgConfig::SODIUM
  PkgConfig::SQLITE m)
set_target_properties(fuzz_parsers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_library(fuzz_support STATIC fuzz.c games.c)
target_link_libraries(fuzz_support PUBLIC fuzz_parsers)

add_custom_target(fuzzers)
foreach(name codec notation records lists psq rec rif sgf study catalogue gomocup events routing
  mail puzzle saved)
  add_executable(fuzz_${name} ${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()

target_sources(fuzz_routing PRIVATE connection.c)

# The handlers and the store are named but never reached, so they are linked as null.
set(routes ${PROJECT_SOURCE_DIR}/src/server/api/routes.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${routes})
file(READ ${routes} declarations)
string(REGEX MATCHALL "handle_[a-z_]+" unreached "${declarations}")
list(APPEND unreached users_find)
list(TRANSFORM unreached REPLACE ".+" "LINKER:--defsym=\\0=0")
target_link_options(fuzz_routing PRIVATE -no-pie ${unreached})
