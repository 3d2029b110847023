/* A tool of the build. It writes themes.css, faces.svg and boards.json into the current folder. */
#include "core/base.h"
#include "protocol/boards_json.h"
#include "site/files.h"

static void write_boards(FILE *out) {
    json_t *boards = boards_json();
    json_dumpf(boards, out, JSON_COMPACT);
    json_decref(boards);
}

static bool make(const char *name, void (*write)(FILE *)) {
    FILE *out = fopen(name, "w");
    if (out) write(out);
    bool written = out && ftell(out) > 0 && !ferror(out);
    if (out && fclose(out) == 0 && written) return true;
    fprintf(stderr, "page_files: cannot make %s\n", name);
    return false;
}

int main(void) {
    return !(make("themes.css", write_themes) && make("faces.svg", write_faces) &&
             make("boards.json", write_boards));
}
