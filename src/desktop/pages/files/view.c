#include "desktop/pages/files/view.h"

#include <string.h>

#include "desktop/widgets/lists.h"
#include "desktop/widgets/page_frame.h"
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
    for (int row = 0; app->list.loaded && row < app->list.listing.count; row++) {
        const FolderEntry *entry = &app->list.listing.entries[row];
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

static void add_formats(Screen *screen, const Files *files, Box box) {
    static const char *const ENDINGS[] = {RECORD_EXTENSION, RECORD_SGF_EXTENSION};
    for (int sgf = 0; sgf < TTT_COUNT(ENDINGS); sgf++) {
        Widget *choice = add_tab(screen, screen_format(screen, "format%s", ENDINGS[sgf]),
                                 box_column(box, sgf, TTT_COUNT(ENDINGS), 4), ENDINGS[sgf],
                                 sgf == files->as_sgf, (Message){MSG_SAVE_AS_SGF, sgf});
        choice->tip = sgf ? _("For other gomoku programs") : _("This program's own format");
    }
}

static void add_saving(Screen *screen, const Files *files, Tools *tools) {
    add_field(screen, "name", next_tool(tools, WHOLE_TOOL), &files->name, _("File name"), 0);
    bool has_choice = record_fits_sgf(&files->game);
    if (has_choice) add_formats(screen, files, next_tool(tools, HALF_TOOL));
    add_button(screen, "save", next_tool(tools, has_choice ? HALF_TOOL : WHOLE_TOOL), _("Save"),
               TONE_GREEN, (Message){MSG_SUBMIT, 0});
    screen->home = "name";
}

void build_files(Screen *screen, const App *app, const void *state) {
    const Files *files = state;
    bool saving = app->place.page == PAGE_SAVE_FILE;
    Box area = add_page_header(screen, saving ? _("Save the game") : _("Open a game"));
    Tools tools = take_tools(screen, &area, (saving ? 3 : 1) * WHOLE_TOOL);
    Box top = box_take_row(&area, TOOL_HEIGHT, GAP);
    add_button(screen, "up", box_cut_left(&top, 72), _("Up"), TONE_PLAIN,
               (Message){MSG_FOLDER_UP, 0})
        ->refusal = files->folder[1] ? NULL : _("This is the top folder");
    add_name(screen, "folder", box_inset(top, 12, 0), folder_text(screen, files->folder), BODY);
    add_entries(screen, app, area);
    if (saving) add_saving(screen, files, &tools);
    add_pager(screen, app, next_tool(&tools, WHOLE_TOOL));
}
