ttt_require(SDL sdl2>=2.0.18)
ttt_require(TTF SDL2_ttf>=2.0.18)
ttt_require(MIXER SDL2_mixer>=2.0.2)
ttt_require(CAIRO cairo>=1.16)
ttt_require(QRENCODE libqrencode>=4.0)
ttt_require(FONTCONFIG fontconfig>=2.13)
ttt_require(HARFBUZZ harfbuzz>=2.6)
ttt_require(FRIBIDI fribidi>=1.0)

add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(view)
add_subdirectory(platform)

add_executable(tictactoe main.c options.c)
target_link_libraries(tictactoe PRIVATE ttt_platform)

install(TARGETS tictactoe COMPONENT game)
