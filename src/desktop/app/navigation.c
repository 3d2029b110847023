#include "desktop/app/navigation.h"

void navigation_refresh(App *app) {
    const PageRow *row = app_page(app);
    app->list.serial++;
    if (row->type->ask) row->type->ask(app, row->state);
}

void navigation_deliver(App *app, Arrival arrival) {
    const PageRow *row = app_page(app);
    if (row->type->receive) row->type->receive(app, row->state, arrival);
}

Subject navigation_subject(const App *app) {
    const PageRow *row = app_page(app);
    return row->type->subject ? row->type->subject(app, row->state) : (Subject){0};
}

static void arrive(App *app, PageState place) {
    const PageType *type = app_page(app)->type;
    Page left = app->place.page;
    app->place = place;
    app->list.loaded = false;
    app_dismiss_notice(app);
    if (type->leave) type->leave(app, left);
    navigation_refresh(app);
}

/* How many pages lie under this one; -1 if it is not open. */
static int depth_of(const App *app, Page page) {
    for (int i = 0; i < app->depth; i++)
        if (app->back_stack[i].page == page) return i;
    return app->place.page == page ? app->depth : -1;
}

static void go_back_to(App *app, int depth) {
    if (depth == app->depth) return;
    app->depth = depth;
    arrive(app, app->back_stack[depth]);
}

bool navigation_has_open(const App *app, Page page) {
    return depth_of(app, page) >= 0;
}

void navigation_back(App *app) {
    go_back_to(app, ttt_max(app->depth - 1, 0));
}

void navigation_close_all(App *app) {
    go_back_to(app, 0);
}

void navigation_open_about(App *app, Page page, Subject subject) {
    const PageRow *row = &app->pages[page];
    if (row->type->enter && !row->type->enter(app, row->state, page, subject)) return;
    if (navigation_has_open(app, page)) {
        go_back_to(app, depth_of(app, page));
        return;
    }
    app->back_stack[app->depth++] = app->place;
    arrive(app, (PageState){.page = page});
}

void navigation_open(App *app, Page page) {
    if (navigation_has_open(app, page))
        go_back_to(app, depth_of(app, page));
    else
        navigation_open_about(app, page, navigation_subject(app));
}

void navigation_go(App *app, Page page) {
    if (!navigation_has_open(app, page))
        go_back_to(app, ttt_max(depth_of(app, PAGE_ONLINE_GAME), 0));
    navigation_open(app, page);
}
