/* Every screen at several sizes and in every language: unique ids, fit, no overlap, and reach by
 * keyboard. */
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "desktop/app/local_game.h"
#include "desktop/ui/scroll.h"
#include "desktop/view/painter.h"
#include "os/i18n.h"
#include "support/far_side.h"
#include "support/player.h"
#include "support/scratch.h"
#include "support/test.h"

static const Size SIZES[] = {{400, 480}, {400, 1000}, {575, 480},  {700, 480},
                             {760, 700}, {1120, 660}, {1366, 480}, {3840, 2160}};

/* The narrow layout and the wide one, each at its tightest. */
static const Size TIGHT_SIZES[] = {{400, 480}, {700, 480}};

/* The least window that gives the largest text in full. */
static const Size FOR_LARGE_TEXT = {1000, 600};

/* The least that gives it the wide layout. */
static const Size WIDE_FOR_LARGE_TEXT = {1280, 690};

static Typesetter *typesetter;

static bool overlap(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static bool encloses(Rect outer, Rect inner) {
    return rect_contains(outer, (Point){inner.x, inner.y}) &&
           rect_contains(outer, (Point){inner.x + inner.w - 1, inner.y + inner.h - 1});
}

static bool may_cover(const Widget *top, const Widget *under) {
    if (top->kind == WIDGET_LINE || top->kind == WIDGET_NOTICE) return true;
    if (top->kind == WIDGET_STROKE || top->kind == WIDGET_SIGN) return true;
    if (top->kind == WIDGET_FRAME || top->kind == WIDGET_FLOURISH) return true;
    if (top->kind == WIDGET_MARK && top->look.flags & LOOK_LAST) return true; /* shown again */
    if (under->kind == WIDGET_BOARD || under->kind == WIDGET_VEIL)
        return encloses(under->rect, top->rect);
    if (top->kind == WIDGET_MARK && under->kind == WIDGET_MARK) return true; /* a draw's badge */
    if (top->kind == WIDGET_PLAQUE || top->look.flags & LOOK_GONE)
        return encloses(top->rect, under->rect);
    if (top->kind == WIDGET_TICK && under->kind == WIDGET_FACE) return true;
    bool holds = under->kind == WIDGET_PANEL || under->look.flags & (LOOK_FLANKED | LOOK_ROW);
    return holds && encloses(under->rect, top->rect);
}

static void complain(const Widget *culprit, const char *fault, const char *other) {
    fail_msg("%s in '%s' at %dx%d: '%s' (%s) %s %s", game.screen.name, i18n_code(),
             game.screen.window.w, game.screen.window.h, culprit->id, culprit->label, fault, other);
}

static void check_places(const Screen *screen) {
    Rect page = {0, -screen->offset, screen->window.w, screen->window.h + scroll_range(screen)};
    for (const Widget *a = screen->widgets; a < screen->widgets + screen->count; a++) {
        if (a->rect.w < 1 || a->rect.h < 1 || !encloses(page, a->rect))
            complain(a, "is outside the page", "");
        if (widget_is_control(a) && screen_hit(screen, rect_centre(a->rect)) != a)
            complain(a, "cannot be clicked", "");
        if (widget_is_control(a) && !a->id[0]) complain(a, "has no id", "");
        for (const Widget *b = screen->widgets; b < a; b++) {
            if (a->id[0] && strcmp(a->id, b->id) == 0) complain(a, "has the id of", b->label);
            if (overlap(a->rect, b->rect) && !may_cover(a, b)) complain(a, "overlaps", b->id);
        }
    }
}

/* A label that may hold a name is allowed to be cut short, but only a long name is an excuse. */
static bool is_cut_without_excuse(const Canvas *canvas, const Widget *at) {
    static const char *const LONG_NAMES[] = {"Maxim", "語語", "long-name", "/"};
    if (at->kind != WIDGET_TEXT || !(at->look.flags & LOOK_NAME)) return false;
    for (int i = 0; i < TTT_COUNT(LONG_NAMES); i++)
        if (strstr(at->label, LONG_NAMES[i])) return false;
    return !text_draw(typesetter, canvas->cr, at->label, rect_box(at->rect),
                      canvas_text_style(canvas, at->look));
}

static void check_labels(const Screen *screen) {
    /* Text is measured whether or not it lands on the surface, so one pixel will do. */
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    Theme theme = theme_at(0);
    Canvas canvas = {cairo_create(surface), typesetter, &theme, 1, screen->scale, NULL, 0};
    for (const Widget *at = screen->widgets; at < screen->widgets + screen->count; at++)
        if (!draw_widget(&canvas,
                         &(Figure){.widget = at, .box = rect_box(at->rect), .progress = 1}) ||
            is_cut_without_excuse(&canvas, at))
            complain(at, "is cut short", "");
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);
}

/* Marks whatever Tab reaches from here, and on the board whatever the arrows do. */
static void explore(const Screen *screen, Interaction from, bool *reached) {
    static const Point ARROWS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Widget *focused = interaction_focused(&from, screen);
    assert_non_null(focused);
    if (reached[focused - screen->widgets]) return;
    reached[focused - screen->widgets] = true;
    Interaction next = from;
    interaction_tab(&next, screen, 1);
    explore(screen, next, reached);
    for (int i = 0; focused->kind == WIDGET_CELL && i < TTT_COUNT(ARROWS); i++) {
        next = from;
        interaction_steer(&next, screen, ARROWS[i]);
        explore(screen, next, reached);
    }
}

static void check_reach(const Screen *screen) {
    bool reached[SCREEN_MAX_WIDGETS] = {false};
    Interaction start = {0};
    interaction_tab(&start, screen, 1);
    explore(screen, start, reached);
    for (int i = 0; i < screen->count; i++) {
        const Widget *at = &screen->widgets[i];
        /* The page follows the focus, the top of a column stands for the rest, and the arrows walk
         * the tree. */
        bool needless =
            at->kind == WIDGET_SCROLLBAR || strncmp(at->id, "move.", 5) == 0 ||
            strncmp(at->id, "variation.", 10) == 0 ||
            (at->look.flags & LOOK_FALLS && at - widget("cell.0") >= screen->board.width);
        if (widget_is_control(at) && !reached[i] && !needless)
            complain(at, "is out of the keyboard's reach", "");
    }
}

static void close_typesetter(void) {
    typesetter_close(typesetter);
}

/* One serves every test, which saves loading the fonts and setting each line again. */
static void open_typesetter(void) {
    if (typesetter) return;
    typesetter = typesetter_open();
    assert_non_null(typesetter);
    atexit(close_typesetter);
}

static void check_translations(void) {
    for (int language = LANGUAGE_ENGLISH + 1; language < LANGUAGES; language++) {
        i18n_choose(language);
        assert_string_not_equal(_("Settings"), "Settings");
        for (int i = 0; i < TTT_COUNT(TIGHT_SIZES); i++) {
            controller_resize(&game, TIGHT_SIZES[i]);
            check_labels(&game.screen);
        }
    }
    i18n_choose(LANGUAGE_ENGLISH);
}

static void check_at(Size size) {
    controller_resize(&game, size);
    check_places(&game.screen);
    check_labels(&game.screen);
    check_reach(&game.screen);
}

static void check_at_every_size(void) {
    Size before = game.screen.window;
    open_typesetter();
    game.app.settings.text_size = TEXT_SIZES - 1;
    check_at(WIDE_FOR_LARGE_TEXT);
    check_at(FOR_LARGE_TEXT);
    assert_true(game.screen.scale == 2);
    game.app.settings.text_size = 0;
    for (int i = 0; i < TTT_COUNT(SIZES); i++) check_at(SIZES[i]);
    check_translations();
    controller_resize(&game, before);
}

static bool is_navigation(const Widget *control) {
    return control->look.tone == TONE_FLAT || control->message.kind == MSG_GO_ONLINE;
}

/* It may cover the navigation, at the foot of a narrow window, for as long as it shows. */
static void check_clear_of(const Screen *screen, Rect notice) {
    for (const Widget *at = screen->widgets; at < screen->widgets + screen->count; at++)
        if (widget_is_control(at) && !is_navigation(at) && overlap(at->rect, notice))
            complain(at, "is under", label("notice"));
}

/* Each deed as a part of the longest hint that it can be in. */
static ttt_hint wordiest_hint(int deed) {
    bool sends = deed >= TTT_IT_TAKES_A_BOARD || deed == TTT_IT_BLOCKS;
    return (ttt_hint){.move = 4,
                      .value = deed == TTT_IT_BLOCKS ? TTT_PROVED_LOSS : TTT_PROVED_WIN,
                      .deed = (ttt_deed)deed,
                      .sending = sends ? TTT_SENDS_AWAY_FROM_A_WIN : TTT_SENDS_NOWHERE,
                      .diagram.sent_to = 1U << 7};
}

static void check_each_hint(Size size) {
    for (int deed = 0; deed <= TTT_IT_THREATENS_A_BOARD; deed++) {
        game.app.turn.hint = wordiest_hint(deed);
        check_at(size);
        check_clear_of(&game.screen, widget("notice")->rect);
    }
}

TEST(a_hint_fits_and_covers_no_control) {
    open_typesetter();
    open_game();
    for (int language = LANGUAGES - 1; language >= LANGUAGE_ENGLISH; language--) {
        i18n_choose(language);
        for (int i = 0; i < TTT_COUNT(TIGHT_SIZES); i++) check_each_hint(TIGHT_SIZES[i]);
    }
}

static void check_each_tab(void) {
    for (Tab tab = TABS; tab-- > 0;) {
        game.pages.review.tab = tab;
        check_at_every_size();
    }
}

TEST(the_analysis_board_and_the_page_that_sets_it_up) {
    open_stored_game(scratch_folder());
    char text[2048];
    controller_paste(
        &game, ttt_format(text, sizeof text,
                          "Tic-Tac-Toe record 1\nBoard: classic\nMoves: 1 2 5 3 7\nAnalysis: "
                          "(;B[aa](;W[ba]C[%0900d])(;W[bb](;B[cc])(;B[ba](;W[ca])(;W[ab];B[cc]))))",
                          0));
    run_disk_tasks();
    click("move.2");
    let_it_think();
    check_each_tab();
    click("previous");
    click_cells("4138");
    let_it_think();
    game.pages.review.findings.verdict = (ttt_verdict){TTT_BLUNDER, false, 4};
    game.pages.review.findings.hint = wordiest_hint(TTT_IT_SAVES_A_BOARD);
    check_each_tab();
    click("tab.more");
    click("set-up");
    check_at_every_size();
    click("clear");
    click("play-best");
    click_cells("4");
    check_at_every_size();
    for (int turn = 0; !is_shown("play-again"); turn++) {
        let_it_think();
        click_cells((char[]){(char)('0' + turn), '\0'});
    }
    check_at_every_size();
    close_store();
}

TEST(the_play_screen_in_each_state) {
    open_game();
    check_at_every_size();
    click_cells("012435768");
    press_key('1');
    check_at_every_size();
    click("mode");
    click_cells("03241");
    check_at_every_size();
    click("start-over");
    wait_ms(2000);
    check_at_every_size();
    game.app.offers_quit = true;
    check_at_every_size();
    click("start-over");
    check_at_every_size();
    click("quit");
    assert_true(game.app.effects.quit);
}

TEST(in_a_wide_window_the_board_has_three_quarters_of_the_height) {
    static const Size WIDE[] = {
        {SCREEN_USUAL_WIDTH, SCREEN_USUAL_HEIGHT}, {1366, 700}, {1920, 1080}};
    Presets presets = presets_list();
    for (int i = 0; i < presets.count * TTT_COUNT(WIDE); i++) {
        open_table(ttt_board_name(presets.games[i % presets.count]->board).text, PERSON);
        controller_resize(&game, WIDE[i / presets.count]);
        const Widget *board = first_of_kind(WIDGET_BOARD);
        if (board->rect.h < 0.75 * game.screen.window.h) complain(board, "is too small", "");
    }
}

static void check_all_in_sight(void) {
    assert_true(game.screen.scale == 2);
    assert_int_equal(scroll_range(&game.screen), 0);
    check_places(&game.screen);
}

TEST(with_the_largest_text_on_a_laptop_no_button_is_below_the_fold) {
    open_game();
    game.app.settings.text_size = TEXT_SIZES - 1;
    controller_resize(&game, (Size){1366, 700});
    check_all_in_sight();
    click("mode");
    click_cells("03142");
    check_all_in_sight();
    click("review");
    check_all_in_sight();
    static const char *const PATH[] = {"new-game", "change", "games",
                                       "rankings", "online", "settings"};
    for (int i = 0; i < TTT_COUNT(PATH); i++) {
        click(PATH[i]);
        check_all_in_sight();
    }
}

TEST(every_documented_id_is_on_the_play_screen) {
    static const char *const IDS[] = {
        "cell.8",        "status",   "tally.0",   "tally.draws",    "tally.1",   "start-over",
        "mode",          "withdraw", "randomize", "switch-starter", "new-game",  "hint",
        "games",         "rankings", "online",    "settings",       "help",      "mute",
        "play-computer", "learn",    "theme",     "theme.prev",     "theme.next"};
    open_game();
    for (int i = 0; i < TTT_COUNT(SIZES); i++) {
        controller_resize(&game, SIZES[i]);
        for (int id = 0; id < TTT_COUNT(IDS); id++) assert_true(is_shown(IDS[id]));
    }
}

TEST(each_level_in_the_header) {
    open_typesetter();
    for (int level = 0; level < TTT_LEVELS; level++) {
        open_table("classic", level);
        check_translations();
    }
}

static void check_board(const char *name, ttt_random *random) {
    open_table(name, PERSON);
    play_at_random(random, 8);
    check_at_every_size();
    click("help");
    check_at_every_size();
    click("back");
    click("new-game");
    check_at_every_size();
    click("back");
    play_at_random(random, TTT_MAX_MOVES);
    game.app.settings.rows_from_bottom = true;
    check_at_every_size();
    click("review");
    check_at_every_size();
}

TEST(every_board_with_its_card_help_and_review) {
    static const char *const CUSTOM[] = {"20,3,4", "3,20,4"};
    ttt_random random = {4};
    Presets presets = presets_list();
    for (int i = 0; i < presets.count; i++)
        check_board(ttt_board_name(presets.games[i]->board).text, &random);
    for (int i = 0; i < TTT_COUNT(CUSTOM); i++) check_board(CUSTOM[i], &random);
    for (ttt_kind kind = 0; ttt_variant_of(kind); kind++) {
        ttt_board largest = {TTT_MAX_SIDE, TTT_MAX_SIDE, TTT_MAX_K, kind};
        if (ttt_board_is_valid(largest)) check_board(ttt_board_name(largest).text, &random);
    }
}

/* Rows of paired marks, each shifted by two, make no line. */
TEST(the_review_of_the_longest_game) {
    open_table("20,20,6", PERSON);
    const ttt_position *position = &game.app.table.match.position;
    for (int next[TTT_SEATS] = {0}; position->result == TTT_ONGOING;) {
        int seat = position->count % TTT_SEATS, cell = next[seat]++;
        if ((cell % TTT_MAX_SIDE / 2 + cell / TTT_MAX_SIDE) % TTT_SEATS == seat)
            controller_send(&game, (Message){MSG_PLACE, cell}, 0);
    }
    click("review");
    assert_int_equal(widget("graph")->steps, TTT_MAX_MOVES);
    check_at_every_size();
}

TEST(the_new_game_screen_and_the_longest_names) {
    static const char *const CHOICES[] = {"seat.1.computer", "friend", "seat.1.person"};
    open_game();
    click("new-game");
    for (int i = 0; i < TTT_COUNT(CHOICES); i++) {
        click(CHOICES[i]);
        check_at_every_size();
    }
    click("best-of.7");
    click("change");
    click("friend");
    click("best-of.7");
    check_at_every_size();
    click("seat.1.person");
    click("seat.0.name");
    type_text("Maximiliana Wolfeschlegelsteinha");
    click("seat.1.name");
    type_text("語語語語語語語語語語語語語語語語語語語語語語語語語語語語語語語語");
    check_at_every_size();
    click("start");
    click("mode");
    click_cells("0");
    wait_ms(2000);
    check_at_every_size();
    click("review");
    let_it_think();
    check_at_every_size();
    click("back");
    click("new-game");
    click("board.custom");
    click("change");
    click("seat.0.computer");
    click("seat.1.is-computer");
    check_at_every_size();
    click("seconds.5");
    check_at_every_size();
    click("start");
    check_at_every_size();
}

/* Goes to a page, checks it, and comes back unless there is further to go from it. */
static void check_page(const char *button, bool come_back) {
    click(button);
    check_at_every_size();
    if (come_back) click("back");
}

static void check_stored_pages(bool filled) {
    check_page("settings", false);
    check_page("delete-history", true);
    click("back");
    check_page("games", false);
    check_page("player", true);
    check_page("open", true);
    if (filled) check_page("save", true);
    if (filled) check_page("delete", true);
    click("back");
    check_page("rankings", false);
    if (filled) check_page("row.0", true);
    check_page("players", false);
    if (filled) check_page("delete", true);
    click("back");
    click("back");
}

TEST(the_stored_pages_empty_and_full) {
    open_stored_game(scratch_folder());
    check_stored_pages(false);
    for (int i = 0; i < LIST_ROWS + 1; i++) {
        char name[TTT_NAME_SIZE];
        open_options();
        retype("seat.0.name",
               ttt_format(name, sizeof name, "Maximiliana Wolfeschlegelstein %d", i));
        click("seat.1.computer");
        click("start");
        for (ttt_random random = {i}; !ttt_match_is_over(&game.app.table.match); let_it_think())
            play_at_random(&random, 1);
        press_ctrl('s');
        type_text(name);
        press_key(KEY_ENTER);
    }
    check_stored_pages(true);
    click("new-game");
    click("board.gomoku");
    click("start");
    press_ctrl('s');
    assert_true(is_shown("format.sgf"));
    check_at_every_size();
    close_store();
}

static void check_lesson(int lesson) {
    char id[WIDGET_ID_SIZE];
    click(ttt_format(id, sizeof id, "lesson.%s", ttt_lessons[lesson].game));
    for (int step = 0; step < ttt_lesson_length(lesson); step++) {
        check_translations();
        follow_the_answer(true);
        check_translations();
        if (step == 0) check_at_every_size();
        click("next");
    }
}

TEST(learn_with_its_lessons_and_puzzles) {
    open_stored_game(scratch_folder());
    seat_people("Maximiliana Wolfeschlegelstein", "Bob");
    check_at_every_size();
    click_cells("031485");
    check_page("learn", false);
    check_page("mistakes", true);
    let_it_think();
    check_page("mistakes", false);
    click_cells("6");
    let_it_think();
    check_at_every_size();
    follow_the_answer(true);
    check_at_every_size();
    check_page("next", true);
    check_page("daily", true);
    check_page("puzzles", false);
    for (int pack = 0; pack < TTT_PACKS; pack++) {
        click("game.next");
        check_translations();
    }
    click("back");
    for (int lesson = 0; lesson < TTT_LESSONS; lesson++) check_lesson(lesson);
    check_at_every_size();
    close_store();
}

TEST(each_opponent_before_during_and_after_a_rated_game) {
    open_stored_game(scratch_folder());
    open_typesetter();
    for (int rung = 0; rung < TTT_LEVELS; rung++) {
        char id[WIDGET_ID_SIZE];
        click("new-game");
        click("board.6x6");
        click(ttt_format(id, sizeof id, "seat.1.%s", ttt_level_name(ttt_level_on_rung(rung))));
        (rung == 4 ? check_at_every_size : check_translations)();
        click("start");
        for (int language = LANGUAGES - 1; language >= LANGUAGE_ENGLISH; language--) {
            i18n_choose(language);
            check_at(game.screen.window);
        }
        controller_send(&game, (Message){MSG_PLACE, 0}, game.app.now);
        assert_int_equal(
            ttt_match_apply(&game.app.table.match, (ttt_action){TTT_RESIGN, rung % 2}, 0),
            TTT_ALLOWED);
        wait_ms(1);
        assert_true(*label("rating"));
        (rung == 4 ? check_at_every_size : check_translations)();
    }
    click("new-game");
    check_page("rating", false);
    close_store();
}

/* Then again with a notice of two lines, which stands at the foot of its room. */
static void check_online_page(void) {
    enum { NOTICE_LINES_HEIGHT = 42 };
    static const Size SIZES_WITH_NOTICE[] = {{400, 480}, {760, 700}, {1120, 660}};
    check_at_every_size();
    app_notify(&game.app, "%s", error_text(ERR_ADDRESS_STOPPED));
    for (int i = 0; i < TTT_COUNT(SIZES_WITH_NOTICE); i++) {
        controller_resize(&game, SIZES_WITH_NOTICE[i]);
        check_labels(&game.screen);
        Rect room = widget("notice")->rect;
        int two_lines = (int)(NOTICE_LINES_HEIGHT * game.screen.scale);
        check_clear_of(&game.screen,
                       (Rect){room.x, room.y + room.h - two_lines, room.w, two_lines});
    }
    controller_send(&game, (Message){MSG_DISMISS, 0}, game.app.now);
}

#define LONG_GUEST "'user_name2':'Maximiliana Wolfeschlegelstein','guests':['PLAYER_O'],"

TEST(an_online_game_in_each_state) {
    static const char *const STATES[] = {
        "'open_seat':'PLAYER_O','code':'WMWMWM','series':{'best_of':7},'expires_at':"
        "1822000000," X_MAY("'cancel'"),
        "'open_seat':'PLAYER_O','user_id1':7",
        "'board_type':'gomoku','seconds':60,'mode':'competitive','time_left_ms':9000",
        "'mode':'competitive','waiting_for':['PLAYER_O']",
        "'seconds':2,'mode':'competitive','time_left_ms':5000,'starts_in_ms':3000",
        LONG_GUEST "'moves':[4,0],'takeback':{'player':'PLAYER_O','move_number':2}," X_MAY(
            "'takeback-answer'"),
        "'moves':[4]," X_MAY("'takeback','cancel','resign'"),
        "'board_type':'ultimate','moves':[40],'may_react':true," X_MAY(
            "'claim','takeback','draw','cancel','resign'"),
        LONG_GUEST
        "'draw_offer':'PLAYER_O','present':[],'series':{'best_of':5,'wins2':2}," X_MAY("'draw'"),
        LONG_GUEST
        "'winner':'PLAYER_O','ending':'time','series':{'best_of':5,'wins2':3}," X_MAY("'rematch'"),
        "'moves':[4],'may_react':true," X_MAY("'takeback','draw','cancel','resign'"),
        "'board_type':'20,20,5,exact','moves':[399]",
        "'board_type':'four-in-a-row','moves':[38,31]",
        "'board_type':'renju','open_seat':'PLAYER_O','user_id1':7",
        "'user_id1':7,'protected':['PLAYER_X']",
        "'actions':null",
        "'moves':[4],'winner':'PLAYER_O','ending':'claimed','rematch_for':'PLAYER_X'," X_MAY(
            "'rematch'")};
    connect_to("localhost:8080/game/k");
    check_online_page();
    click("back");
    click("invite");
    answer(200, GUEST_ANN);
    answer(200, game_json(0, ""));
    for (int i = 0; i < TTT_COUNT(STATES); i++) {
        tell_game(i + 1, STATES[i]);
        check_online_page();
    }
    tell_game(29, "'may_react':true");
    click("say");
    check_online_page();
    click("say.close");
    check_page("games", true);
    tell_game(30, X_MAY("'cancel'"));
    click("cancel");
    check_online_page();
    refuse(&open_stream, "sign-in-ended");
    check_online_page();
    close_store();
}

TEST(the_pages_of_a_server) {
    static const char *const GAMES[] = {
        "'board_type':'6,6,4','mode':'competitive','seconds':15",
        "'board_type':'20,20,5,exact','mode':'competitive','seconds':15",
        "'open_seat':'PLAYER_O','expires_at':1822000000",
        "'cancelled':true,'updated_at':1822000000", "'winner':'PLAYER_O','ending':'claimed'"};
    connect_to("http://a-long-name-for-a-server.example.test:8080");
    check_online_page();
    click("guest");
    answer(200, GUEST_ANN);
    list_game(request_to("state=finished"), "'rematch_for':'PLAYER_X'");
    for (int i = 0; i < TTT_COUNT(GAMES); i++) {
        list_game(&last_request, GAMES[i]);
        check_online_page();
    }
    check_page("account", true);
    click("rankings");
    answer(200, "{'items':[{'user_name':'Ann','wins':12345,'rating':1662,'provisional':true}],'"
                "next_offset':8}");
    check_online_page();
    click("back");
    refuse(&open_stream, "sign-in-ended");
    check_online_page();
    click("back");
    check_online_page();
    close_store();
}

RUN_TESTS(CASE(learn_with_its_lessons_and_puzzles),
          CASE(each_opponent_before_during_and_after_a_rated_game),
          CASE(the_analysis_board_and_the_page_that_sets_it_up),
          CASE(in_a_wide_window_the_board_has_three_quarters_of_the_height),
          CASE(with_the_largest_text_on_a_laptop_no_button_is_below_the_fold),
          CASE(every_documented_id_is_on_the_play_screen), CASE(a_hint_fits_and_covers_no_control),
          CASE(each_level_in_the_header), CASE(an_online_game_in_each_state),
          CASE(the_pages_of_a_server), CASE(the_play_screen_in_each_state),
          CASE(the_stored_pages_empty_and_full), CASE(every_board_with_its_card_help_and_review),
          CASE(the_review_of_the_longest_game), CASE(the_new_game_screen_and_the_longest_names))
