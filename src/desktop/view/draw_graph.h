/* A line over time, above or below an even level. */
#ifndef TTT_VIEW_DRAW_GRAPH_H
#define TTT_VIEW_DRAW_GRAPH_H

#include "desktop/view/canvas.h"

Drawer draw_graph, draw_plot;

#endif
