/* The desktop game's themes as CSS variables, one rule for each value of data-theme. */
#ifndef TTT_SITE_THEME_CSS_H
#define TTT_SITE_THEME_CSS_H

#include <stddef.h>

enum { THEME_CSS_SIZE = 32768 };

void theme_css(char out[THEME_CSS_SIZE]);

#endif
