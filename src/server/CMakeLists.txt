ttt_require(MICROHTTPD libmicrohttpd>=0.9.75)
ttt_require(SODIUM libsodium>=1.0.18)

add_subdirectory(db)
add_subdirectory(play)
add_subdirectory(mail)
add_subdirectory(api)
add_subdirectory(http)

add_executable(tictactoe-server main.c options.c service.c)
target_link_libraries(tictactoe-server PRIVATE ttt_http)
install(TARGETS tictactoe-server)
