/* What the libraries must be told through environment variables. */
#ifndef TTT_DESKTOP_PLATFORM_ENVIRONMENT_H
#define TTT_DESKTOP_PLATFORM_ENVIRONMENT_H

/* Call it before any thread starts. */
void environment_prepare(void);

#endif
