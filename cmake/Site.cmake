# Run as a script, this writes the page that needs no server into the folder SITE.
# All but the entry files go into a folder that is named after their hash, so a page that has
# begun with one release can never be given a file of another.
set(play ${ASSETS}/web/play)
set(stage ${SITE}.stage)
file(REMOVE_RECURSE ${SITE} ${stage})
set(files ${stage}/files)
file(MAKE_DIRECTORY ${files})

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${play} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The scripts find the other files from their own address, as they do on the server's page.
run(${ESBUILD} main.js worker.js --bundle --minify --format=esm --charset=utf8
  --log-level=warning --log-override:tsconfig.json=silent --outdir=${files}/js)

# The style sheets nest their rules, which Debian's esbuild cannot read, so they are only joined.
file(STRINGS ${play}/css/all.css imports REGEX "^@import")
string(REGEX MATCHALL "[a-z./]+\\.css" sheets "${imports}")
foreach(sheet IN LISTS sheets)
  file(READ ${play}/css/${sheet} rules)
  string(REGEX REPLACE "/\\*[^*]*\\*/" "" rules "${rules}")
  string(REGEX REPLACE "\n[\n ]*" "\n" rules "${rules}")
  file(APPEND ${files}/play.css "${rules}")
endforeach()

file(COPY ${PAGE}/themes.css ${PAGE}/faces.svg ${PAGE}/boards.json ${PAGE}/lang
  ${WASM}/rules.wasm ${WASM}/engine.wasm DESTINATION ${files})

file(COPY ${play}/manifest.json DESTINATION ${stage})
file(COPY_FILE ${ASSETS}/tictactoe.svg ${stage}/icon.svg)
foreach(side 192 512)
  run(${RSVG} --width ${side} --background-color white --output ${stage}/icon-${side}.png
    ${stage}/icon.svg)
endforeach()

file(GLOB_RECURSE members RELATIVE ${stage} ${stage}/*)
set(hashes "")
list(TRANSFORM members PREPEND ${stage}/ OUTPUT_VARIABLE hashed)
foreach(file IN LISTS hashed ITEMS ${play}/index.html ${play}/service-worker.js)
  file(SHA256 ${file} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash "${hashes}")
string(SUBSTRING ${hash} 0 12 hash)
set(VERSION v-${hash})
list(TRANSFORM members REPLACE "^files/" ${VERSION}/)
list(JOIN members " " FILES)

file(RENAME ${files} ${stage}/${VERSION})
configure_file(${play}/service-worker.js ${stage}/service-worker.js @ONLY)
configure_file(${play}/index.html ${stage}/index.html @ONLY)
file(RENAME ${stage} ${SITE})
