/* FNV-1a, for caches and for telling what changed. */
#ifndef TTT_VIEW_HASH_H
#define TTT_VIEW_HASH_H

#include <stdint.h>
#include <string.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (const uint8_t *byte = bytes; size > 0; size--, byte++)
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it cannot split an int
        hash = (hash ^ *byte) * 0x100000001b3U;
    return hash;
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    return text ? hash_bytes(hash, text, strlen(text) + 1) : hash;
}

#endif
