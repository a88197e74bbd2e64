/* Stands in for Debian's, which describes this machine, where SDL's headers serve another. */
#include "SDL_platform.h"

#define HAVE_STDINT_H 1
#define HAVE_STRING_H 1
#define STDC_HEADERS 1
