# Adds to the archive the libraries that a desktop may lack, just before CPack packs it.
# Those for the display, sound, fonts and TLS have to be the system's own.

include(${CMAKE_CURRENT_LIST_DIR}/PackageSteps.cmake)

set(bundled SDL2 SDL2_ttf Xss decor expat jansson microhttpd qrencode samplerate sodium sqlite3
  utf8proc)

# Copies the terms of the Debian package that holds a library, and notes where its source is.
function(add_licence library folder)
  cmake_path(GET library FILENAME name)
  ttt_run(dpkg-query --search */${name})
  string(REGEX MATCH "^([^:]+):[^: ]*" owner "${output}")
  set(package ${CMAKE_MATCH_1})
  file(COPY_FILE /usr/share/doc/${package}/copyright ${folder}/${package}.txt)
  ttt_run(dpkg-query --show [[--showformat=${source:Package}=${source:Version}]] ${owner})
  file(APPEND ${folder}/SOURCES.txt "${name}: apt-get source ${output}\n")
endfunction()

function(add_library_copy library prefix)
  cmake_path(GET library FILENAME name)
  file(COPY_FILE ${library} ${prefix}/lib/${name})
  ttt_run(patchelf --set-rpath $ORIGIN ${prefix}/lib/${name})
  add_licence(${library} ${prefix}/licences)
endfunction()

set(prefix ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB programs ${prefix}/bin/*)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries)
list(JOIN bundled "|" choice)
list(FILTER libraries INCLUDE REGEX "/lib(${choice})[-.][^/]*$")

file(MAKE_DIRECTORY ${prefix}/lib)
# Debian's copyright files refer to these texts instead of quoting them.
file(COPY /usr/share/common-licenses DESTINATION ${prefix}/licences)
foreach(library IN LISTS libraries)
  add_library_copy(${library} ${prefix})
endforeach()
ttt_run(patchelf --set-rpath $ORIGIN/../lib ${programs})
# The window must share the system's Expat with fontconfig, so only the terminal game sees ours.
file(MAKE_DIRECTORY ${prefix}/lib/cli)
file(RENAME ${prefix}/lib/libexpat.so.1 ${prefix}/lib/cli/libexpat.so.1)
ttt_run(patchelf --set-rpath $ORIGIN/../lib:$ORIGIN/../lib/cli ${prefix}/bin/tictactoe-cli)
file(COPY ${CPACK_TTT_SOURCE_DIR}/LICENSE ${CPACK_TTT_SOURCE_DIR}/docs/play/install.md
  DESTINATION ${prefix})
ttt_render_icons(${prefix})
ttt_settle_permissions(${prefix})
