#include "trainer/transcript.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/notation.h"

static const char BLANKS[] = " \t\r\n";

void transcript_print(const Transcript *game) {
    printf("%s", ttt_board_name(game->board).text);
    for (const Step *step = game->steps; step < game->steps + game->count; step++) {
        printf(" %s", ttt_square_name(game->board, step->played).text);
        if (step->searched)
            printf(":%s:%d", ttt_square_name(game->board, step->best).text, step->score);
    }
    puts(game->won ? " won" : " drawn");
}

static bool take_square(const ttt_position *position, const char **text, int *cell) {
    size_t length = strcspn(*text, ":");
    bool found = ttt_square_parse(position->board, *text, length, cell) == TTT_SQUARE_FOUND;
    *text += length + ((*text)[length] == ':');
    return found && ttt_position_can_play(position, *cell) == TTT_ALLOWED;
}

static bool read_step(const ttt_position *position, const char *word, Step *step) {
    *step = (Step){0};
    if (!take_square(position, &word, &step->played)) return false;
    if (!*word) return true;
    if (!take_square(position, &word, &step->best)) return false;
    char *end = NULL;
    step->score = (int)strtol(word, &end, 10);
    step->searched = true;
    return end != word && !*end;
}

const char *transcript_read(Transcript *game, char *line) {
    const char *word = strtok(line, BLANKS);
    game->count = 0;
    if (!word) return NULL;
    if (!ttt_board_parse(word, &game->board)) return "it does not start with a board";
    ttt_position position = ttt_position_new(game->board);
    while ((word = strtok(NULL, BLANKS))) {
        game->won = ttt_is_word(word, "won");
        if (game->won || ttt_is_word(word, "drawn")) return NULL;
        Step step;
        if (game->count == TTT_MAX_CELLS || !read_step(&position, word, &step))
            return "a move is unreadable or illegal";
        game->steps[game->count++] = step;
        ttt_position_play(&position, step.played);
    }
    return "the game has no result";
}
