#include "desktop/pages/game/opponent.h"

#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { PANEL_HEIGHT = 88, FACE = 60, ROOM_FOR_THE_REST = 300 };

void add_opponent_face(Screen *screen, const ttt_table *table, Box box) {
    int seat = ttt_computer_seat(table->seats), outcome = ttt_match_outcome(&table->match, seat);
    add_face(screen, box, table->seats[seat].level)->look.flags = outcome > 0   ? LOOK_WON
                                                                  : outcome < 0 ? LOOK_LOSING
                                                                                : 0;
}

void add_opponent_panel(Screen *screen, const ttt_table *table, Box *side) {
    if (side->h < PANEL_HEIGHT + ROOM_FOR_THE_REST) return;
    ttt_level level = table->seats[ttt_computer_seat(table->seats)].level;
    int rating = ttt_level_rating(table->match.start.board, level);
    Box room = add_panel(screen, box_take_row(side, PANEL_HEIGHT, GAP), 12, 8);
    add_opponent_face(screen, table, box_cut_left(&room, FACE));
    box_cut_left(&room, GAP);
    const char *character = _(ttt_level_character(level));
    box_cut_top(&room, lines_of(character, room.w) < 3 ? SMALL_GAP : 0);
    Box name = box_cut_top(&room, 22);
    if (rating)
        add_text(screen, "opponent.rating", box_cut_right(&name, 44),
                 screen_format(screen, "%d", rating), CAPTION)
            ->look.align = ALIGN_RIGHT;
    add_name(screen, "opponent", name, _(ttt_level_title(level)), HEADING);
    add_paragraph(screen, "character", room, character)->look = CAPTION;
}
