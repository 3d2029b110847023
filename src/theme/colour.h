/* sRGB colours as 0xRRGGBB. */
#ifndef TTT_THEME_COLOUR_H
#define TTT_THEME_COLOUR_H

#include <stdint.h>

typedef uint32_t Colour;

/* Red, green or blue (0, 1 or 2), from 0 to 1. */
double colour_channel(Colour colour, int channel);

/* `from` moved a share of the way to `to`. */
Colour colour_mix(Colour from, Colour to, double share);

/* The WCAG 2 contrast ratio, from 1 to 21. */
double colour_contrast(Colour a, Colour b);

#endif
