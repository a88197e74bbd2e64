#ifndef KN_PACKING_WRITERS_COCOS_ANIMATIONS_H
#define KN_PACKING_WRITERS_COCOS_ANIMATIONS_H

#include "packing/writers/writers.h"

/* A list in format 2 that names those sheets. */
void kn_add_cocos_animations(kn_sheet *sheet, const char *path, const kn_strings *sheet_names);

#endif
