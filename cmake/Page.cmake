# The page and the OpenAPI file are built into the program, named by where they are served.
set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS RELATIVE ${assets}/web ${assets}/web/*)
list(TRANSFORM web_files REPLACE "^.+$" "/\\0=${assets}/web/\\0")
ttt_embed(ttt_http SITE_FILES
  /icon.svg=${assets}/tictactoe.svg /api/openapi.json=${assets}/openapi.json ${web_files})
