/* A worker has one thread, and wasi-libc has no pthread.h. The engine does the work of any thread
 * that cannot be started. */
#ifndef TTT_WASM_PTHREAD_H
#define TTT_WASM_PTHREAD_H

#include <errno.h>
#include <sys/types.h>

#define PTHREAD_ONCE_INIT 0
#define PTHREAD_MUTEX_INITIALIZER                                                                  \
    { 0 }

static inline int pthread_once(pthread_once_t *once, void (*start)(void)) {
    if (!*once) start();
    *once = 1;
    return 0;
}

#define pthread_mutex_lock(mutex) (void)(mutex)
#define pthread_mutex_unlock(mutex) (void)(mutex)
#define pthread_create(thread, attributes, work, data) ((void)(thread), (void)(data), EAGAIN)
#define pthread_join(thread, result) (void)(thread)

#endif
