#include "desktop/pages/files/page.h"

#include <string.h>

#include "core/format.h"
#include "desktop/app/list.h"
#include "desktop/app/navigation.h"
#include "desktop/pages/files/view.h"
#include "os/date.h"
#include "os/i18n.h"

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)app;
    Files *files = state;
    char name[TTT_NAME_SIZE];
    if (!files->folder[0]) os_home_folder(files->folder);
    if (page == PAGE_OPEN_FILE) return true;
    if (!subject.game) return false;
    files->game = *subject.game;
    field_set(&files->name, ttt_format(name, sizeof name, _("game-%s"), os_stamp_text().text));
    files->name.selected = true;
    return true;
}

static void ask(App *app, void *state) {
    const Files *files = state;
    ttt_copy(list_ask(app, LIST_FOLDER)->text, OS_PATH_SIZE, files->folder);
}

static void pick_entry(App *app, Files *files, const FolderEntry *entry) {
    if (entry->is_folder) {
        os_path_join(files->folder, files->folder, entry->name);
        app->list.loaded = false;
        list_restart(app);
    } else {
        os_path_join(app_disk_task(app, DISK_OPEN_FILE)->text, files->folder, entry->name);
    }
}

/* An ending that was typed counts for more than the format that was picked. */
static const char *ending_to_add(const Files *files, const char *typed) {
    static const char *const ENDINGS[] = {RECORD_EXTENSION, RECORD_SGF_EXTENSION, ".txt"};
    for (int i = 0; i < TTT_COUNT(ENDINGS); i++)
        if (ttt_is_word(typed, ENDINGS[i])) return "";
    return files->as_sgf && record_fits_sgf(&files->game) ? RECORD_SGF_EXTENSION : RECORD_EXTENSION;
}

static const char *why_not_saved(const Files *files, const char *name, const char *ending) {
    if (!name[0]) return _("Type a name first");
    if (os_path_name(name) != name) return _("A file's name cannot hold a slash");
    if (ttt_is_word(ending, RECORD_SGF_EXTENSION) && !record_fits_sgf(&files->game))
        return _("SGF cannot hold this game. Save it as .ttt");
    return NULL;
}

static void save(App *app, const Files *files) {
    char name[TTT_NAME_SIZE];
    if (app_refused(app, ttt_name_clean(files->name.text, name))) return;
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    const char *reason = why_not_saved(files, name, ending);
    if (reason) {
        app_notify(app, "%s", reason);
        return;
    }
    char file[TTT_NAME_SIZE + sizeof RECORD_EXTENSION + sizeof RECORD_SGF_EXTENSION];
    DiskTask *task = app_disk_task(app, DISK_SAVE_FILE);
    task->table = files->game;
    os_path_join(task->text, files->folder,
                 ttt_format(file, sizeof file, "%s%s", name, ending_to_add(files, ending)));
}

static void update(App *app, void *state, Message message) {
    Files *files = state;
    switch (message.kind) {
    case MSG_SELECT: pick_entry(app, files, &app->list.listing.entries[message.value]); break;
    case MSG_SAVE_AS_SGF: files->as_sgf = message.value; break;
    case MSG_SUBMIT: save(app, files); break;
    case MSG_FOLDER_UP:
        app->list.loaded = !os_path_up(files->folder);
        list_restart(app);
        break;
    default: list_update(app, message);
    }
}

static void receive(App *app, void *state, Arrival arrival) {
    (void)state;
    bool saved = arrival.disk && arrival.disk->done && arrival.disk->task.kind == DISK_SAVE_FILE;
    if (saved && app->place.page == PAGE_SAVE_FILE) navigation_back(app);
}

static Field *field(App *app, void *state, int index) {
    (void)app, (void)index;
    return &((Files *)state)->name;
}

const PageType FILES_PAGE = {.enter = enter,
                             .ask = ask,
                             .update = update,
                             .build = build_files,
                             .receive = receive,
                             .field = field};
