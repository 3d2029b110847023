#include "theme/colour.h"

#include <math.h>

double colour_channel(Colour colour, int channel) {
    return (colour >> (16 - 8 * channel) & 0xff) / 255.0;
}

Colour colour_mix(Colour from, Colour to, double share) {
    Colour mixed = 0;
    for (int i = 0; i < 3; i++) {
        double level = colour_channel(from, i) * (1 - share) + colour_channel(to, i) * share;
        mixed = mixed << 8 | (Colour)lround(level * 255);
    }
    return mixed;
}

static double linear(Colour colour, int channel) {
    double level = colour_channel(colour, channel);
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour) {
    return 0.2126 * linear(colour, 0) + 0.7152 * linear(colour, 1) + 0.0722 * linear(colour, 2);
}

double colour_contrast(Colour a, Colour b) {
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio >= 1 ? ratio : 1 / ratio;
}
