/* A show as one animated file. Its frames are painted and encoded on several threads and written
 * as they come, so memory does not grow with its length. */
#ifndef KN_EXPORT_FILM_H
#define KN_EXPORT_FILM_H

#include "export/export.h"
#include "export/film_format.h"
#include "render/texture_cache.h"

typedef struct kn_film {
    const kn_film_format *format;
    const kn_show *show;
    kn_extent extent;
    uint32_t plays; /* 0 is for ever */
    kn_texture_cache *textures;
    size_t threads;
} kn_film;

/* By the path's suffix; NULL if it is not that of an animated file. */
const kn_film_format *kn_film_format_for(const char *path);

/* How often the export's progress counts each picture. */
static inline size_t kn_film_passes(const kn_film_format *format)
{
    return format->study ? 2 : 1;
}

/* A frame without pixels is blank. If all are, nothing is written. */
void kn_write_film(kn_export *export, const kn_film *film, const char *path);

#endif
