# The icon, version and manifest of each Windows program, and what is installed beside them.

set(assets ${PROJECT_SOURCE_DIR}/assets/windows)
set(programs tictactoe-cli pbrain-tictactoe)

if(TTT_DESKTOP)
  list(APPEND programs tictactoe)
  set_target_properties(tictactoe PROPERTIES WIN32_EXECUTABLE ON)
  foreach(weight Regular SemiBold)
    find_file(TTT_FONT_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf
      PATHS /usr/share/fonts/opentype/inter NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  endforeach()
  install(FILES ${assets}/fonts.conf ${TTT_FONT_Regular} ${TTT_FONT_SemiBold}
    DESTINATION ${CMAKE_INSTALL_BINDIR}/fonts)
endif()

foreach(program IN LISTS programs)
  configure_file(${assets}/program.rc.in ${program}.rc @ONLY)
  add_library(${program}-resources OBJECT ${PROJECT_BINARY_DIR}/${program}.rc)
  set_source_files_properties(${PROJECT_BINARY_DIR}/${program}.rc
    PROPERTIES OBJECT_DEPENDS "${assets}/program.manifest;${assets}/tictactoe.ico")
  target_link_libraries(${program} PRIVATE ${program}-resources)
endforeach()

# A zip, from `cpack`.
set(CPACK_GENERATOR ZIP)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_FILE_NAME tictactoe-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/WindowsZip.cmake)
set(CPACK_TTT_PREFIX ${TTT_WINDOWS_PREFIX})
set(CPACK_TTT_OBJDUMP ${CMAKE_OBJDUMP})
set(CPACK_VERBATIM_VARIABLES ON)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
include(CPack)
