/* Matches at equal time. A pair is a game with each colour, from the empty board. */
#ifndef TTT_BENCH_ULTIMATE_MATCH_H
#define TTT_BENCH_ULTIMATE_MATCH_H

void match_against_uct(int pairs, int time_ms);
void match_of_threads(int pairs, int time_ms);

#endif
