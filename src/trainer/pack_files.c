#include "trainer/pack_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "coach/puzzles/packs.h"
#include "coach/puzzles/solving.h"
#include "core/notation.h"
#include "trainer/failure.h"
#include "trainer/puzzle_finder.h"

enum { MOST_PACK_BYTES = 1 << 20, AMPLE_MS = 3600000 };

static Collection collection;

static bool read_pack(ttt_board board, const char *path, FILE *file) {
    static uint8_t bytes[MOST_PACK_BYTES];
    size_t size = fread(bytes, 1, sizeof bytes, file);
    for (size_t at = 0; at < size; at += (size_t)ttt_puzzle_peek(bytes + at, size - at).size) {
        ttt_puzzle puzzle;
        if (!ttt_puzzle_decode(board, bytes + at, size - at, &puzzle))
            return fail(path, "it is not a pack of this game's puzzles");
        if (!collection_add(&collection, &puzzle)) return fail(path, strerror(ENOMEM));
    }
    return fseek(file, 0, SEEK_END) == 0 || fail(path, strerror(errno));
}

/* Each is written as it is found, so a run that is stopped loses nothing. */
static bool add_from_game(ttt_board board, const char *path, FILE *file, ttt_random *random) {
    ttt_puzzle found[PUZZLES_A_GAME];
    int count = collect_from_game(&collection, board, random, found);
    for (int i = 0; i < count; i++) {
        ttt_puzzle_code code;
        ttt_puzzle_encode(&found[i], &code);
        if (fwrite(code.bytes, code.size, 1, file) != 1 || fflush(file) != 0)
            return fail(path, strerror(errno));
    }
    return count >= 0 || fail(path, strerror(ENOMEM));
}

bool pack_extend(ttt_board board, const char *path, int games, ttt_random *random) {
    if (!has_puzzle_recipe(board)) return fail(ttt_board_name(board).text, "it has no puzzles");
    FILE *file = fopen(path, "a+b");
    if (!file) return fail(path, strerror(errno));
    bool sound = read_pack(board, path, file);
    int before = collection.count;
    for (int game = 0; sound && game < games; game++)
        sound = add_from_game(board, path, file, random);
    fclose(file);
    if (sound)
        printf("%d puzzles, of which %d are new\n", collection.count, collection.count - before);
    return sound;
}

static bool prove(const ttt_puzzle *puzzle) {
    ttt_within *within = ttt_within_new((ttt_budget){.time_ms = AMPLE_MS});
    bool holds = within && ttt_puzzle_holds(within, puzzle);
    free(within);
    return holds || fail(ttt_puzzle_id(puzzle).text, "it could not be proved");
}

bool packs_prove(void) {
    bool all = true;
    for (int pack = 0; pack < TTT_PACKS; pack++) {
        ttt_board board = ttt_pack_board(pack);
        int count = ttt_pack_size(board), proved = 0;
        for (int number = 1; number <= count; number++) {
            ttt_puzzle puzzle = ttt_pack_puzzle(board, number);
            proved += puzzle.number && prove(&puzzle);
        }
        printf("%s: %d of %d proved\n", ttt_board_name(board).text, proved, count);
        all &= proved == count;
    }
    return all;
}
