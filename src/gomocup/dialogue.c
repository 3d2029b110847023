#include "gomocup/dialogue.h"

#include <inttypes.h>

#include "gomocup/words.h"

enum { MOST_NUMBERS = 2 };

static const char NOT_STARTED[] = "there is no board yet: send START first";

/* A command either writes its reply or returns a problem. */
typedef struct {
    const char *name;
    Problem (*run)(Dialogue *dialogue, const int64_t *numbers);
    int numbers;
    bool needs_board;
} Command;

static Problem confirm(Dialogue *dialogue, Problem problem) {
    if (!problem) fputs("OK\n", dialogue->out);
    return problem;
}

static Problem move_among(Dialogue *dialogue, Stones stones) {
    int cell = TTT_NO_CELL, width = stones.board.width;
    Problem problem = brain_move(&dialogue->brain, stones, &cell);
    if (!problem) fprintf(dialogue->out, "%d,%d\n", cell % width, cell / width);
    return problem;
}

static Problem start(Dialogue *dialogue, const int64_t *size) {
    return confirm(dialogue, brain_start(&dialogue->brain, *size, *size));
}

static Problem start_rectangle(Dialogue *dialogue, const int64_t *sides) {
    return confirm(dialogue, brain_start(&dialogue->brain, sides[0], sides[1]));
}

static Problem restart(Dialogue *dialogue, const int64_t *none) {
    (void)none;
    ttt_board board = dialogue->brain.stones.board;
    return confirm(dialogue, brain_start(&dialogue->brain, board.width, board.height));
}

static Problem begin(Dialogue *dialogue, const int64_t *none) {
    (void)none;
    if (stones_count(&dialogue->brain.stones) > 0) return "BEGIN needs an empty board";
    return move_among(dialogue, dialogue->brain.stones);
}

static Problem turn(Dialogue *dialogue, const int64_t *square) {
    Stones stones = dialogue->brain.stones;
    Problem problem = stones_put(&stones, square[0], square[1], OWNER_OPPONENT);
    return problem ? problem : move_among(dialogue, stones);
}

static Problem take_back(Dialogue *dialogue, const int64_t *square) {
    return confirm(dialogue, stones_remove(&dialogue->brain.stones, square[0], square[1]));
}

static Problem open_list(Dialogue *dialogue, const int64_t *none) {
    (void)none;
    dialogue->list =
        (StoneList){.state = LIST_BOARD, .stones = {.board = dialogue->brain.stones.board}};
    return NULL;
}

static Problem open_swap2(Dialogue *dialogue, const int64_t *none) {
    open_list(dialogue, none);
    dialogue->list.state = LIST_SWAP2;
    return NULL;
}

static Problem swap2_among(Dialogue *dialogue, Stones stones) {
    Added added = {0};
    Problem problem = brain_swap2(&dialogue->brain, stones, &added);
    if (problem) return problem;
    for (int i = 0, width = stones.board.width; i < added.count; i++)
        fprintf(dialogue->out, "%s%d,%d", i ? " " : "", added.cells[i] % width,
                added.cells[i] / width);
    fputs(added.count ? "\n" : "SWAP\n", dialogue->out);
    return NULL;
}

static Problem about(Dialogue *dialogue, const int64_t *none) {
    (void)none;
    fputs("name=\"" PROGRAM "\", version=\"" TTT_VERSION "\"\n", dialogue->out);
    return NULL;
}

static const Command COMMANDS[] = {
    {"START", start, 1, false},
    {"RECTSTART", start_rectangle, 2, false},
    {"RESTART", restart, 0, true},
    {"BEGIN", begin, 0, true},
    {"TURN", turn, 2, true},
    {"TAKEBACK", take_back, 2, true},
    {"BOARD", open_list, 0, false}, /* its one reply waits for DONE, even without a board */
    {"SWAP2BOARD", open_swap2, 0, false},
    {"ABOUT", about, 0, false},
};

static const Command *take_command(const char **line) {
    for (int i = 0; i < TTT_COUNT(COMMANDS); i++)
        if (words_take(line, COMMANDS[i].name)) return &COMMANDS[i];
    return NULL;
}

static Problem obey(Dialogue *dialogue, const Command *command, const char *rest) {
    static const Problem EXPECTED[MOST_NUMBERS + 1] = {
        "expected nothing after the command",
        "expected a whole number after the command",
        "expected two whole numbers after the command, as in 7,8",
    };
    int64_t numbers[MOST_NUMBERS] = {0};
    bool readable =
        command->numbers > 0 ? words_numbers(rest, numbers, command->numbers) : words_ended(rest);
    if (!readable) return EXPECTED[command->numbers];
    if (command->needs_board && !dialogue->brain.started) return NOT_STARTED;
    return command->run(dialogue, numbers);
}

static void report(Dialogue *dialogue, Problem problem) {
    if (problem) fprintf(dialogue->out, "ERROR %s\n", problem);
}

static Problem add_stone(Stones *stones, const char *line) {
    int64_t fields[3] = {0};
    if (!words_numbers(line, fields, TTT_COUNT(fields))) return "expected X,Y,OWNER";
    if (fields[2] != OWNER_BRAIN && fields[2] != OWNER_OPPONENT) return "the owner must be 1 or 2";
    return stones_put(stones, fields[0], fields[1], (Owner)fields[2]);
}

/* They come in order, Black's first. */
static Problem add_swap2_stone(Stones *stones, const char *line) {
    int64_t fields[2] = {0};
    if (!words_numbers(line, fields, TTT_COUNT(fields))) return "expected X,Y";
    return stones_put(stones, fields[0], fields[1],
                      stones_count(stones) % 2 ? OWNER_OPPONENT : OWNER_BRAIN);
}

static void answer_board(Dialogue *dialogue) {
    const StoneList *list = &dialogue->list;
    if (!dialogue->brain.started)
        report(dialogue, NOT_STARTED);
    else if (list->problem)
        fprintf(dialogue->out, "ERROR stone %" PRIu64 ": %s\n", list->lines, list->problem);
    else
        report(dialogue,
               (list->state == LIST_SWAP2 ? swap2_among : move_among)(dialogue, list->stones));
}

static void hear_in_list(Dialogue *dialogue, const char *line, Problem damage) {
    StoneList *list = &dialogue->list;
    if (words_take(&line, "DONE")) {
        answer_board(dialogue);
        list->state = LIST_CLOSED;
    } else if (!list->problem) {
        list->lines++;
        list->problem =
            damage ? "the line is too long or not text"
                   : (list->state == LIST_SWAP2 ? add_swap2_stone : add_stone)(&list->stones, line);
    }
}

/* A command ends an open list, so that a missing DONE cannot swallow the rest of the match. */
static void hear_command(Dialogue *dialogue, const Command *command, const char *rest,
                         Problem damage) {
    if (dialogue->list.state == LIST_BOARD) report(dialogue, "BOARD was not ended by DONE");
    if (dialogue->list.state == LIST_SWAP2) report(dialogue, "SWAP2BOARD was not ended by DONE");
    dialogue->list.state = LIST_CLOSED;
    report(dialogue, damage ? damage : obey(dialogue, command, rest));
}

bool dialogue_is_end(const char *line) {
    return words_take(&line, "END");
}

void dialogue_hear(Dialogue *dialogue, const char *line, Problem damage) {
    const Command *command = take_command(&line);
    if (command)
        hear_command(dialogue, command, line, damage);
    else if (dialogue_is_end(line))
        dialogue->ended = true;
    else if (words_take(&line, "INFO"))
        terms_read(&dialogue->brain.terms, line, !damage);
    else if (!damage && words_ended(line))
        return;
    else if (dialogue->list.state != LIST_CLOSED)
        hear_in_list(dialogue, line, damage);
    else if (damage)
        report(dialogue, damage);
    else
        fputs("UNKNOWN no such command\n", dialogue->out);
}
