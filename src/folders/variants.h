/* Sheets of one art at several resolutions: hero.plist, hero-hd.plist, hero@2x.plist. */
#ifndef KN_FOLDERS_VARIANTS_H
#define KN_FOLDERS_VARIANTS_H

#include "base/arena.h"

/* The path without its marks of resolution, which variants share. */
const char *kn_without_resolution(kn_arena *arena, const char *path);

/* The marks alone, which sheets of one resolution share: "-hd", or "" for the plain one. */
const char *kn_resolution_marks(kn_arena *arena, const char *path);

bool kn_are_variants(const char *path, const char *other_path);

#endif
