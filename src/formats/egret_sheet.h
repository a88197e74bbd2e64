/* The frames that Egret's sheets and movie clips share. */
#ifndef KN_FORMATS_EGRET_SHEET_H
#define KN_FORMATS_EGRET_SHEET_H

#include "reader/sheet_reader.h"

/* Adds the texture that `file` names, and the frames under `key`. */
void kn_egret_add_frames(kn_reader *reader, const kn_value *root, const char *key);

#endif
