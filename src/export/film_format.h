/* What an animated file's format must do. Each is one file and one row in film.c. */
#ifndef KN_EXPORT_FILM_FORMAT_H
#define KN_EXPORT_FILM_FORMAT_H

#include "base/file.h"
#include "export/change.h"
#include "export/timing.h"
#include "image/png_write.h"

/* One file while it is written. A format's failure goes in `out.error`. */
typedef struct kn_film_file {
    kn_file_writer out;
    int width, height;
    uint32_t plays; /* 0 is for ever */
    kn_compression compression;
    size_t frame_count; /* written so far */
    void *state;        /* the format's own: `state_size` bytes, zeroed */
} kn_film_file;

typedef struct kn_film_frame {
    const kn_image *picture; /* unless the format takes changes */
    kn_change change;
    int64_t units;
    KN_VECTOR(uint8_t) encoded;
    kn_png_encoder *png; /* scratch memory for the format to create; NULL at first */
} kn_film_frame;

typedef struct kn_film_format {
    const char *suffix;
    kn_film_clock clock;
    int longest_side;
    bool takes_changes;
    size_t state_size;

    /* If set, it sees every picture in order before `begin`. */
    void (*study)(kn_film_file *file, const kn_image *picture);
    void (*begin)(kn_film_file *file); /* may be NULL */
    /* On any thread. False if memory ran out. */
    bool (*encode)(const kn_film_file *file, kn_film_frame *frame);
    /* In order. */
    void (*write)(kn_film_file *file, kn_film_frame *frame);
    /* Always called, and frees what the state holds. */
    void (*end)(kn_film_file *file);
} kn_film_format;

extern const kn_film_format kn_film_apng, kn_film_gif, kn_film_webp;

#endif
