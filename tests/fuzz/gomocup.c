/* A manager's side of the Gomocup protocol, read through a pipe as the program reads it. */
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "core/format.h"
#include "engine/team.h"
#include "fuzz.h"
#include "gomocup/dialogue.h"
#include "gomocup/words.h"
#include "os/line_reader.h"

static int chosen;

/* Linked in the engine's place: it checks what the engine would be asked, and does not think. */
ttt_thought ttt_engine_move(const ttt_position *position, ttt_level level, ttt_budget budget) {
    int moves[TTT_MAX_CELLS];
    REQUIRE(ttt_board_is_valid(position->board) && level == TTT_BEST);
    REQUIRE(budget.time_ms > 0 && budget.threads >= 0 && budget.threads <= TTT_MOST_THREADS);
    REQUIRE(budget.table_bytes == 0 || budget.table_bytes >= 1024);
    REQUIRE(ttt_position_legal(position, moves) > 0);
    chosen = moves[0];
    return (ttt_thought){.move = chosen};
}

/* A cell that is free, or now and then a side. */
int ttt_engine_swap2(const ttt_position *position, ttt_level level, ttt_budget budget) {
    REQUIRE(ttt_has_openings(position->board) && position->marks <= TTT_SWAP2_MORE);
    REQUIRE(position->turn == (position->marks % 2 ? TTT_SECOND : TTT_FIRST));
    int cell = ttt_engine_move(position, level, budget).move;
    bool takes =
        position->marks == TTT_SWAP2_MORE || (position->marks == TTT_SWAP2_FIRST && cell > 0);
    return takes ? TTT_TAKE_FIRST + cell % 2 : cell;
}

/* Of several stones, this looks at the last. */
static bool is_move(const char *reply, const Stones *stones) {
    char move[16];
    int width = stones->board.width;
    return chosen != TTT_NO_CELL && stones->owners[chosen] == OWNER_BRAIN &&
           is_same_text(strchr(reply, ' ') ? strrchr(reply, ' ') + 1 : reply,
                        ttt_format(move, sizeof move, "%d,%d", chosen % width, chosen / width));
}

static bool is_refusal(const char *reply) {
    return (words_take(&reply, "ERROR") || words_take(&reply, "UNKNOWN")) && !words_ended(reply);
}

static bool is_well_formed(const char *reply, const Stones *stones) {
    return is_safe_to_show(reply) &&
           (is_same_text(reply, "OK") || is_same_text(reply, "SWAP") || is_refusal(reply) ||
            is_move(reply, stones) || strstr(reply, "name=\"") == reply);
}

/* Outside a list, all but these lines get exactly one reply. */
static bool may_be_silent(const char *line) {
    return words_ended(line) || words_take(&line, "INFO") || words_take(&line, "END") ||
           words_take(&line, "BOARD") || words_take(&line, "SWAP2BOARD");
}

static void check_line(Dialogue *dialogue, const char *line, Problem damage) {
    char replies[512] = "", *rest = replies;
    Stones before = dialogue->brain.stones, *after = &dialogue->brain.stones;
    bool in_list = dialogue->list.state != LIST_CLOSED, refused = true;
    chosen = TTT_NO_CELL;
    dialogue->out = fmemopen(replies, sizeof replies, "w");
    dialogue_hear(dialogue, line, damage);
    REQUIRE(fclose(dialogue->out) == 0);
    REQUIRE(!*replies || replies[strlen(replies) - 1] == '\n');
    int count = 0;
    for (; *rest; count++) {
        const char *reply = fuzz_cut(&rest, '\n');
        REQUIRE(is_well_formed(reply, after));
        refused = is_refusal(reply);
    }
    REQUIRE(count <= 1 + in_list);
    REQUIRE(count > 0 || in_list || may_be_silent(line));
    REQUIRE(count > 0 || !in_list || dialogue->list.state != LIST_CLOSED);
    if (refused) REQUIRE(memcmp(before.owners, after->owners, sizeof before.owners) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    int ends[2];
    if (size > PIPE_BUF) return 0; /* more might not fit, and nobody is reading yet */
    REQUIRE(pipe(ends) == 0 && write(ends[1], bytes, size) == (ssize_t)size);
    close(ends[1]);
    LineReader reader = {.descriptor = ends[0]};
    Dialogue dialogue = {0};
    for (LineStatus status; !dialogue.ended && (status = line_reader_next(&reader)) != LINE_END;) {
        REQUIRE(status == LINE_READ || (status == LINE_BAD && is_safe_to_show(reader.problem)));
        check_line(&dialogue, reader.text, status == LINE_BAD ? reader.problem : NULL);
    }
    close(ends[0]);
    return 0;
}
