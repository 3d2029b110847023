# ttt_page(NAME) runs web/NAME.test.js in Chromium against the installed server.
function(ttt_page name)
  add_test(NAME web/${name} COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/web/${name}.test.js)
  set_tests_properties(web/${name} PROPERTIES
    FIXTURES_REQUIRED installed ENVIRONMENT "TTT_PREFIX=${prefix}")
endfunction()

ttt_page(accounts)
ttt_page(catalogues)
ttt_page(clock)
ttt_page(games)
ttt_page(invite)
ttt_page(languages)
ttt_page(materials)
ttt_page(pages)
ttt_page(play)
