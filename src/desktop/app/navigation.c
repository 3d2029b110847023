#include "desktop/app/navigation.h"

#include "desktop/app/list.h"
#include "desktop/app/local_game.h"
#include "desktop/online/session.h"

static void arrive(App *app, PageState place) {
    Page left = app->place.page;
    app->place = place;
    app->browser.loaded = false;
    app_dismiss_notice(app);
    online_follow_page(app, left);
    browse_ask(app);
}

static void go_on_to(App *app, Page page) {
    if (app->depth < MOST_OPEN_PAGES) app->back_stack[app->depth++] = app->place;
    arrive(app, (PageState){.page = page});
}

void navigation_back(App *app) {
    arrive(app, app->depth > 0 ? app->back_stack[--app->depth] : (PageState){.page = PAGE_PLAY});
}

bool navigation_has_open(const App *app, Page page) {
    for (int i = 0; i < app->depth; i++)
        if (app->back_stack[i].page == page) return true;
    return app->place.page == page;
}

void navigation_close_all(App *app) {
    app->depth = 0;
    navigation_back(app);
}

const ttt_table *navigation_game(const App *app) {
    if (app->place.page == PAGE_REVIEW) return &app->review.table;
    if (app->place.page != PAGE_GAMES) return &app->table;
    return browse_has_selection(app) ? &app->browser.listing.games[app->place.selected].table
                                     : NULL;
}

void navigation_open_review(App *app, const ttt_table *game) {
    Review *review = &app->review;
    /* Coming back to the same moves keeps the analysis that was done. */
    if (!ttt_match_same_moves(&review->table.match, &game->match)) {
        review->serial++;
        ttt_review_start(&review->analysis, &game->match);
    }
    review->table = *game;
    review->analysis.match = game->match;
    review->shown = game->match.position.count;
    go_on_to(app, PAGE_REVIEW);
}

void navigation_open(App *app, Page page) {
    const ttt_table *game = navigation_game(app);
    if (page == PAGE_REVIEW) {
        if (app->place.page == PAGE_PLAY && app_refused(app, play_can_review(app))) return;
        if (game) navigation_open_review(app, game);
        return;
    }
    if (page == PAGE_NEW_GAME) new_game_open(&app->new_game, &app->table);
    if (page == PAGE_ONLINE) online_prepare(app);
    if (browse_prepare(app, page)) go_on_to(app, page);
}
