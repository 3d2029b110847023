/* The changes that the player makes by playing wait here, in order, until the disk takes them. */
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "store/parts.h"

typedef enum { CHANGE_TABLE, CHANGE_STUDY, CHANGE_FEAT, CHANGE_SETTING, CHANGE_TOKEN } ChangeKind;

struct Change {
    Change *next;
    ChangeKind kind;
    int value; /* the desk, the setting's value, or whether the server is offered */
    ttt_table table;
    Feat feat;
    const char *name, *token;
    ttt_study_code study;
    char texts[]; /* where a change that is kept has those three */
};

static void drop_first(Store *store) {
    Change *first = store->backlog;
    store->backlog = first->next;
    if (!store->backlog) store->latest = NULL;
    free(first);
}

static StoreStatus write_change(Store *store, const Change *change) {
    switch (change->kind) {
    case CHANGE_TABLE: return desk_write(store, (Desk)change->value, &change->table);
    case CHANGE_STUDY: return study_write(store, &change->table, change->study);
    case CHANGE_FEAT: return feat_write(store, &change->feat);
    case CHANGE_SETTING: return setting_write(store, change->name, change->value);
    case CHANGE_TOKEN: return token_write(store, change->name, change->token, change->value);
    }
    return STORE_FAILED;
}

bool store_is_behind(const Store *store) {
    return store->backlog != NULL;
}

void store_catch_up(Store *store) {
    while (store->backlog && write_change(store, store->backlog) == STORE_OK) drop_first(store);
}

static Change *copy_of(const Change *change) {
    const char *name = change->name ? change->name : "",
               *token = change->token ? change->token : "";
    size_t name_size = strlen(name) + 1, token_size = strlen(token) + 1;
    Change *copy = malloc(sizeof *copy + name_size + token_size + change->study.size);
    if (!copy) return NULL;
    *copy = *change;
    copy->name = ttt_copy(copy->texts, name_size, name);
    copy->token = ttt_copy(copy->texts + name_size, token_size, token);
    if (change->study.bytes)
        copy->study.bytes =
            memcpy(copy->texts + name_size + token_size, change->study.bytes, change->study.size);
    return copy;
}

static bool is_study_of(const Change *change, const ttt_table *game) {
    return change->kind == CHANGE_STUDY && study_same_game(&change->table, game);
}

StoreStatus store_study(Store *store, const ttt_table *game, ttt_study_code *study) {
    const Change *change = store->backlog;
    while (change && !is_study_of(change, game)) change = change->next;
    *study = change ? study_copy(change->study.bytes, change->study.size) : (ttt_study_code){0};
    return study->bytes ? STORE_OK : study_read(store, game, study);
}

static bool is_feat_of(const Change *change, const StoredPlayer *player) {
    const StoredPlayer *doer = &change->feat.player;
    if (change->kind != CHANGE_FEAT) return false;
    if (doer->id) return doer->id == player->id;
    return doer->name[0] ? ttt_name_equal(doer->name, player->name)
                         : store_stand_in_seat(player->name) == 0;
}

StoreStatus store_progress(Store *store, const StoredPlayer *player, ttt_local_day today,
                           Progress *progress) {
    StoreStatus status = progress_read(store, player, today, progress);
    for (const Change *change = store->backlog; change; change = change->next)
        if (is_feat_of(change, &progress->player)) progress_add(progress, &change->feat);
    return status;
}

static bool is_of_game(const Change *change, const ttt_table *any) {
    (void)any;
    return change->kind == CHANGE_TABLE || change->kind == CHANGE_STUDY ||
           change->kind == CHANGE_FEAT;
}

static void drop_each(Store *store, bool (*matches)(const Change *, const ttt_table *),
                      const ttt_table *game) {
    store->latest = NULL;
    for (Change **link = &store->backlog, *change; (change = *link);) {
        if (matches(change, game)) {
            *link = change->next;
            free(change);
        } else {
            store->latest = change;
            link = &change->next;
        }
    }
}

/* Of each game only the latest state is needed. */
static void keep(Store *store, const Change *change) {
    Change *latest = store->latest;
    if (latest && latest->kind == CHANGE_TABLE && change->kind == CHANGE_TABLE &&
        latest->value == change->value && latest->table.game_number == change->table.game_number) {
        latest->table = change->table;
        return;
    }
    Change *copy = copy_of(change);
    if (!copy) return;
    if (change->kind == CHANGE_STUDY) drop_each(store, is_study_of, &change->table);
    *(store->latest ? &store->latest->next : &store->backlog) = copy;
    store->latest = copy;
}

static StoreStatus submit(Store *store, const Change *change) {
    store_catch_up(store);
    if (!store->backlog && write_change(store, change) == STORE_OK) return STORE_OK;
    keep(store, change);
    return STORE_FAILED;
}

StoreStatus store_save(Store *store, Desk desk, const ttt_table *table) {
    return submit(store, &(Change){.kind = CHANGE_TABLE, .value = desk, .table = *table});
}

StoreStatus store_save_study(Store *store, const ttt_table *game, ttt_study_code study) {
    return submit(store, &(Change){.kind = CHANGE_STUDY, .table = *game, .study = study});
}

StoreStatus store_note_feat(Store *store, const Feat *feat) {
    return submit(store, &(Change){.kind = CHANGE_FEAT, .feat = *feat});
}

StoreStatus store_set_setting(Store *store, const char *name, int value) {
    return submit(store, &(Change){.kind = CHANGE_SETTING, .name = name, .value = value});
}

StoreStatus store_keep_token(Store *store, const char *server, const char *token, bool offered) {
    return submit(
        store, &(Change){.kind = CHANGE_TOKEN, .name = server, .token = token, .value = offered});
}

void backlog_drop_games(Store *store) {
    drop_each(store, is_of_game, NULL);
}

void backlog_free(Store *store) {
    while (store->backlog) drop_first(store);
}
