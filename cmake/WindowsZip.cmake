# Adds to the zip the DLLs that its programs need, just before CPack packs it.

cmake_policy(VERSION 3.21)
set(folder ${CPACK_TEMPORARY_DIRECTORY})
file(REMOVE_RECURSE ${folder}/include ${folder}/lib) # libttt is not for players

# Windows ignores the case of a name. What the prefix lacks is taken to be the system's.
file(GLOB offered ${CPACK_TTT_PREFIX}/bin/*.dll)
list(FILTER offered EXCLUDE REGEX "/(api-ms-win-[^/]*|ucrtbase\\.dll)$")
foreach(library IN LISTS offered)
  cmake_path(GET library FILENAME name)
  string(TOLOWER ${name} name)
  set(path_of_${name} ${library})
endforeach()

function(add_dll name)
  string(TOLOWER ${name} name)
  if(DEFINED path_of_${name} AND NOT EXISTS ${folder}/${name})
    file(COPY_FILE ${path_of_${name}} ${folder}/${name})
    add_imports(${folder}/${name})
  endif()
endfunction()

function(add_imports binary)
  execute_process(COMMAND ${CPACK_TTT_OBJDUMP} --private-headers ${binary}
    OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "DLL Name: [^\n]+" imports "${headers}")
  list(TRANSFORM imports REPLACE "DLL Name: " "")
  foreach(name IN LISTS imports)
    string(TOLOWER ${name} name)
    if(name MATCHES "^(lib|sdl)" AND NOT DEFINED path_of_${name}) # never the system's
      cmake_path(GET binary FILENAME importer)
      message(FATAL_ERROR "${importer} needs ${name}, which is not in ${CPACK_TTT_PREFIX}/bin.")
    endif()
    add_dll(${name})
  endforeach()
endfunction()

file(GLOB programs ${folder}/*.exe)
if(NOT programs)
  message(FATAL_ERROR "No program was staged in ${folder}.")
endif()
foreach(program IN LISTS programs)
  add_imports(${program})
endforeach()

# The game loads these on first use.
if(EXISTS ${folder}/tictactoe.exe)
  foreach(name SDL2_mixer.dll libcurl.dll libcurl-4.dll)
    add_dll(${name})
  endforeach()
endif()

if(EXISTS ${CPACK_TTT_PREFIX}/share/licenses)
  file(COPY ${CPACK_TTT_PREFIX}/share/licenses/ DESTINATION ${folder}/licences)
else()
  message(WARNING "The prefix has no share/licenses, so the zip lacks the libraries' terms.")
endif()
