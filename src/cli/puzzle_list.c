#include "cli/puzzle_list.h"

#include <string.h>

#include "cli/answers.h"
#include "coach/puzzles/daily.h"
#include "coach/puzzles/packs.h"
#include "core/format.h"
#include "os/i18n.h"
#include "record/record.h"

static void print_puzzle(Session *session, const ttt_puzzle *puzzle) {
    ttt_board board = puzzle->match.start.board;
    const char *goal = puzzle->task.aim == TTT_TO_WIN ? "win" : "defend";
    char position[RECORD_TEXT_SIZE], answers[RECORD_TEXT_SIZE];
    record_write_squares(board, puzzle->match.moves, puzzle->match.position.count, position);
    int cells[TTT_MOST_ANSWERS];
    for (int i = 0; i < puzzle->answer_count; i++) cells[i] = puzzle->answers[i];
    if (session->json)
        answer_in_json(session,
                       json_pack("{ss ss ss ss si si so}", "id", ttt_puzzle_id(puzzle).text,
                                 "board", ttt_board_name(board).text, "position", position, "goal",
                                 goal, "turns", puzzle->task.turns, "rating", puzzle->rating,
                                 "answers", squares_to_json(board, cells, puzzle->answer_count)));
    else
        printf("%s\t%s\t%d\t%d\t%s\t%s\n", ttt_puzzle_id(puzzle).text, goal, puzzle->task.turns,
               puzzle->rating, position,
               record_write_squares(board, puzzle->answers, puzzle->answer_count, answers));
}

static void print_pack(Session *session, ttt_board board) {
    for (ttt_pack_reader reader = ttt_pack_open(board);
         session_goes_on(session) && ttt_pack_next(&reader);) {
        ttt_puzzle puzzle = ttt_pack_read(&reader);
        print_puzzle(session, &puzzle);
    }
}

bool puzzles_exist(Session *session) {
    if (ttt_pack_of(session->board) >= 0) return true;
    char names[256] = "";
    for (int pack = 0; pack < TTT_PACKS; pack++)
        ttt_format(names + strlen(names), sizeof names - strlen(names), "%s%s", pack ? ", " : "",
                   ttt_board_name(ttt_pack_board(pack)).text);
    session_fail(session, _("%s has no puzzles; these games have: %s"),
                 ttt_board_name(session->board).text, names);
    return false;
}

void run_puzzle_list(Session *session) {
    if (session->daily) {
        ttt_puzzle puzzle = ttt_daily_puzzle(session->day);
        print_puzzle(session, &puzzle);
        return;
    }
    for (int pack = 0; pack < TTT_PACKS && puzzles_exist(session); pack++)
        if (!session->chosen_board.width || pack == ttt_pack_of(session->board))
            print_pack(session, ttt_pack_board(pack));
}
