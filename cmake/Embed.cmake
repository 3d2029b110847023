# Run as a script, this writes files into a C table:
#   cmake -DOUTPUT=files.c -DTABLE=NAME -DFILES="name=file|..." -P Embed.cmake
string(REPLACE "|" ";" pairs "${FILES}")
set(arrays "")
set(rows "")
set(index 0)
foreach(pair IN LISTS pairs)
  string(REGEX MATCH "^([^=]+)=(.+)$" _ "${pair}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char FILE_${index}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${name}\", FILE_${index}, sizeof FILE_${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/embedded.h\"\n\n${arrays}\n"
  "const ttt_embedded ${TABLE}[] = {\n${rows}    {0},\n};\n")
