/* The computer's moves, and hints. */
#include "coach/hint.h"
#include "core/levels.h"
#include "os/i18n.h"
#include "wasm/answer.h"
#include "wasm/calls.h"
#include "wasm/saved_table.h"

const char *engine_move(const char *saved, int level, unsigned seed, int time_ms, unsigned nodes) {
    ttt_table table;
    if (!saved_table_read(saved, &table) || level < 0 || level >= TTT_LEVELS) return NO_ANSWER;
    ttt_budget budget = {
        .seed = ttt_random_next(&(ttt_random){seed}), .time_ms = time_ms, .nodes = nodes};
    ttt_thought thought = ttt_engine_move(&table.match.position, (ttt_level)level, budget);
    char *at = put_number(KEY(answer_begin(), "move"), thought.move);
    return answer_end(put_number(KEY(at, "nodes"), (int64_t)thought.nodes));
}

const char *engine_hint(const char *saved, bool flipped) {
    ttt_table table;
    if (!saved_table_read(saved, &table) || ttt_table_can_hint(&table)) return NO_ANSWER;
    ttt_hint hint = ttt_hint_for(&table.match.position, ttt_table_budget(&table));
    char *at = put_number(KEY(answer_begin(), "suggested"), hint.move);
    at = put_text(KEY(at, "reason"), ttt_hint_text(&hint, flipped, i18n_text).text);
    return answer_end(put_diagram(KEY(at, "diagram"), &table, &hint.diagram));
}
