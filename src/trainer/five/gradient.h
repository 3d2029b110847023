/* How wrong the network is about a position, and which way its weights should move. */
#ifndef TTT_TRAINER_FIVE_GRADIENT_H
#define TTT_TRAINER_FIVE_GRADIENT_H

#include "trainer/five/model.h"
#include "trainer/five/sample.h"
#include "trainer/learning.h"

/* Adds the sample to `marks`, and its slope to `slope` unless that is NULL. */
void gradient_add(const Net *net, const Sample *sample, Marks *marks, Net *slope);

#endif
