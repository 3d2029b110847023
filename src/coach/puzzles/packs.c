#include "coach/puzzles/packs.h"

#include "core/embedded.h"
#include "core/format.h"

/* Each is named for its game. */
extern const ttt_embedded ttt_pack_files[TTT_PACKS + 1];

ttt_board ttt_pack_board(int pack) {
    ttt_board board = ttt_board_classic();
    ttt_board_parse(ttt_pack_files[pack].path, &board);
    return board;
}

int ttt_pack_of(ttt_board board) {
    for (int pack = 0; pack < TTT_PACKS; pack++)
        if (ttt_board_equal(ttt_pack_board(pack), board)) return pack;
    return -1;
}

ttt_pack_reader ttt_pack_open(ttt_board board) {
    int pack = ttt_pack_of(board);
    if (pack < 0) return (ttt_pack_reader){0};
    return (ttt_pack_reader){board, ttt_pack_files[pack].bytes, ttt_pack_files[pack].size,
                             .number = 0};
}

bool ttt_pack_next(ttt_pack_reader *reader) {
    if (reader->left <= (size_t)reader->head.size) return false;
    reader->bytes += reader->head.size;
    reader->left -= (size_t)reader->head.size;
    reader->head = ttt_puzzle_peek(reader->bytes, reader->left);
    reader->number++;
    return reader->head.size > 0;
}

int ttt_pack_size(ttt_board board) {
    int count = 0;
    for (ttt_pack_reader reader = ttt_pack_open(board); ttt_pack_next(&reader);) count++;
    return count;
}

ttt_puzzle ttt_pack_read(const ttt_pack_reader *reader) {
    ttt_puzzle puzzle = {.number = 0};
    if (ttt_puzzle_decode(reader->board, reader->bytes, reader->left, &puzzle))
        puzzle.number = reader->number;
    return puzzle;
}

ttt_puzzle ttt_pack_puzzle(ttt_board board, int number) {
    for (ttt_pack_reader reader = ttt_pack_open(board); ttt_pack_next(&reader);)
        if (reader.number == number) return ttt_pack_read(&reader);
    return (ttt_puzzle){.number = 0};
}

ttt_name ttt_puzzle_id(const ttt_puzzle *puzzle) {
    ttt_name id;
    ttt_format(id.text, sizeof id.text, "%s-%d", ttt_board_name(puzzle->match.start.board).text,
               puzzle->number);
    return id;
}
