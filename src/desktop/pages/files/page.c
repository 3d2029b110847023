/* Choosing a record to open, or a folder and name to save under. SDL2 has no dialogue for it. */
#include <string.h>

#include "desktop/pages/table.h"
#include "desktop/widgets/lists.h"
#include "os/i18n.h"

/* A file's name may be any bytes. */
static const char *safe(Screen *screen, const char *name) {
    char text[OS_PATH_SIZE];
    memcpy(text, name, strlen(name) + 1);
    ttt_text_make_safe(text);
    return screen_format(screen, "%s", text);
}

/* The end of a path tells more than its start. */
static const char *folder_text(Screen *screen, const char *path) {
    const char *end = path;
    while (strlen(end) > 48 && strchr(end + 1, '/')) end = strchr(end + 1, '/');
    return screen_format(screen, "%s%s", end == path ? "" : "…", safe(screen, end));
}

static void add_entries(Screen *screen, const App *app, Box list) {
    const Browser *browser = &app->browser;
    for (int row = 0; browser->loaded && row < browser->listing.count; row++) {
        const FolderEntry *entry = &browser->listing.entries[row];
        Box box = list_row(list, row, LIST_ROWS, 44);
        const char *name =
            screen_format(screen, "%s%s", safe(screen, entry->name), entry->is_folder ? "/" : "");
        Widget *widget = add_row(screen, box, row, name, false);
        Look look = BODY;
        look.weight = entry->is_folder ? WEIGHT_BOLD : WEIGHT_REGULAR;
        if (!entry->is_folder && app->place.page == PAGE_SAVE_FILE)
            widget->refusal = _("Saving never replaces a file");
        add_name(screen, "", box_inset(box, 16, 4), name, look);
    }
    add_if_empty(screen, app, list, _("There are no folders or records here."));
}

static void add_formats(Screen *screen, const Browser *browser, Box box) {
    static const char *const ENDINGS[] = {RECORD_EXTENSION, RECORD_SGF_EXTENSION};
    for (int sgf = 0; sgf < TTT_COUNT(ENDINGS); sgf++) {
        Widget *choice = add_choice(screen, screen_format(screen, "format%s", ENDINGS[sgf]),
                                    box_column(box, sgf, TTT_COUNT(ENDINGS), 4), ENDINGS[sgf],
                                    sgf == browser->as_sgf, (Message){MSG_SAVE_AS_SGF, sgf});
        if (sgf != browser->as_sgf) choice->look.tone = TONE_PLAIN;
        choice->tip = sgf ? _("For other gomoku programs") : _("This program's own format");
    }
}

static void add_file_name(Screen *screen, const Browser *browser, Box row) {
    bool has_choice = record_fits_sgf(&browser->game.table);
    Box save = box_cut_right(&row, 104);
    box_cut_right(&row, GAP);
    Box formats = box_cut_right(&row, has_choice ? 108 : 0);
    box_cut_right(&row, has_choice ? 4 : 0);
    add_field(screen, "name", row, &browser->field, _("File name"), FIELD_BROWSER);
    if (has_choice) add_formats(screen, browser, formats);
    add_button(screen, "save", save, _("Save"), TONE_GREEN, (Message){MSG_SUBMIT, 0});
}

void build_files_screen(Screen *screen, const App *app) {
    const Browser *browser = &app->browser;
    bool saving = app->place.page == PAGE_SAVE_FILE;
    Box area = add_page_header(screen, saving ? _("Save the game") : _("Open a game"));
    Box top = box_take_row(&area, TOOL_HEIGHT, GAP);
    Box name = saving ? box_take_row(&area, TOOL_HEIGHT, GAP) : (Box){0};
    Box bottom = box_cut_bottom(&area, TOOL_HEIGHT);
    box_cut_bottom(&area, GAP);
    add_button(screen, "up", box_cut_left(&top, 72), _("Up"), TONE_PLAIN,
               (Message){MSG_FOLDER_UP, 0})
        ->refusal = browser->folder[1] ? NULL : _("This is the top folder");
    add_name(screen, "folder", box_inset(top, 12, 0), folder_text(screen, browser->folder), BODY);
    if (saving) add_file_name(screen, browser, name);
    add_entries(screen, app, area);
    add_pager(screen, app, box_column(bottom, 2, 3, GAP));
    if (saving) screen->home = "name";
}
