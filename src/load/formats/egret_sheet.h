/* The frames that Egret's sheets and movie clips share. */
#ifndef KN_LOAD_FORMATS_EGRET_SHEET_H
#define KN_LOAD_FORMATS_EGRET_SHEET_H

#include "load/sheet_reader.h"

/* Adds the texture that `file` names, and the frames under `key`. */
void kn_egret_add_frames(kn_reader *reader, const kn_value *root, const char *key);

#endif
