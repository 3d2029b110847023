#include "cli/puzzle.h"

#include <stdio.h>
#include <string.h>

#include "cli/history.h"
#include "cli/narrate.h"
#include "cli/puzzle_list.h"
#include "coach/puzzles/attempt.h"
#include "core/format.h"
#include "core/variant.h"
#include "os/i18n.h"
#include "store/progress.h"

typedef struct {
    Game game; /* its table is never saved */
    Progress progress;
    ttt_puzzle puzzle;
    ttt_task task; /* what is left of the puzzle's */
    bool failed;
} Sitting;

typedef enum { GO_ON, SOLVED, SKIPPED, LEFT } Step;

/* Play goes on after a failure, which the news tells of. Returns the change in the rating. */
static int note(Sitting *sitting, Feat feat) {
    feat.player = sitting->progress.player;
    StoreStatus status = store_note_feat(sitting->game.session->store, &feat);
    (void)status;
    history_tell_news(sitting->game.session);
    return progress_add(&sitting->progress, &feat);
}

static ttt_puzzler *puzzler_of(Sitting *sitting) {
    return &sitting->progress.puzzlers[ttt_pack_of(sitting->game.session->board)];
}

static void rate(Sitting *sitting, bool solved) {
    const Session *session = sitting->game.session;
    const ttt_puzzle *puzzle = &sitting->puzzle;
    sitting->failed |= !solved;
    if (session->daily || session->mistakes || puzzler_of(sitting)->tried[puzzle->number]) return;
    int change =
        note(sitting, (Feat){FEAT_PUZZLE, .number = puzzle->number, .board = session->board,
                             .rating = puzzle->rating, .solved = solved});
    say_rating(ttt_rating_points(puzzler_of(sitting)->rating), change);
}

static void say_line(const ttt_position *from, const ttt_sequence *line, const Game *game) {
    char text[SENTENCE_SIZE] = "";
    for (int i = 0; i < line->count; i++) {
        size_t used = strlen(text);
        ttt_format(text + used, sizeof text - used, "%s%s %s", i ? ", " : "  ",
                   game->table.seats[(from->turn - TTT_FIRST + i) % TTT_SEATS].mark,
                   square_label(from->board, line->moves[i]).text);
    }
    if (line->count > 0) say("%s", text);
}

static void pose(const Sitting *sitting) {
    narrate_board(&sitting->game);
    const char *mark = sitting->game.table.seats[ttt_match_turn(&sitting->puzzle.match)].mark;
    if (sitting->task.aim == TTT_TO_WIN)
        say(_("%s to move and win in %d."), mark, sitting->task.turns);
    else
        say(_("%s to move. Find the defence."), mark);
}

static void play(Sitting *sitting, int cell) {
    ttt_refusal refusal =
        ttt_match_apply(&sitting->game.table.match, (ttt_action){TTT_PLACE, cell}, 0);
    if (refusal) say_refusal(refusal);
}

static Step try_move(Sitting *sitting, int cell) {
    ttt_position position = sitting->game.table.match.position,
                 next = ttt_position_with(&position, cell);
    ttt_judgement judgement = ttt_rule_on_move(&position, sitting->task, cell, (ttt_budget){0});
    if (judgement.ruling <= TTT_GOES_ON) play(sitting, cell);
    if (judgement.ruling == TTT_SOLVED) narrate_board(&sitting->game);
    say("%s", _(ttt_ruling_text(judgement.ruling)));
    if (judgement.ruling == TTT_SOLVED) return SOLVED;
    if (judgement.ruling == TTT_GOES_ON) {
        play(sitting, judgement.line.moves[0]);
        sitting->task.turns--;
        pose(sitting);
    } else if (ttt_is_failure(judgement.ruling)) {
        say_line(&next, &judgement.line, &sitting->game);
        rate(sitting, false);
    }
    if (judgement.ruling != TTT_GOES_ON) say("%s", _("Your move is taken back."));
    return GO_ON;
}

static Step obey(Sitting *sitting, const char *line) {
    const ttt_position *position = &sitting->game.table.match.position;
    char text[TTT_NAME_SIZE] = "";
    if (ttt_name_clean(line, text)) text[0] = '\0';
    if (means_quit(text)) return LEFT;
    if (ttt_is_word(text, "skip")) return SKIPPED;
    if (ttt_is_word(text, "answer")) {
        ttt_sequence answer = ttt_show_answer(position, sitting->task, (ttt_budget){0});
        say("%s", _("The answer:"));
        say_line(position, &answer, &sitting->game);
        rate(sitting, false);
    } else if (ttt_is_word(text, "help") || ttt_is_word(text, "?")) {
        say("%s", _(ttt_rules_text(position->board)));
        narrate_how_to_move(position->board);
    } else {
        int cell = understand_move(&sitting->game, text);
        if (cell != TTT_NO_CELL) return try_move(sitting, cell);
    }
    return GO_ON;
}

static Step solve(Sitting *sitting, const ttt_puzzle *puzzle) {
    ttt_setup setup = ttt_setup_usual(puzzle->match.start.board);
    Console *console = &sitting->game.console;
    sitting->game.table = ttt_table_new(&setup, 0);
    sitting->game.table.match = puzzle->match;
    sitting->puzzle = *puzzle;
    sitting->task = puzzle->task;
    sitting->failed = false;
    pose(sitting);
    Step step = GO_ON;
    while (step == GO_ON)
        step = console_ask(console, _("Your move, or answer, skip, help or quit:"), TTT_NEVER) ==
                       REPLY_GIVEN
                   ? obey(sitting, console->reader.text)
                   : LEFT;
    return step;
}

static void say_title(const ttt_puzzle *puzzle) {
    const ttt_named_game *game = ttt_named_game_of(puzzle->match.start.board);
    putchar('\n');
    say("== %s ==", game ? _(game->title) : ttt_board_name(puzzle->match.start.board).text);
}

static void solve_rated(Sitting *sitting) {
    Session *session = sitting->game.session;
    say(_("Puzzle rating: %d"), ttt_rating_points(puzzler_of(sitting)->rating));
    for (Step step = GO_ON; step != LEFT;) {
        ttt_puzzle puzzle = ttt_puzzler_pick(puzzler_of(sitting), session->board,
                                             ttt_random_next(&session->random));
        say_title(&puzzle);
        step = solve(sitting, &puzzle);
        if (step == SOLVED) rate(sitting, true);
    }
}

/* Another day's can be solved too, and adds nothing to the streak. */
static void solve_daily(Sitting *sitting) {
    const Progress *progress = &sitting->progress;
    ttt_puzzle puzzle = ttt_daily_puzzle(sitting->game.session->day);
    say_title(&puzzle);
    if (solve(sitting, &puzzle) != SOLVED || sitting->game.session->day != progress->today.day)
        return;
    note(sitting, (Feat){FEAT_DAILY, .day = progress->today});
    say(ngettext("%d day running", "%d days running", progress->streak), progress->streak);
}

static void examine_games(Session *session, const StoredPlayer *player) {
    ttt_table game;
    ttt_side side;
    for (int count = 0; store_unexamined_game(session->store, player, &game, &side) == STORE_OK;
         count++) {
        if (count == 0) say("%s", _("Looking through your games…"));
        session_flush(session);
        ttt_mistakes found = ttt_find_mistakes(&game.match, side, (ttt_budget){0});
        if (store_keep_mistakes(session->store, player, game.origin, &found) != STORE_OK) break;
    }
    history_tell_news(session);
}

static void solve_mistakes(Sitting *sitting) {
    Session *session = sitting->game.session;
    StoredMistake next = {0};
    examine_games(session, &sitting->progress.player);
    while (store_next_mistake(session->store, &sitting->progress.player, next.id, &next) ==
           STORE_OK) {
        const ttt_puzzle *puzzle = &next.mistake.puzzle;
        say_title(puzzle);
        say(puzzle->task.aim == TTT_TO_WIN ? _("You played %s here, and missed a win.")
                                           : _("You played %s here, and that loses."),
            square_label(puzzle->match.start.board, next.mistake.played).text);
        Step step = solve(sitting, puzzle);
        if (step == LEFT) return;
        if (step == SOLVED && !sitting->failed)
            note(sitting, (Feat){FEAT_MISTAKE, .number = next.id});
    }
    say("%s", next.id ? _("That is all for now. Those that you did not solve at the first try will "
                          "come back.")
                      : _("Nothing to retry. When you miss a win or blunder in a game, it comes "
                          "here as a puzzle."));
}

void run_puzzle(Session *session) {
    Sitting sitting = {.game.session = session};
    StoredPlayer player = {0};
    if (!puzzles_exist(session)) return;
    console_open(&sitting.game.console, session);
    ttt_copy(player.name, sizeof player.name, session->player);
    StoreStatus status =
        store_progress(session->store, &player, progress_today(), &sitting.progress);
    if (status == STORE_OK && player.name[0] && !sitting.progress.player.id)
        say(_("%s is a new player."), player.name); /* it may be a slip of the finger */
    history_tell_news(session);
    (session->daily ? solve_daily : session->mistakes ? solve_mistakes : solve_rated)(&sitting);
    store_catch_up(session->store);
    history_tell_news(session);
}
