ttt_require(SDL sdl2>=2.0.18)
ttt_require(TTF SDL2_ttf>=2.0.18)
ttt_require(MIXER SDL2_mixer)
ttt_require(CAIRO cairo)
ttt_require(QRENCODE libqrencode)
ttt_require(FONTCONFIG fontconfig)
ttt_require(HARFBUZZ harfbuzz)

add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(view)
add_subdirectory(platform)

add_executable(tictactoe main.c options.c)
target_link_libraries(tictactoe PRIVATE ttt_platform)

install(TARGETS tictactoe COMPONENT game)
