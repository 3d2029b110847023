#include "trainer/networks.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "trainer/files.h"
#include "trainer/fit.h"

/* The result is for free to release, and NULL after a failure. */
static void *network_load(const Learner *learner, const char *path) {
    size_t size = learner->network_size;
    void *bytes = malloc(size + 1), *network = aligned_new(size);
    FILE *file = bytes && network ? fopen(path, "rb") : NULL;
    bool read = file ? fread(bytes, 1, size + 1, file) == size ||
                           fail(path, "it is not a network of this game's size")
                     : fail(path, strerror(errno));
    if (file) fclose(file);
    if (read) learner->convert(network, bytes);
    free(bytes);
    if (read) return network;
    free(network);
    return NULL;
}

static bool save(const Learner *learner, const char *path, const void *network) {
    void *bytes = malloc(learner->network_size);
    if (!bytes) return fail(path, strerror(ENOMEM));
    learner->convert(bytes, network);
    bool saved = file_save(path, bytes, learner->network_size);
    free(bytes);
    return saved;
}

static bool read_games(Samples *samples) {
    char line[8192], where[32];
    for (long number = 1; fgets(line, sizeof line, stdin); number++) {
        const char *problem = samples_add_game(samples, line);
        snprintf(where, sizeof where, "line %ld", number);
        if (problem) return fail(where, problem);
    }
    printf("%zu positions\n", samples->count);
    return samples->count >= LEAST_SAMPLES || fail("standard input", "too few games to learn from");
}

/* A path that is not given leaves its network NULL. */
static bool load_given(const Job *job, int index, void **network) {
    return !job->paths[index] || (*network = network_load(job->learner, job->paths[index]));
}

bool networks_fit(Job *job) {
    Samples samples = {.learner = job->learner};
    void *old = NULL, *new = aligned_new(job->learner->network_size);
    bool done = load_given(job, 1, &old) && read_games(&samples) && file_can_save(job->paths[0]) &&
                ((new &&fit(&samples, job->count, old, &job->random, new)) ||
                 fail("fit", strerror(ENOMEM))) &&
                save(job->learner, job->paths[0], new);
    free(samples.all);
    free(old);
    free(new);
    return done;
}

bool networks_play(Job *job) {
    void *network = NULL;
    if (!load_given(job, 0, &network)) return false;
    for (int game = 0; game < job->count && fflush(stdout) == 0; game++)
        job->learner->teach((Player){network, job->nodes}, &job->random);
    free(network);
    return true;
}

static void play_match(Job *job, const Player players[2]) {
    int pairs = (job->count + 1) / 2;
    double sum = 0, squares = 0;
    for (int pair = 0; pair < pairs; pair++) {
        double share = job->learner->play_pair(players, job->board, &job->random);
        sum += share;
        squares += share * share;
    }
    /* Two imagined pairs lost and two won keep the interval honest after a short sweep. */
    double padded = pairs + 4, middle = (sum + 2) / padded;
    double mean = sum / pairs, error = sqrt(((squares + 2) / padded - middle * middle) / padded);
    printf("%.1f%% +- %.1f of the points in %d games\n", 100 * mean, 196 * error, 2 * pairs);
}

bool networks_match(Job *job) {
    void *networks[2] = {0};
    bool loaded = load_given(job, 0, &networks[0]) && load_given(job, 1, &networks[1]);
    if (loaded) play_match(job, (Player[]){{networks[0], job->nodes}, {networks[1], job->nodes}});
    for (int i = 0; i < 2; i++) free(networks[i]);
    return loaded;
}
