#include "support/player.h"

#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "os/i18n.h"
#include "support/test.h"

Controller game;

/* Disk tasks wait here until run_disk_tasks, as they would for the disk worker. */
static DiskTask posted[64];
static int posted_count;
static Store *store;

static void post(void *data, const DiskTask *task) {
    (void)data;
    if (store) assert_in_range(posted_count, 0, TTT_COUNT(posted) - 1);
    if (store && task->kind != DISK_HOST)
        posted[posted_count++] = *task;
    else
        disk_task_free(task);
}

RemoteRequest last_request, open_stream;

/* A ring. */
static RemoteRequest sent[64];
static int sent_count;

static void note_request(void *data, const RemoteRequest *request) {
    (void)data;
    *(request->manner == WATCH ? &open_stream : &last_request) = *request;
    sent[sent_count++ % TTT_COUNT(sent)] = *request;
}

int requests_to(const char *part) {
    int count = 0;
    assert_in_range(sent_count, 0, TTT_COUNT(sent));
    for (int i = 0; i < sent_count; i++) count += strstr(sent[i].url, part) != NULL;
    return count;
}

const RemoteRequest *request_to(const char *part) {
    for (int i = sent_count - 1; i >= ttt_max(0, sent_count - TTT_COUNT(sent)); i--)
        if (strstr(sent[i % TTT_COUNT(sent)].url, part)) return &sent[i % TTT_COUNT(sent)];
    fail_msg("nothing was sent to %s", part);
    return &last_request;
}

void run_disk_tasks(void) {
    static DiskResult outcome;
    for (int i = 0; i < posted_count; i++) {
        outcome = (DiskResult){.task = posted[i]};
        disk_task_run(store, &outcome);
        controller_receive(&game, &outcome);
        disk_task_free(&outcome.task);
    }
    posted_count = 0;
}

static void start(const ttt_table *table, Settings settings) {
    last_request = open_stream = (RemoteRequest){0};
    sent_count = 0;
    controller_stop(&game);
    controller_start(&game, table, settings, (Size){SCREEN_USUAL_WIDTH, SCREEN_USUAL_HEIGHT},
                     (Outbox){post, note_request, NULL});
}

void close_store(void) {
    if (store) store_close(store);
    store = NULL;
    while (posted_count > 0) disk_task_free(&posted[--posted_count]);
}

void open_stored_game(const char *folder) {
    close_store();
    store = store_open(folder);
    ttt_setup setup = ttt_setup_usual(ttt_board_classic());
    ttt_table table = ttt_table_new(&setup, 1);
    assert_int_not_equal(store_resume(store, DESK_WINDOW, &table), STORE_FAILED);
    Settings settings = settings_load(store);
    ttt_table_play_series(&table, settings.first_to);
    start(&table, settings);
}

void open_table(const char *board_name, int level) {
    ttt_board board;
    assert_true(ttt_board_parse(board_name, &board));
    ttt_setup setup = ttt_setup_usual(board);
    setup.seats[1].computer = level != PERSON;
    if (level != PERSON) setup.seats[1].level = (ttt_level)level;
    ttt_table table = ttt_table_new(&setup, 1);
    close_store();
    start(&table, settings_usual());
}

void open_game(void) {
    open_table("classic", PERSON);
}

Answer think(void) {
    Job job = job_wanted(&game.app);
    assert_int_not_equal(job.key.kind, JOB_NONE);
    job.budget.time_ms = ttt_board_is_numbered(job.position.board) ? job.budget.time_ms : 5;
    return job_run(&job, NULL);
}

void let_it_think(void) {
    while (job_wanted(&game.app).key.kind != JOB_NONE) {
        Answer answer = think();
        controller_answer(&game, &answer);
    }
    wait_ms(700);
}

void type_text(const char *text) {
    controller_edit(&game, (Edit){.kind = EDIT_INSERT, .text = text});
}

const Widget *widget(const char *id) {
    const Widget *found = screen_find(&game.screen, id);
    if (!found) fail_msg("the %s screen has no '%s'", game.screen.name, id);
    return found;
}

const Widget *first_of_kind(WidgetKind kind) {
    for (int i = 0; i < game.screen.count; i++)
        if (game.screen.widgets[i].kind == kind) return &game.screen.widgets[i];
    return NULL;
}

const char *label(const char *id) {
    return widget(id)->label;
}

bool is_enabled(const char *id) {
    return widget_is_usable(widget(id));
}

bool is_shown(const char *id) {
    return screen_find(&game.screen, id) != NULL;
}

void click_at(Point point, ttt_time now) {
    controller_press(&game, point);
    controller_release(&game, point, now);
    run_disk_tasks();
}

void click(const char *id) {
    /* No time passes between these clicks, yet none is a double click. */
    game.last_click.at = INT32_MIN;
    click_at(rect_centre(widget(id)->rect), game.app.now);
}

void click_cells(const char *digits) {
    for (char id[WIDGET_ID_SIZE]; *digits; digits++)
        click(ttt_format(id, sizeof id, "cell.%c", *digits));
}

const Widget *square(const char *name) {
    ttt_position empty = ttt_position_new(game.screen.board);
    int cell = TTT_NO_CELL;
    assert_int_equal(ttt_move_parse(&empty, name, strcspn(name, " "), &cell), TTT_SQUARE_FOUND);
    return widget("cell.0") + cell;
}

void click_squares(const char *names) {
    for (; names; names = strchr(names, ' ')) {
        names += *names == ' ';
        click(square(names)->id);
    }
}

void play_at_random(ttt_random *random, int most) {
    const ttt_position *position = &game.app.table.match.position;
    for (int moves[TTT_MAX_CELLS], count;
         most-- > 0 && (count = ttt_position_legal(position, moves));)
        controller_send(&game, (Message){MSG_PLACE, moves[ttt_random_below(random, count)]},
                        game.app.now);
    run_disk_tasks();
}

void press_key(int code) {
    controller_key(&game, (Key){.code = code}, game.app.now);
    run_disk_tasks();
}

void press_ctrl(int code) {
    controller_key(&game, (Key){.code = code, .ctrl = true}, game.app.now);
    run_disk_tasks();
}

void wait_ms(int ms) {
    controller_send(&game, (Message){MSG_TICK, 0}, game.app.now + ms);
    run_disk_tasks();
}

const char *board_text(void) {
    static char text[TTT_MAX_CELLS + 1];
    int count = 0;
    for (const Widget *at = game.screen.widgets; at < game.screen.widgets + game.screen.count; at++)
        if (at->kind == WIDGET_CELL) text[count++] = *(*at->label ? at->label : ".");
    text[count] = '\0';
    return text;
}

void fidget(ttt_random *random) {
    static const int KEYS[] = {KEY_TAB, KEY_LEFT, KEY_DOWN, KEY_ENTER, KEY_ESCAPE, '5', 'm'};
    if (game.app.place.page == PAGE_SAVE_FILE)
        press_key(KEY_ESCAPE); /* it could write in any folder */
    Point point =
        rect_centre(game.screen.widgets[ttt_random_below(random, game.screen.count)].rect);
    switch (ttt_random_below(random, 10)) {
    case 0: press_key(KEYS[ttt_random_below(random, TTT_COUNT(KEYS))]); break;
    case 1: controller_point(&game, point); break;
    case 2: controller_press(&game, point); break;
    case 3: wait_ms(ttt_random_below(random, 700)); break;
    case 4: let_it_think(); break;
    default: click_at(point, game.app.now + 40);
    }
}

void retype(const char *id, const char *text) {
    click(id);
    press_ctrl('a');
    type_text(text);
}

void open_options(void) {
    click("new-game");
    click("seat.1.person");
    click("change");
}

void seat_people(const char *first, const char *second) {
    open_options();
    retype("seat.0.name", first);
    retype("seat.1.name", second);
    click("start");
}

void follow_the_answer(bool shown) {
    const Solver *solver = &game.pages.puzzle;
    if (shown) click("show-answer");
    let_it_think();
    ttt_sequence answer = shown ? solver->attempt.answer
                                : ttt_show_answer(&solver->table.match.position,
                                                  solver->attempt.task, (ttt_budget){0});
    for (int i = 0; i < answer.count; i += 2) {
        click_squares(ttt_square_name(game.screen.board, answer.moves[i]).text);
        let_it_think();
        wait_ms(1000);
    }
    assert_string_equal(label("status"), _("Solved!"));
}
