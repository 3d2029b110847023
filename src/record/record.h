/* Games as text. It writes its own format and SGF, and also reads those of other programs. */
#ifndef TTT_RECORD_RECORD_H
#define TTT_RECORD_RECORD_H

#include <stdio.h>

#include "coach/study.h"
#include "table/table.h"

enum {
    RECORD_MAX_BYTES = 1 << 20,
    RECORD_MAX_GAMES = 1000,

    /* The keys and their short values; names in which every byte is escaped; and for each move or
     * mark, ";B[aa]" and its share of the line ends. */
    RECORD_TEXT_SIZE = 512 + TTT_SEATS * (2 * TTT_NAME_SIZE + TTT_MARK_SIZE) + 7 * TTT_MAX_MOVES,
};

static_assert(TTT_MAX_CELLS <= TTT_MAX_MOVES && TTT_MAX_SIDE < 100, "any record fits its text");

#define RECORD_EXTENSION ".ttt"
#define RECORD_SGF_EXTENSION ".sgf"

/* Where a game's rule was taken from. */
typedef enum {
    RULE_FROM_OWN_FORMAT,
    RULE_FROM_FILE,
    RULE_FROM_OPTION,
    RULE_FROM_MOVES,
    RULE_ASSUMED, /* nothing told, so it is the usual one for such a file */
} RuleSource;

enum { RECORD_MESSAGE_SIZE = 768 };

/* The messages are translated, and safe to show on a terminal. */
typedef struct {
    ttt_table *tables;       /* each is flagged TTT_IMPORTED, and has no running clock */
    ttt_study_code *studies; /* the variations and comments of each table, if it has any */
    int count;               /* at least 1 after a success */
    uint8_t sources[RECORD_MAX_GAMES];  /* a RuleSource for each table */
    char error[RECORD_MESSAGE_SIZE];    /* after a failure */
    char warning[RECORD_MESSAGE_SIZE];  /* what was left out or did not agree, or "" */
    int warnings;                       /* how many such things there were; it names the first */
    char note[2 * RECORD_MESSAGE_SIZE]; /* the warning, then a line on the rules taken; or "" */

    /* For the readers. */
    ttt_board chosen;
    enum { FOULS_REFUSED, FOUL_MAY_END, FOUL_ENDED, FOUL_DISPUTED } foul;
} Records;

/* The format is told from the content. `board` is for games that name no rule; all zero leaves
 * that to be inferred. Call records_free afterwards, whatever the outcome. */
TTT_MUST_USE bool records_parse(Records *records, const char *bytes, size_t size, ttt_board board);
TTT_MUST_USE bool records_load(Records *records, const char *path, ttt_board board);
void records_free(Records *records);

/* A file of our own records may pass the limits, as an export of every game does. It is then read
 * in batches of whole records. Any other file is one batch. */
typedef struct {
    FILE *file;
    char *rest; /* what has been read for the next batch; from malloc */
    size_t size;
    int lines;
} Batches;

/* A failure is told in `records`. For standard input, set only `file` instead. */
TTT_MUST_USE bool records_open(Records *records, Batches *batches, const char *path);

/* As records_parse. Another batch follows while `size` is not 0. */
TTT_MUST_USE bool records_next_batch(Records *records, Batches *batches, ttt_board board);
void records_close(Batches *batches);

/* One game's rule and its source, as in "Renju 15×15, named by the record". "" for our own format.
 */
char *records_rule_text(const Records *records, int index, char out[RECORD_MESSAGE_SIZE]);

/* Plays one line of valid UTF-8 in an empty `match`: a list of moves, which may begin with a
 * position. It stops at the first fault, with a message that is safe to show on a terminal. */
TTT_MUST_USE bool record_read_line(const char *text, ttt_match *match, char *error, size_t size);

/* A position as a line may begin with it: "x../.o./..x o". */
typedef struct {
    char text[TTT_MAX_CELLS + TTT_MAX_SIDE + sizeof "x"];
} PositionText;

PositionText record_position_text(const ttt_position *position);

/* Such as "b2 a1". Returns `out`. */
char *record_write_squares(ttt_board board, const ttt_move *moves, int count,
                           char out[RECORD_TEXT_SIZE]);

/* A line that gives a match's position: that text, or its moves if their order matters. */
char *record_write_line(const ttt_match *match, char out[RECORD_TEXT_SIZE]);

/* Returns `out`. Records that are joined end to end read back as several games. */
char *record_write(const ttt_table *table, char out[RECORD_TEXT_SIZE]);

/* SGF holds five in a row, under the rules that other programs know. It keeps the moves, the names
 * and the result, but not the marks, the clock or the use of hints. */
bool record_fits_sgf(const ttt_table *table);

/* A game with its variations and comments, in either format. From malloc; NULL without memory. */
char *record_write_whole(const ttt_table *table, ttt_study_code code, bool sgf);

/* Writes a new file, and never replaces one. A path that ends in ".sgf" gets SGF, or ENOTSUP for a
 * game that does not fit it. On failure errno says why, and no part is left. */
TTT_MUST_USE bool record_save(const ttt_table *table, ttt_study_code study, const char *path);

#endif
