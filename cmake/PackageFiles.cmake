# What is installed beside the programs: manuals, completion, and what a desktop needs to know.

set(TTT_RELEASE_DATE 2026-12-25)
# The project has no domain, so these default to names that RFC 2606 reserves.
set(TTT_APP_ID org.example.tictactoe CACHE STRING "The game's AppStream ID")
set(TTT_HOMEPAGE https://tictactoe.example/ CACHE STRING "The home page in the AppStream data")

set(assets ${PROJECT_SOURCE_DIR}/assets)
set(share ${CMAKE_INSTALL_DATADIR})

function(ttt_install_help program component)
  configure_file(${assets}/man/${program}.6 man/${program}.6 @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/man/${program}.6
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT ${component})
  install(FILES ${assets}/completion/tictactoe.bash RENAME ${program}
    DESTINATION ${share}/bash-completion/completions COMPONENT ${component})
endfunction()

ttt_install_help(tictactoe-cli base)
ttt_install_help(pbrain-tictactoe base)
install(FILES ${assets}/completion/tictactoe.zsh RENAME _tictactoe
  DESTINATION ${share}/zsh/site-functions)

if(TTT_SERVER)
  ttt_install_help(tictactoe-server base)
endif()

if(TTT_DESKTOP)
  ttt_install_help(tictactoe game)
  configure_file(${assets}/tictactoe.metainfo.xml.in metainfo.xml @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/metainfo.xml RENAME ${TTT_APP_ID}.metainfo.xml
    DESTINATION ${share}/metainfo COMPONENT game)
  install(FILES ${assets}/tictactoe.desktop DESTINATION ${share}/applications COMPONENT game)
  install(FILES ${assets}/tictactoe.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT game)
  install(FILES ${assets}/tictactoe.mime.xml RENAME tictactoe.xml
    DESTINATION ${share}/mime/packages COMPONENT game)
endif()
