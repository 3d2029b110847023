add_executable(pbrain-tictactoe brain.c conversation.c dialogue.c main.c stones.c terms.c words.c)
target_link_libraries(pbrain-tictactoe PRIVATE ttt_engine ttt_os)

install(TARGETS pbrain-tictactoe)
