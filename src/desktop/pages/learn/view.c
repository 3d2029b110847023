#include "desktop/pages/learn/view.h"

#include <math.h>

#include "desktop/pages/learn/page.h"
#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"
#include "words/puzzle_words.h"

enum { LEARNER_WIDTH = 170, TOP_CARD = 84, LEAST_LESSON = 64 };
enum { STACKED_DAILY = 150, TALLEST_PAGE = 700, ROOM_FOR_PICTURE = 260, BAR = 6, TICK = 20 };

static const Look CENTRED = {.size = TEXT_BODY, .ink = INK_MUTED, .align = ALIGN_CENTRE};

static void add_daily(Screen *screen, const Progress *progress, Box box) {
    ttt_puzzle puzzle = ttt_daily_puzzle(progress->today.day);
    Box room = add_panel(screen, box, 16, is_short(screen) ? 10 : 14);
    Box picture =
        screen->wide ? box_cut_top(&room, room.h - 126) : box_cut_left(&room, room.h + GAP);
    add_picture_of_marks(screen, "daily.picture", box_inset(picture, 0, screen->wide ? 6 : 0),
                         &puzzle.match.position);
    Look title = TITLE;
    title.align = ALIGN_CENTRE;
    Widget *button = add_button(screen, "daily", box_cut_bottom(&room, 42),
                                progress->solved_today ? _("Solved: see it again") : _("Solve it"),
                                progress->solved_today ? TONE_SUNKEN : TONE_GREEN,
                                (Message){MSG_EXERCISE, TTT_DAILY});
    button->topic = _("Today's puzzle");
    screen->home = button->id;
    add_text(screen, "", box_cut_top(&room, 30), button->topic, title);
    add_text(screen, "daily.task", box_cut_top(&room, 22),
             screen_format(screen, "%s · %s", board_title(screen, puzzle.match.start.board),
                           task_title(puzzle.task).text),
             CENTRED);
    add_text(screen, "streak", box_cut_top(&room, 22),
             screen_keep(screen, streak_words(progress->streak)), CENTRED);
}

static Widget *add_card(Screen *screen, const char *id, Box box, const char *title, int choice) {
    Widget *button =
        add_button(screen, id, box, title, TONE_PLAIN, (Message){MSG_EXERCISE, choice});
    button->look.flags = LOOK_ROW;
    return button;
}

static void add_card_words(Screen *screen, const Widget *card, Box box, const char *note) {
    double height = 22 + 18 * ttt_min(lines_of(note, box.w), 2);
    box = box_centred(box, box.w, fmin(box.h, height));
    add_text(screen, "", box_cut_top(&box, 22), card->label, HEADING);
    add_paragraph(screen, screen_format(screen, "%s.note", card->id), box, note)->look = CAPTION;
}

static const char *puzzles_note(Screen *screen, const Progress *progress) {
    int solved = 0;
    for (int pack = 0; pack < TTT_PACKS; pack++) solved += progress->puzzlers[pack].solved;
    if (solved == 0) return _("Picked to suit you");
    return screen_format(screen, _("Picked to suit you. Solved: %d"), solved);
}

static const char *mistakes_note(Screen *screen, const Progress *progress, bool examining) {
    if (progress->mistakes > 0)
        return screen_format(screen, _("From your own games. To retry: %d"), progress->mistakes);
    return examining ? _("Looking through your games…")
                     : _("Missed wins and blunders from your games come here");
}

static void add_top_cards(Screen *screen, const App *app, const Learn *learn, Box row) {
    Box left = box_column(row, 0, 2, GAP), right = box_column(row, 1, 2, GAP);
    add_card_words(screen, add_card(screen, "puzzles", left, _("Puzzles"), TTT_PUZZLES),
                   box_inset(left, 14, 3), puzzles_note(screen, &app->progress));
    add_card_words(screen, add_card(screen, "mistakes", right, _("Your mistakes"), TTT_MISTAKES),
                   box_inset(right, 14, 3),
                   mistakes_note(screen, &app->progress, learn->examining));
}

static void add_lesson(Screen *screen, int number, int done, Box box) {
    const ttt_lesson *lesson = &ttt_lessons[number];
    int length = ttt_lesson_length(number);
    ttt_board board = ttt_lesson_board(number);
    Widget *card = add_card(screen, screen_format(screen, "lesson.%s", lesson->game), box,
                            _(lesson->title), TTT_LESSON + number);
    card->topic = board_title(screen, board);
    Box room = box_inset(box, 10, 6);
    if (box.w >= ROOM_FOR_PICTURE) {
        double side = fmin(room.h, room.w * 0.3);
        add_sample_like(screen, "", box_centred(box_cut_left(&room, side), side, side), board);
        box_cut_left(&room, GAP);
    }
    room = box_centred(room, room.w, fmin(room.h, 66));
    Box foot = box_cut_bottom(&room, fmin(TICK, room.h - 40));
    add_name(screen, "", box_cut_top(&room, 22), card->label, HEADING);
    add_name(screen, "", room, card->topic, CAPTION);
    if (done == length)
        screen_add(screen, WIDGET_TICK, screen_format(screen, "%s.done", card->id),
                   box_cut_right(&foot, foot.h), "");
    box_cut_right(&foot, SMALL_GAP);
    screen_add(screen, WIDGET_BAR, screen_format(screen, "%s.steps", card->id),
               box_centred(foot, foot.w, BAR), screen_format(screen, "%d/%d", done, length))
        ->look.level = 1000 * done / length;
}

static void add_lessons(Screen *screen, const Progress *progress, Box room, double gap) {
    enum { COLUMNS = 2, ROWS = (TTT_LESSONS + COLUMNS - 1) / COLUMNS };
    for (int i = 0; i < TTT_LESSONS; i++)
        add_lesson(screen, i, progress->steps[i],
                   box_column(box_row(room, i / COLUMNS, ROWS, gap), i % COLUMNS, COLUMNS, GAP));
}

static void add_learner(Screen *screen, const Progress *progress, Box box) {
    const char *name = progress->player.name;
    int stand_in = store_stand_in_seat(name);
    if (stand_in == 0 && !progress->has_company) return;
    Widget *button = add_button(screen, "learner", box,
                                stand_in == 0   ? _("You")
                                : stand_in == 1 ? _("Guest")
                                                : name,
                                TONE_PLAIN, (Message){MSG_CHOOSE_LEARNER, 0});
    button->look.flags = LOOK_NAME;
    button->tip = _("Choose a player");
}

void build_learn(Screen *screen, const App *app, const void *state) {
    Box beside, area = add_page_header_with_room(screen, _("Learn"), LEARNER_WIDTH, &beside);
    if (!app->has_progress) return;
    bool tight = is_short(screen) || !screen->wide;
    double gap = tight ? SMALL_GAP : GAP;
    area.h = fmin(area.h, TALLEST_PAGE);
    add_daily(screen, &app->progress,
              screen->wide ? box_cut_left(&area, area.w * 0.37)
                           : box_take_row(&area, fmax(STACKED_DAILY, area.h * 0.28), gap));
    box_cut_left(&area, screen->wide ? GAP : 0);
    add_top_cards(screen, app, state,
                  box_take_row(&area, tight ? LEAST_LESSON + 2 : TOP_CARD, gap));
    if (!is_short(screen))
        add_text(screen, "", box_inset(box_cut_top(&area, 30), 4, 0), _("Lessons"), HEADING);
    add_lessons(screen, &app->progress, area, gap);
    add_learner(screen, &app->progress, beside);
}
