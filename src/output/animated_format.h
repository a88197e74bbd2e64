/* What an animated file's format must do. Each is one file and one row in animated_file.c. */
#ifndef KN_OUTPUT_ANIMATED_FORMAT_H
#define KN_OUTPUT_ANIMATED_FORMAT_H

#include "image/png_write.h"
#include "output/changed_area.h"
#include "output/frame_delays.h"
#include "platform/file_writer.h"

/* Browsers show a frame of 10 ms or less for 100 ms, in every format. */
enum { KN_SHORTEST_MILLISECONDS = 11 };

/* One file while it is written. A format's failure goes in `out.error`. */
typedef struct kn_animated_file {
    kn_file_writer out;
    int width, height;
    uint32_t plays; /* 0 is for ever */
    kn_compression compression;
    size_t frame_count; /* written so far */
    void *state;        /* the format's own: `state_size` bytes, zeroed */
} kn_animated_file;

typedef struct kn_animated_frame {
    const kn_image *picture; /* unless the format takes changes */
    kn_change change;
    int64_t units;
    KN_VECTOR(uint8_t) encoded;
    kn_png_encoder *png; /* scratch memory for the format to create; NULL at first */
} kn_animated_frame;

typedef struct kn_animated_format {
    const char *suffix;
    kn_delay_clock clock;
    int longest_side;
    bool takes_changes;
    size_t state_size;

    /* If set, it sees every picture in order before `begin`. */
    void (*study)(kn_animated_file *file, const kn_image *picture);
    void (*begin)(kn_animated_file *file); /* may be NULL */
    /* On any thread. False if memory ran out. */
    bool (*encode)(const kn_animated_file *file, kn_animated_frame *frame);
    /* In order. */
    void (*write)(kn_animated_file *file, kn_animated_frame *frame);
    /* Always called, and frees what the state holds. */
    void (*end)(kn_animated_file *file);
} kn_animated_format;

extern const kn_animated_format kn_animated_apng, kn_animated_gif, kn_animated_webp;

/* By the path's suffix; NULL if it is not that of an animated file. */
const kn_animated_format *kn_animated_format_for(const char *path);

#endif
