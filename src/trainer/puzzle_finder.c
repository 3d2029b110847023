#include "trainer/puzzle_finder.h"

#include <stdlib.h>

#include "coach/puzzles/solving.h"
#include "coach/threats.h"
#include "trainer/puzzle_merit.h"
#include "trainer/symmetry.h"

enum { AMPLE_MS = 3600000, LENGTHS = 10, GLANCE_NODES = 100, SHORT_WIN = 5 };
enum { MOST_CARE = 400, LAPSES = 3, HASTY_CARE = 300 };

typedef struct {
    ttt_board board;
    int size;             /* that the shares below are hundredths of */
    int least_care;       /* of the players */
    int rarity;           /* all but one in so many games are searched only for long wins */
    int first_move;       /* before which a position is too bare */
    int least_choices;    /* so that a guess seldom works */
    int longest[2];       /* turns, for each aim */
    uint64_t scan, proof; /* nodes to notice a puzzle, and to prove all of it */
} Recipe;

static const Recipe RECIPES[] = {
    {{3, 3, 3, TTT_IN_A_ROW}, 500, 100, 1, 1, 3, {4, 4}, 100000, 1000000},
    {{3, 3, 3, TTT_VANISHING}, 420, 200, 1, 6, 3, {10, 6}, 1000000, 10000000},
    {{7, 6, 4, TTT_GRAVITY}, 560, 260, 1, 8, 4, {14, 6}, 100000, 5000000},
    {{9, 9, 3, TTT_ULTIMATE}, 520, 260, 1, 34, 4, {12, 5}, 40000, 2000000},
    {{15, 15, 5, TTT_IN_A_ROW}, 620, 260, 80, 10, 4, {16, 4}, 3000, 600000},
    {{15, 15, 5, TTT_RENJU}, 520, 260, 80, 10, 4, {16, 4}, 3000, 600000},
};

/* For each aim and number of turns. The last share is for that many turns or more. */
static const int SHARES[2][LENGTHS] = {{8, 14, 16, 14, 10, 7, 5, 4, 3, 6}, {6, 9, 8, 6, 2, 2}};

static const Recipe *recipe_for(ttt_board board) {
    for (int i = 0; i < TTT_COUNT(RECIPES); i++)
        if (ttt_board_equal(RECIPES[i].board, board)) return &RECIPES[i];
    return NULL;
}

bool has_puzzle_recipe(ttt_board board) {
    return recipe_for(board) != NULL;
}

static int length_of(ttt_task task) {
    return ttt_min(task.turns, LENGTHS) - 1;
}

enum { ANY_MOTIF = -1 };

/* One motif may take only half of a share. */
static bool has_room(const Collection *collection, const Recipe *recipe, ttt_task task, int motif) {
    int alike = 0;
    for (int i = 0; i < collection->count; i++)
        alike += collection->entries[i].task.aim == task.aim &&
                 length_of(collection->entries[i].task) == length_of(task) &&
                 (motif == ANY_MOTIF || collection->entries[i].motif == motif);
    int room = recipe->size * SHARES[task.aim][length_of(task)] / 100;
    return collection->count < TTT_MOST_PACK_PUZZLES &&
           alike < (motif == ANY_MOTIF ? room : room / 2);
}

static bool is_known(const Collection *collection, const ttt_match *match) {
    uint64_t key = key_under_symmetry(match);
    for (int i = 0; i < collection->count; i++)
        if (collection->entries[i].key == key) return true;
    return false;
}

static void note(Collection *collection, const ttt_puzzle *puzzle, int motif) {
    collection->entries[collection->count].key = key_under_symmetry(&puzzle->match);
    collection->entries[collection->count].task = puzzle->task;
    collection->entries[collection->count++].motif = motif;
}

static ttt_within *new_prover(void) {
    return ttt_within_new((ttt_budget){.time_ms = AMPLE_MS});
}

bool collection_add(Collection *collection, const ttt_puzzle *puzzle) {
    ttt_within *within = collection->count < TTT_MOST_PACK_PUZZLES ? new_prover() : NULL;
    if (!within) return false;
    note(collection, puzzle, puzzle_motif(within, puzzle));
    free(within);
    return true;
}

/* Players of about one strength, who make the mistakes that puzzles come from. */
static ttt_match play_game(const Recipe *recipe, int most_care, ttt_random *random) {
    ttt_skill skill = {
        recipe->least_care + ttt_random_below(random, most_care - recipe->least_care), LAPSES};
    ttt_match match = ttt_match_new(recipe->board, TTT_CLASSIC_MOVE_MS);
    for (bool played = true; played && !ttt_match_is_over(&match);) {
        ttt_budget budget = {.seed = ttt_random_next(random), .time_ms = AMPLE_MS};
        int move = ttt_engine_move_with(&match.position, skill, budget).move;
        played = ttt_match_apply(&match, (ttt_action){TTT_PLACE, move}, 0) == TTT_ALLOWED;
    }
    return match;
}

/* Whether all moves but one are quickly seen to lose. */
static bool has_one_hope(ttt_within *within, const Recipe *recipe, const ttt_position *position) {
    ttt_task task = {TTT_TO_DEFEND, recipe->longest[TTT_TO_DEFEND]};
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves), hopes = 0;
    for (int i = 0; i < count && hopes < 2; i++) {
        ttt_within_allow(within, recipe->scan / 8);
        hopes += ttt_move_solves(within, position, task, moves[i]) != TTT_FAILS;
    }
    return hopes == 1;
}

/* These give the turns of the position's puzzle, or less than 1 if it has none of their kind. */
typedef int Scan(ttt_within *within, const Recipe *recipe, const ttt_position *position);

static int scan_for_win(ttt_within *within, const Recipe *recipe, const ttt_position *position) {
    ttt_within_allow(within, recipe->scan);
    return ttt_quickest_win(within, position, position->turn, recipe->longest[TTT_TO_WIN]);
}

static bool plainly_wins(ttt_within *within, const ttt_position *position, int turns) {
    ttt_within_allow(within, GLANCE_NODES);
    return ttt_wins_within(within, position, position->turn, turns) == TTT_WINS;
}

/* On a large board, shorter wins can be ruled out only where the opponent leaves no time for a
 * quiet move. Such positions are rare, and quick to tell. */
static int scan_for_long_win(ttt_within *within, const Recipe *recipe,
                             const ttt_position *position) {
    int most = recipe->longest[TTT_TO_WIN];
    ttt_position theirs = ttt_passed(position);
    if (!plainly_wins(within, position, most) || plainly_wins(within, position, SHORT_WIN) ||
        !plainly_wins(within, &theirs, most))
        return TTT_NO_WIN;
    ttt_within_allow(within, 4 * recipe->scan);
    return ttt_quickest_win(within, position, position->turn, most);
}

static int scan_for_defence(ttt_within *within, const Recipe *recipe,
                            const ttt_position *position) {
    if (!has_one_hope(within, recipe, position)) return TTT_NO_WIN;
    ttt_within_allow(within, recipe->proof);
    return ttt_slowest_loss(within, position, recipe->longest[TTT_TO_DEFEND]);
}

static bool take_answers(ttt_within *within, const Recipe *recipe, ttt_puzzle *puzzle) {
    int answers[TTT_MAX_CELLS], choices = ttt_position_choices(&puzzle->match.position);
    int most = puzzle->task.aim == TTT_TO_WIN
                   ? 1 + (choices > 4 && !ttt_board_marks_fall(recipe->board))
                   : 1;
    ttt_within_allow(within, recipe->proof);
    int count = ttt_find_answers(within, &puzzle->match.position, puzzle->task, most, answers);
    for (; puzzle->answer_count < count; puzzle->answer_count++)
        puzzle->answers[puzzle->answer_count] = (ttt_move)answers[puzzle->answer_count];
    return count >= 1 && count <= most;
}

static bool collect(Collection *collection, ttt_within *within, Scan *scan, ttt_puzzle *puzzle) {
    const ttt_position *position = &puzzle->match.position;
    const Recipe *recipe = recipe_for(position->board);
    if (ttt_position_choices(position) < recipe->least_choices) return false;
    puzzle->task.turns = scan(within, recipe, position);
    if (puzzle->task.turns < 1 || !has_room(collection, recipe, puzzle->task, ANY_MOTIF) ||
        is_known(collection, &puzzle->match) || !take_answers(within, recipe, puzzle))
        return false;
    int motif = puzzle_motif(within, puzzle);
    if (!has_room(collection, recipe, puzzle->task, motif) ||
        !puzzle_is_good(within, puzzle, recipe->proof))
        return false;
    puzzle->rating = puzzle_rating(within, puzzle);
    note(collection, puzzle, motif);
    return true;
}

/* Puzzles of one move have one motif, so their share is never full. */
static bool is_short_of(const Collection *collection, const Recipe *recipe, ttt_aim aim) {
    for (int turns = 2; turns <= recipe->longest[aim]; turns++)
        if (has_room(collection, recipe, (ttt_task){aim, turns}, ANY_MOTIF)) return true;
    return false;
}

/* The earliest puzzle of a game is its longest, and the later ones are mostly its own ending. */
static bool collect_one(Collection *collection, ttt_within *within, const ttt_match *game,
                        Scan *scan, ttt_puzzle *puzzle) {
    ttt_aim aim = scan == scan_for_defence ? TTT_TO_DEFEND : TTT_TO_WIN;
    const Recipe *recipe = recipe_for(game->start.board);
    if (!is_short_of(collection, recipe, aim)) return false;
    for (int moves = recipe->first_move; moves < game->position.count; moves++) {
        *puzzle = (ttt_puzzle){.match = *game, .task.aim = aim};
        ttt_match_rewind(&puzzle->match, moves, 0);
        if (collect(collection, within, scan, puzzle)) return true;
    }
    return false;
}

int collect_from_game(Collection *collection, ttt_board board, ttt_random *random,
                      ttt_puzzle found[PUZZLES_A_GAME]) {
    const Recipe *recipe = recipe_for(board);
    bool thorough = ttt_random_below(random, recipe->rarity) == 0;
    ttt_match game = play_game(recipe, thorough ? MOST_CARE : HASTY_CARE, random);
    ttt_within *within = new_prover();
    if (!within) return -1;
    int count =
        collect_one(collection, within, &game, thorough ? scan_for_win : scan_for_long_win, found);
    if (thorough) count += collect_one(collection, within, &game, scan_for_defence, found + count);
    free(within);
    return count;
}
