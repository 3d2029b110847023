#include "desktop/pages/review/page.h"

#include "desktop/app/feedback.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/pages/review/view.h"
#include "desktop/widgets/board_keys.h"
#include "os/i18n.h"
#include "os/system.h"

/* To delete more than this takes a second press. */
enum { FEW_MOVES = 2 };

static void save_if_changed(App *app, Review *review) {
    if (!review->unsaved || !review->loaded) return;
    ttt_study_code code = ttt_study_encode(&review->cursor.study);
    if (app_refused(app, code.bytes ? TTT_ALLOWED : TTT_NO_MEMORY)) return;
    DiskTask *task = app_disk_task(app, DISK_SAVE_STUDY);
    task->table = review->cursor.game;
    task->study = code;
    review->unsaved = false;
}

static void follow_cursor(App *app, Review *review) {
    review->board = cursor_table(&review->cursor);
    review->comment_from = 0;
    review->shows_win = false;
    feedback_settle_marks(review->placed_at, app->now);
    findings_follow(&review->findings, &review->cursor);
    save_if_changed(app, review);
}

static void take_study(App *app, Review *review, ttt_study_code code) {
    Cursor *cursor = &review->cursor;
    if (!ttt_study_merge(&cursor->study, &cursor->game.match.start, code))
        app_notify(app, "%s", _("Some of this game's variations cannot be read"));
    cursor_go(cursor, cursor->nodes[cursor->shown]);
}

static ttt_table empty_analysis(const ttt_setup *setup) {
    ttt_table table = ttt_table_new(setup, 0);
    for (ttt_seat *seat = table.seats; seat < table.seats + TTT_SEATS; seat++) {
        seat->name[0] = '\0';
        seat->computer = false;
    }
    table.notes = TTT_ANALYSIS;
    return table;
}

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)page;
    Review *review = state;
    if (!subject.game && !subject.setup) return false;
    ttt_table game = subject.game ? *subject.game : empty_analysis(subject.setup);
    if (!subject.game && subject.position) ttt_match_start_from(&game.match, subject.position);
    game.match.swapping = false;         /* here its stones are only moves */
    game.random.state = os_fresh_seed(); /* by which the store knows a new analysis */
    if (app_refused(app, cursor_start(&review->cursor, &game) ? TTT_ALLOWED : TTT_NO_MEMORY))
        return false;
    if (subject.in_play && !ttt_match_is_over(&game.match)) app->table.notes |= TTT_HINTED;
    take_study(app, review, subject.study);
    review->tab = TAB_VERDICT;
    review->leads = ttt_match_is_over(&game.match) && !(game.notes & TTT_ANALYSIS);
    review->loaded = false;
    review->unsaved = !subject.game && !ttt_match_is_blank(&game.match);
    DiskTask *task = app_disk_task(app, DISK_LOAD_STUDY);
    task->table = game;
    task->query.serial = ++review->serial;
    review->findings.in_variation = false;
    follow_cursor(app, review);
    return true;
}

/* Adds moves after the place in sight, and goes to the first. */
static void try_moves(App *app, Review *review, const ttt_move *moves, int count) {
    Cursor *cursor = &review->cursor;
    int node = cursor->nodes[cursor->shown], first = TTT_NO_NODE, known = cursor->study.count;
    for (int i = 0; i < count && node != TTT_NO_NODE; i++) {
        node = ttt_study_add(&cursor->study, node, moves[i]);
        if (i == 0) first = node;
    }
    review->unsaved |= cursor->study.count > known;
    if (first != TTT_NO_NODE) cursor_go(cursor, first);
    if (node == TTT_NO_NODE)
        app_notify(app, _("A game's variations can hold %d moves. Delete some first"),
                   TTT_STUDY_MOST_MOVES);
}

static void place(App *app, Review *review, int cell) {
    ttt_position before = review->board.match.position;
    if (feedback_refused(app, &before, cell, ttt_position_can_play(&before, cell))) return;
    app_dismiss_notice(app);
    try_moves(app, review, &(ttt_move){(ttt_move)cell}, 1);
    follow_cursor(app, review);
    const ttt_match *match = &review->board.match;
    feedback_note_new_marks(review->placed_at, &before, &match->position, app->now);
    feedback_sound_change(app, match, match->position.count - before.count, TTT_NO_SEAT);
}

static bool is_much(const ttt_study *study, int node) {
    for (int count = 0, depth = 1; count == 0 || depth > 1; count++) {
        if (count == FEW_MOVES || study->nodes[node].comment) return true;
        node = ttt_study_walk(study, node, &depth);
    }
    return false;
}

static void delete_move(App *app, Review *review) {
    Cursor *cursor = &review->cursor;
    const char *refusal = cursor_why_not_delete(cursor);
    int node = cursor->nodes[cursor->shown];
    if (refusal) app_notify(app, "%s", _(refusal));
    if (refusal || (is_much(&cursor->study, node) &&
                    app_warned(app, MSG_DELETE_MOVE,
                               _("Press again to delete this move and all that follows it"))))
        return;
    app_dismiss_notice(app);
    ttt_study_remove(&cursor->study, node);
    cursor_go(cursor, cursor->study.nodes[node].parent);
    review->unsaved = true;
}

/* `person` is the side to play against Best, or nobody for the game's own players. */
static void play_from(App *app, const Review *review, int count, ttt_side person) {
    ttt_table game = review->cursor.game;
    game.match = review->cursor.line;
    if (person) ttt_table_face_best(&game, person);
    Practice practice = {.from = count, .instead_of = TTT_NO_CELL, .better = TTT_NO_CELL};
    if (count < review->cursor.shown) {
        practice.instead_of = game.match.moves[count];
        practice.better = review->findings.verdict.better;
    }
    local_game_play_on(app, game, practice);
}

static ttt_side side_to_take(const Review *review) {
    ttt_side turn = review->board.match.position.turn;
    ttt_thought thought;
    bool lost = findings_thought(&review->findings, &thought) && thought.value == TTT_PROVED_LOSS;
    return lost ? ttt_other_side(turn) : turn;
}

/* Says whether the message is one that moves the cursor. */
static bool move_cursor(App *app, Review *review, Message message) {
    Cursor *cursor = &review->cursor;
    const ttt_sequence *win = &review->findings.winning_line;
    switch (message.kind) {
    case MSG_REVIEW_GO: cursor_show(cursor, message.value); break;
    case MSG_TURN:
    case MSG_REVIEW_STEP:
        if (message.value != 0) cursor_step(cursor, message.value);
        break;
    case MSG_GO_TO_NODE: cursor_go(cursor, message.value); break;
    case MSG_SWITCH_VARIATION: cursor_switch(cursor, message.value); break;
    case MSG_STEP_THROUGH_WIN: try_moves(app, review, win->moves, win->count); break;
    case MSG_DELETE_MOVE: delete_move(app, review); break;
    case MSG_NEXT_MISTAKE: {
        int move = ttt_next_fault(findings_review(&review->findings), cursor->shown);
        cursor_show(cursor, move ? move : cursor->shown);
        break;
    }
    default: return false;
    }
    return true;
}

static void update(App *app, void *state, Message message) {
    Review *review = state;
    int shown = review->cursor.shown;
    review->leads &= message.kind == MSG_TICK;
    switch (message.kind) {
    case MSG_PLACE: place(app, review, message.value); break;
    case MSG_SHOW_WIN: review->shows_win = true; break;
    case MSG_TAB: review->tab = (Tab)message.value; break;
    case MSG_READ_COMMENT: review->comment_from = message.value; break;
    case MSG_PLAY_ON: play_from(app, review, shown, TTT_NOBODY); break;
    case MSG_PLAY_BEST: play_from(app, review, shown, side_to_take(review)); break;
    case MSG_TRY_AGAIN:
        play_from(app, review, shown - 1, ttt_match_side_at(&review->cursor.line, shown - 1));
        break;
    case MSG_COPY_POSITION:
        record_write_line(&review->board.match, app->effects.copy);
        app_notify(app, "%s", _("The position was copied as text"));
        break;
    default:
        if (move_cursor(app, review, message)) follow_cursor(app, review);
    }
}

static Job job(const App *app, const void *state) {
    (void)app;
    return findings_job(&((const Review *)state)->findings);
}

static void lead_to_key_move(App *app, Review *review) {
    int move = ttt_key_move(&review->findings.game, ttt_table_own_seat(&review->cursor.game));
    if (!review->leads || !move || move == review->cursor.shown) return;
    cursor_show(&review->cursor, move);
    follow_cursor(app, review);
}

static void receive(App *app, void *state, Arrival arrival) {
    Review *review = state;
    const DiskTask *task = arrival.disk ? &arrival.disk->task : NULL;
    if (arrival.answer) {
        findings_take(&review->findings, arrival.answer);
        lead_to_key_move(app, review);
    }
    if (!task || task->kind != DISK_LOAD_STUDY || task->query.serial != review->serial) return;
    take_study(app, review, task->study);
    review->loaded = true;
    follow_cursor(app, review);
}

static Message keys(const App *app, Key key) {
    static const Shortcut KEYS[] = {
        {KEY_LEFT, HELD_NONE, {MSG_REVIEW_STEP, -1}},
        {KEY_RIGHT, HELD_NONE, {MSG_REVIEW_STEP, 1}},
        {KEY_UP, HELD_NONE, {MSG_SWITCH_VARIATION, -1}},
        {KEY_DOWN, HELD_NONE, {MSG_SWITCH_VARIATION, 1}},
        {KEY_HOME, HELD_NONE, {MSG_REVIEW_GO, 0}},
        {KEY_END, HELD_NONE, {MSG_REVIEW_GO, TTT_MAX_MOVES}},
        {KEY_DELETE, HELD_NONE, {MSG_DELETE_MOVE, 0}},
        {'n', HELD_NONE, {MSG_NEXT_MISTAKE, 0}},
        {'c', HELD_CTRL_SHIFT, {MSG_COPY_POSITION, 0}},
        {0},
    };
    int cell =
        cell_for_key(navigation_subject(app).position, app->settings.rows_from_bottom, key.code);
    return cell == TTT_NO_CELL || key.ctrl ? key_find(KEYS, key) : (Message){MSG_PLACE, cell};
}

static Subject subject(const App *app, const void *state) {
    (void)app;
    const Review *review = state;
    return (Subject){.game = &review->cursor.game, .position = &review->board.match.position};
}

static void stop(void *state) {
    ttt_study_free(&((Review *)state)->cursor.study);
}

const PageType REVIEW_PAGE = {.enter = enter,
                              .update = update,
                              .build = build_review,
                              .receive = receive,
                              .keys = keys,
                              .job = job,
                              .subject = subject,
                              .stop = stop,
                              .has_records = true};
