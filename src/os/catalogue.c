#include "os/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BYTES = 1 << 20,
    COUNT_AT = 8,
    ORIGINALS_AT = 12,
    TRANSLATIONS_AT = 16,
    HEADER_SIZE = 20,
    ENTRY_SIZE = 8
};
static const uint32_t MAGIC = 0x950412de;

/* The file has two tables of (length, offset): the originals, sorted, and their translations. */
struct Catalogue {
    size_t size;
    char bytes[];
};

typedef struct {
    const char *text; /* plural forms follow it, each after a NUL */
    size_t length;
} Entry;

/* Little-endian, as the build asks of msgfmt. 0 beyond the end. */
static uint64_t word_at(const Catalogue *catalogue, uint64_t offset) {
    uint64_t word = 0;
    for (int i = 3; i >= 0 && offset + 4 <= catalogue->size; i--)
        word = word << 8 | (unsigned char)catalogue->bytes[offset + i];
    return word;
}

/* Its text is NULL unless it lies within the file and ends as it should. */
static Entry entry_at(const Catalogue *catalogue, int table_at, uint64_t index) {
    uint64_t at = word_at(catalogue, table_at) + index * ENTRY_SIZE;
    uint64_t length = word_at(catalogue, at), offset = word_at(catalogue, at + 4);
    if (!offset || offset + length >= catalogue->size || catalogue->bytes[offset + length])
        return (Entry){0};
    return (Entry){catalogue->bytes + offset, (size_t)length};
}

static bool is_sound(const Catalogue *catalogue) {
    bool sound = word_at(catalogue, 0) == MAGIC;
    for (uint64_t i = 0; sound && i < word_at(catalogue, COUNT_AT); i++)
        sound = entry_at(catalogue, ORIGINALS_AT, i).text &&
                entry_at(catalogue, TRANSLATIONS_AT, i).text;
    return sound;
}

static Catalogue *read_whole(FILE *file) {
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    if (size < HEADER_SIZE || size > MOST_BYTES || fseek(file, 0, SEEK_SET) != 0) return NULL;
    Catalogue *catalogue = malloc(sizeof *catalogue + size);
    if (catalogue) catalogue->size = fread(catalogue->bytes, 1, size, file);
    return catalogue;
}

Catalogue *catalogue_load(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    Catalogue *catalogue = read_whole(file);
    fclose(file);
    if (catalogue && is_sound(catalogue)) return catalogue;
    free(catalogue);
    return NULL;
}

static const char *form_of(Entry entry, int form) {
    size_t at = 0;
    for (; form > 0 && at < entry.length; form--) at += strlen(entry.text + at) + 1;
    return at < entry.length ? entry.text + at : NULL;
}

const char *catalogue_find(const Catalogue *catalogue, const char *text, int form) {
    uint64_t low = 0, high = word_at(catalogue, COUNT_AT);
    while (low < high) {
        uint64_t middle = (low + high) / 2;
        const char *original = entry_at(catalogue, ORIGINALS_AT, middle).text;
        int order = original ? strcmp(text, original) : -1;
        if (order == 0) return form_of(entry_at(catalogue, TRANSLATIONS_AT, middle), form);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}
