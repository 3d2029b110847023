/* Translation of what people read. */
#ifndef TTT_OS_I18N_H
#define TTT_OS_I18N_H

#include <libintl.h>

#include "core/base.h"

#define _(text) gettext(text)

/* Follows the user's locale. Catalogues are found beside the program, wherever it is unpacked. */
void i18n_start(void);

#endif
