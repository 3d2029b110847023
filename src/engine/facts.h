/* A hash table of what exact searches have proved: whether a side wins within so many plies. That
 * does not depend on how many moves a game has left, so positions that repeat share an entry. */
#ifndef TTT_ENGINE_FACTS_H
#define TTT_ENGINE_FACTS_H

#include "engine/effort.h"

enum { FACTS_A_BUCKET = 4 };

typedef struct {
    uint64_t key;
    uint32_t work;
    uint16_t wins_in; /* 0 if no win is known */
    uint16_t no_win_in;
} ttt_fact;

typedef struct {
    ttt_fact *entries;
    size_t count; /* a power of two, and at least one bucket */
    ttt_effort *effort;
} ttt_facts;

/* Spreads a word over a key. For one `key`, different words give different results. */
static inline uint64_t key_with(uint64_t key, uint64_t word) {
    key = (key ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    key = (key ^ key >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return key ^ key >> 32;
}

/* The key's entry, or else the one that would be cheapest to lose. */
static inline ttt_fact *facts_slot(const ttt_facts *facts, uint64_t key) {
    ttt_fact *bucket = &facts->entries[key & (facts->count - FACTS_A_BUCKET)], *cheapest = bucket;
    for (ttt_fact *fact = bucket; fact < bucket + FACTS_A_BUCKET; fact++) {
        if (fact->key == key) return fact;
        if (fact->work < cheapest->work) cheapest = fact;
    }
    return cheapest;
}

static inline void facts_prefetch(const ttt_facts *facts, uint64_t key) {
    __builtin_prefetch(&facts->entries[key & (facts->count - FACTS_A_BUCKET)]);
}

/* False if the answer is not known. */
static inline bool facts_recall(const ttt_facts *facts, uint64_t key, int plies, bool *wins) {
    const ttt_fact *fact = facts_slot(facts, key);
    *wins = fact->wins_in && fact->wins_in <= plies;
    return fact->key == key && (*wins || fact->no_win_in >= plies);
}

/* `began` is the count of nodes before the search. One that was stopped has proved nothing. */
static inline void facts_keep(ttt_facts *facts, uint64_t key, int plies, bool wins,
                              uint64_t began) {
    if (facts->effort->stopped) return;
    uint64_t work = facts->effort->nodes - began;
    ttt_fact *fact = facts_slot(facts, key);
    if (fact->key != key) *fact = (ttt_fact){.key = key};
    fact->work = work < UINT32_MAX ? (uint32_t)work : UINT32_MAX;
    *(wins ? &fact->wins_in : &fact->no_win_in) = (uint16_t)plies;
}

#endif
