# Run as a script, this writes files into a C table:
#   cmake -DOUTPUT=files.c -DTABLE=NAME -DFILES="name=file|..." -P Embed.cmake
# A name that ends in a slash takes the whole folder of its file, and each file there again as
# NAME.gz.
set(arrays "")
set(rows "")
set(index 0)

function(add name file)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char FILE_${index}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${name}\", FILE_${index}, sizeof FILE_${index} - 1},\n")
  math(EXPR index "${index} + 1")
  foreach(variable arrays rows index)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endforeach()
endfunction()

string(REPLACE "|" ";" pairs "${FILES}")
foreach(pair IN LISTS pairs)
  string(REGEX MATCH "^([^=]+)=(.+)$" _ "${pair}")
  set(path "${CMAKE_MATCH_1}")
  set(source "${CMAKE_MATCH_2}")
  if(NOT path MATCHES "/$")
    add("${path}" "${source}")
    continue()
  endif()
  cmake_path(GET source PARENT_PATH folder)
  file(GLOB_RECURSE members RELATIVE "${folder}" "${folder}/*")
  foreach(member IN LISTS members)
    execute_process(COMMAND gzip -9nc "${folder}/${member}" OUTPUT_FILE "${OUTPUT}.gz"
      COMMAND_ERROR_IS_FATAL ANY)
    add("${path}${member}" "${folder}/${member}")
    add("${path}${member}.gz" "${OUTPUT}.gz")
  endforeach()
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/embedded.h\"\n\n${arrays}\n"
  "const ttt_embedded ${TABLE}[] = {\n${rows}    {0},\n};\n")
