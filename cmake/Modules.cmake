# ttt_module(NAME SOURCES file... USES target...) makes one folder of src/ the library ttt_NAME.
# Each name after TWINS stands for name_linux.c or name_windows.c where the system has its own file,
# and otherwise for name_posix.c.
function(ttt_module name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;TWINS;USES")
  foreach(twin IN LISTS ARG_TWINS)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${twin}_${TTT_SYSTEM}.c)
      list(APPEND ARG_SOURCES ${twin}_${TTT_SYSTEM}.c)
    else()
      list(APPEND ARG_SOURCES ${twin}_posix.c)
    endif()
  endforeach()
  add_library(ttt_${name} STATIC ${ARG_SOURCES})
  target_include_directories(ttt_${name}
    PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(ttt_${name} PUBLIC ${ARG_USES})
endfunction()

# ttt_require(NAME package) finds a system library as the target PkgConfig::NAME.
macro(ttt_require name package)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${package})
endmacro()

# ttt_embed(TARGET TABLE name=file...) builds files into a target, as an array of ttt_embedded.
function(ttt_embed target table)
  set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
  list(JOIN ARGN "|" pairs)
  list(TRANSFORM ARGN REPLACE "^[^=]+=" "" OUTPUT_VARIABLE files)
  add_custom_command(OUTPUT ${table}.c
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${table}.c -DTABLE=${table} -DFILES=${pairs} -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${table}.c)
endfunction()
