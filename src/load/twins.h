/* Sheets of one art at several resolutions: hero.plist, hero-hd.plist, hero@2x.plist. */
#ifndef KN_LOAD_TWINS_H
#define KN_LOAD_TWINS_H

#include "base/arena.h"

/* The path without its marks of resolution, which twins share. */
const char *kn_twin_path(kn_arena *arena, const char *path);

/* The marks alone, which sheets of one resolution share: "-hd", or "" for the plain one. */
const char *kn_resolution_marks(kn_arena *arena, const char *path);

bool kn_are_twins(const char *path, const char *other_path);

#endif
