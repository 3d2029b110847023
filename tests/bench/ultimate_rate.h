/* Playouts a second. Each figure is the median of runs that take turns with its rivals'. */
#ifndef TTT_BENCH_ULTIMATE_RATE_H
#define TTT_BENCH_ULTIMATE_RATE_H

#include "core/base.h"

/* `peer` is NULL, or the path of a program that prints its uniform playouts a second. */
TTT_MUST_USE bool measure_playouts(char *peer);

void measure_scaling(void);

#endif
