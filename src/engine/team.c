#include "engine/team.h"

#include <pthread.h>

void ttt_team_run(void *(*work)(void *member), void *members, size_t size, int count) {
    pthread_t threads[TTT_MOST_THREADS];
    int started = 0;
    for (int i = 1; i < count; i++)
        started += pthread_create(&threads[started], NULL, work, (char *)members + i * size) == 0;
    work(members);
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
}
