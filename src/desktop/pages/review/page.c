#include "desktop/pages/review/page.h"

#include "desktop/app/local_game.h"
#include "desktop/pages/review/view.h"

enum { MS_A_POSITION = 200 };

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)app, (void)page;
    Review *review = state;
    if (!subject.game) return false;
    const ttt_match *match = &subject.game->match;
    /* Coming back to the same moves keeps the analysis that was done. */
    if (!ttt_match_same_moves(&review->table.match, match)) {
        review->serial++;
        ttt_review_start(&review->analysis, match);
    }
    review->table = *subject.game;
    review->analysis.match = *match;
    review->shown = match->position.count;
    return true;
}

static void show_moves(Review *review, int count) {
    review->shown = ttt_clamp(count, 0, review->table.match.position.count);
}

static void update(App *app, void *state, Message message) {
    Review *review = state;
    switch (message.kind) {
    case MSG_REVIEW_GO: show_moves(review, message.value); break;
    case MSG_REVIEW_STEP: show_moves(review, review->shown + message.value); break;
    case MSG_PLAY_ON:
        ttt_table_play_on(&app->table, &review->table, review->shown, app->now);
        local_game_show(app);
        break;
    default: break;
    }
}

static Job job(const App *app, const void *state) {
    (void)app;
    const Review *review = state;
    int count = review->analysis.pending - 1;
    if (count < 0) return (Job){0};
    return (Job){{JOB_REVIEW, review->serial, count},
                 ttt_match_position_at(&review->analysis.match, count),
                 TTT_BEST,
                 {.seed = count, .time_ms = MS_A_POSITION}};
}

static void receive(App *app, void *state, Arrival arrival) {
    (void)app;
    if (arrival.answer) ttt_review_record(&((Review *)state)->analysis, arrival.answer->thought);
}

static Message keys(const App *app, Key key) {
    static const Shortcut KEYS[] = {
        {KEY_LEFT, HELD_NONE, {MSG_REVIEW_STEP, -1}},
        {KEY_RIGHT, HELD_NONE, {MSG_REVIEW_STEP, 1}},
        {KEY_HOME, HELD_NONE, {MSG_REVIEW_GO, 0}},
        {KEY_END, HELD_NONE, {MSG_REVIEW_GO, TTT_MAX_MOVES}},
        {0},
    };
    (void)app;
    return key_find(KEYS, key);
}

static Subject subject(const App *app, const void *state) {
    (void)app;
    return (Subject){.game = &((const Review *)state)->table};
}

const PageType REVIEW_PAGE = {.enter = enter,
                              .update = update,
                              .build = build_review,
                              .receive = receive,
                              .keys = keys,
                              .job = job,
                              .subject = subject,
                              .has_records = true};
