/* The pictures of several shows side by side, labelled, in one PNG file. */
#ifndef KN_EXPORT_CONTACT_SHEET_H
#define KN_EXPORT_CONTACT_SHEET_H

#include "export/export.h"
#include "render/reel.h"
#include "render/sketch/font.h"
#include "render/texture_cache.h"

enum { KN_CONTACT_FONT_SIZE = 12 };

typedef struct kn_contact_sheet {
    const kn_show *shows;
    const kn_extent *extents; /* one for each show */
    size_t count;
    const char *scene_title;
} kn_contact_sheet;

/* It does not depend on the font, and may be past the limit on a picture's side. */
void kn_contact_sheet_size(const kn_contact_sheet *sheet, double *width, double *height);

/* `font` may be NULL, and is used under the export's lock. If no picture has pixels, nothing is
 * written. */
void kn_write_contact_sheet(kn_export *export, const kn_contact_sheet *sheet,
                            kn_texture_cache *textures, kn_font *font, const char *path);

#endif
