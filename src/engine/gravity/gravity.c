#include "engine/gravity/gravity.h"

#include "engine/gravity/book.h"
#include "engine/gravity/pairing.h"
#include "engine/thought.h"

enum {
    MIRRORED_PLIES = 28,  /* nearer the end, a position's mirror image is seldom met */
    RECALLING_PLIES = 10, /* and asking the table about every move first costs more than it saves */
};

/* What makes a move worth trying early. These gave the least work on random positions. */
enum {
    FOR_THREAT = 16,    /* that is not right above one of the opponent's */
    FOR_DUE_THREAT = 8, /* more, on a cell that pairing would give this side */
    FOR_TWO_IN_COLUMN = 8,
    FOR_DUE_CELL = 3,
    FOR_CENTRE = 3,    /* for each column nearer to it */
    FOR_SPOILING = -8, /* its own threat, by filling the cell below */
};

typedef struct {
    ttt_frame frame;
    ttt_facts *facts;
    bool to_the_end;            /* of the game */
    uint8_t inwards[WORD_BITS]; /* the columns between each cell and the nearer side */
} Search;

/* A position whose side to move cannot win at once. */
typedef struct {
    ttt_marks marks;
    uint64_t threats; /* the cells on which its opponent would win */
    uint64_t safe;    /* the moves after which that cannot happen at once */
    uint64_t key;
    int promise; /* of the move that led here */
} Node;

typedef enum { UNKNOWN, ATTACK_FAILS, ATTACK_WINS } Verdict;

static inline Node node_of(const ttt_frame *frame, ttt_marks marks) {
    uint64_t threats = winning_cells(frame, marks.own ^ marks.all, marks.all);
    uint64_t moves = playable(frame, marks), blocks = moves & threats;
    uint64_t safe = blocks & (blocks - 1) ? 0 : (blocks ? blocks : moves) & ~(threats >> 1);
    return (Node){.marks = marks, .threats = threats, .safe = safe};
}

static inline uint64_t key_of(const Search *search, ttt_marks marks, bool attacking, int plies) {
    uint64_t code = code_of(marks);
    uint64_t mirror = plies > MIRRORED_PLIES ? mirrored(&search->frame, code) : code;
    return key_with(attacking ? key_with(0, 1) : 0, mirror < code ? mirror : code);
}

static inline int count_of(uint64_t cells) {
    int count = 0;
    for (; cells; cells &= cells - 1) count++;
    return count;
}

static inline int promise_of(const Search *search, const Node *node, const Node *next) {
    const ttt_frame *frame = &search->frame;
    uint64_t move = node->marks.all ^ next->marks.all,
             threats = next->threats & ~(node->threats << 1);
    uint64_t due =
        __builtin_parityll(frame->cells ^ node->marks.all) ? ~frame->lower : frame->lower;
    return FOR_THREAT * count_of(threats) + FOR_DUE_THREAT * count_of(threats & due) +
           FOR_TWO_IN_COLUMN * ((threats & next->threats >> 1) != 0) +
           FOR_DUE_CELL * ((move & due) != 0) +
           FOR_CENTRE * search->inwards[__builtin_ctzll(move)] +
           FOR_SPOILING * ((next->threats & move << 1) != 0);
}

/* What is known without a search, or the table. */
static inline Verdict glance(const Search *search, const Node *node, bool attacking, int plies) {
    if (plies < 2 + attacking) return ATTACK_FAILS;
    if (!node->safe) return attacking ? ATTACK_FAILS : ATTACK_WINS;
    if (node->safe & node->threats || !(attacking || search->to_the_end)) return UNKNOWN;
    ttt_pairing pairing = pairing_of(&search->frame, node->marks, node->threats);
    if (attacking) return pairing == PAIRING_FAILS ? UNKNOWN : ATTACK_FAILS;
    return pairing == PAIRING_WINS ? ATTACK_WINS : UNKNOWN;
}

/* Lists the positions that need a search, the most promising first. Returns -1 if a glance shows a
 * move that does what the side to move wants. */
static inline int list_next(const Search *search, const Node *node, bool attacking, int plies,
                            Node *listed) {
    int count = 0;
    for (uint64_t moves = node->safe; moves; moves &= moves - 1) {
        Node next = node_of(&search->frame, marks_after(node->marks, moves & -moves));
        Verdict verdict = glance(search, &next, !attacking, plies - 1);
        if (verdict == (attacking ? ATTACK_WINS : ATTACK_FAILS)) return -1;
        if (verdict != UNKNOWN) continue;
        next.key = key_of(search, next.marks, !attacking, plies - 1);
        facts_prefetch(search->facts, next.key);
        next.promise = promise_of(search, node, &next);
        int at = count++;
        for (; at > 0 && listed[at - 1].promise < next.promise; at--) listed[at] = listed[at - 1];
        listed[at] = next;
    }
    return count;
}

static bool attacker_wins(const Search *search, const Node *node, bool attacking, int plies) {
    bool wins = false;
    if (facts_recall(search->facts, node->key, plies, &wins)) return wins;
    if (!effort_spend(search->facts->effort)) return false;
    uint64_t began = search->facts->effort->nodes;
    Node next[TTT_MAX_SIDE];
    int count = list_next(search, node, attacking, plies, next);
    bool succeeds = count < 0;
    for (int i = 1; i < count && !succeeds && plies > RECALLING_PLIES; i++)
        succeeds = facts_recall(search->facts, next[i].key, plies - 1, &wins) && wins == attacking;
    for (int i = 0; i < count && !succeeds; i++)
        succeeds = attacker_wins(search, &next[i], !attacking, plies - 1) == attacking;
    facts_keep(search->facts, node->key, plies, succeeds == attacking, began);
    return succeeds == attacking;
}

static Search search_on(ttt_board board, ttt_facts *facts) {
    Search search = {.frame = frame_of(board), .facts = facts};
    for (int column = 0; column < board.width; column++)
        for (int row = 0; row < board.height; row++)
            search.inwards[column * search.frame.stride + row] =
                (uint8_t)ttt_min(column, board.width - 1 - column);
    return search;
}

static bool wins_at_once(const ttt_frame *frame, ttt_marks marks) {
    return winning_cells(frame, marks.own, marks.all) & playable(frame, marks);
}

static bool search_by_bits(ttt_lookahead *lookahead, const ttt_position *position, ttt_side side,
                           int plies) {
    Search search = search_on(position->board, &lookahead->facts);
    search.to_the_end = plies == ttt_position_moves_left(position);
    Node node = node_of(&search.frame, marks_of(position));
    bool attacking = position->turn == side;
    if (wins_at_once(&search.frame, node.marks)) return attacking;
    Verdict verdict = glance(&search, &node, attacking, plies);
    if (verdict != UNKNOWN) return verdict == ATTACK_WINS;
    node.key = key_of(&search, node.marks, attacking, plies);
    return attacker_wins(&search, &node, attacking, plies);
}

/* Equal moves go by their cells, so the order owes nothing to chance. */
static void order_moves(const ttt_position *position, ttt_candidates *candidates) {
    Search search = search_on(position->board, NULL);
    Node node = node_of(&search.frame, marks_of(position));
    int *moves = candidates->moves, ranks[TTT_MAX_SIDE];
    for (int i = 0; i < candidates->count; i++) {
        int move = moves[i], at = i;
        Node next =
            node_of(&search.frame,
                    marks_after(node.marks, bit_at(position->board, move % position->board.width,
                                                   move / position->board.width)));
        int rank = promise_of(&search, &node, &next) * TTT_MAX_CELLS + move;
        for (; at > 0 && ranks[at - 1] < rank; at--) {
            ranks[at] = ranks[at - 1];
            moves[at] = moves[at - 1];
        }
        ranks[at] = rank;
        moves[at] = move;
    }
}

ttt_exact_player ttt_gravity_search_for(ttt_board board) {
    return fits_a_word(board) ? (ttt_exact_player){search_by_bits, order_moves}
                              : (ttt_exact_player){.search = ttt_search_by_rules};
}

ttt_thought ttt_gravity_move(const ttt_position *position, ttt_grade grade, ttt_budget budget,
                             const ttt_limit *limit) {
    int move = grade == GRADE_FULL && !budget.nodes ? ttt_book_move(position) : TTT_NO_CELL;
    if (move != TTT_NO_CELL && !ttt_is_barred(&budget, move))
        return (ttt_thought){move, TTT_PROVED_WIN,
                             .expectation = ttt_proved_expectation(TTT_PROVED_WIN)};
    return ttt_generic_move(position, ttt_gravity_search_for(position->board), grade, budget,
                            limit);
}
