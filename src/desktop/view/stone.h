/* A black or white stone, lit from the top left. */
#ifndef TTT_VIEW_STONE_H
#define TTT_VIEW_STONE_H

#include "desktop/view/material.h"

/* The radius of a stone or a disc, as a share of the side of its square. */
double stone_share(Setting setting);

/* The colour for a sign on a seat's stone. */
Colour stone_ink(const Canvas *canvas, int seat);

void paint_stone(const Canvas *canvas, const Mark *mark);

#endif
