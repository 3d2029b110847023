# libttt.a holds the modules below it too, so that users link one file.
ttt_module(library
  SOURCES
    game.c $<TARGET_OBJECTS:ttt_table> $<TARGET_OBJECTS:ttt_engine> $<TARGET_OBJECTS:ttt_core>
  USES ttt_table)
set_target_properties(ttt_library PROPERTIES OUTPUT_NAME ttt)
set_target_properties(ttt_library ttt_table ttt_engine ttt_core
  PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Both descriptions find their files relative to themselves, so the prefix may be chosen late.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${PROJECT_SOURCE_DIR}/cmake/ttt.pc.in ttt.pc @ONLY)
configure_file(${PROJECT_SOURCE_DIR}/cmake/ttt-config.cmake.in ttt-config.cmake @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(ttt-config-version.cmake COMPATIBILITY AnyNewerVersion)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(made ${CMAKE_CURRENT_BINARY_DIR})
install(TARGETS ttt_library)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ttt TYPE INCLUDE)
install(FILES ${made}/ttt.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${made}/ttt-config.cmake ${made}/ttt-config-version.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ttt)
