# Compiles and installs assets/po/*.po. The build tree has them where an installation does, so its
# programs find them too.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/po/*.po)
set(TTT_LOCALES ${PROJECT_BINARY_DIR}/share/locale)
set(TTT_LANGUAGES "")
set(catalogues "")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM language)
  set(folder ${TTT_LOCALES}/${language}/LC_MESSAGES)
  add_custom_command(OUTPUT ${folder}/tictactoe.mo
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${MSGFMT} --check --endianness=little --no-hash -o ${folder}/tictactoe.mo ${source}
    DEPENDS ${source}
    VERBATIM)
  install(FILES ${folder}/tictactoe.mo
    DESTINATION ${CMAKE_INSTALL_LOCALEDIR}/${language}/LC_MESSAGES)
  list(APPEND TTT_LANGUAGES ${language})
  list(APPEND catalogues ${folder}/tictactoe.mo)
endforeach()
add_custom_target(catalogues ALL DEPENDS ${catalogues})
add_dependencies(ttt_os catalogues)
