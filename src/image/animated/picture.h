/* An animated GIF, APNG or WebP, as browsers play it. */
#ifndef KN_IMAGE_ANIMATED_PICTURE_H
#define KN_IMAGE_ANIMATED_PICTURE_H

#include "base/vector.h"
#include "image/codec.h"

/* What becomes of a frame's rectangle once it has been shown. Numbered as in APNG. */
typedef enum kn_disposal { KN_DISPOSE_KEEP, KN_DISPOSE_CLEAR, KN_DISPOSE_RESTORE } kn_disposal;

typedef struct kn_picture_frame {
    double seconds;
    int x, y, width, height; /* it may stick out of the canvas */
    kn_disposal disposal;
    bool replaces; /* also where it is not opaque */
    size_t offset; /* of its data in the file */
} kn_picture_frame;

typedef struct kn_animated_picture {
    const struct kn_animated_codec *codec;
    kn_bytes bytes; /* borrowed */
    kn_image_info info;
    uint32_t passes; /* 0 is for ever */
    KN_VECTOR(kn_picture_frame) frames;
    double pixels_stored;           /* in the frames' rectangles */
    bool ends_abruptly;             /* after a whole frame, so that more may be missing */
    kn_bytes palette, transparency; /* in an APNG's bytes */
} kn_animated_picture;

/* What one kind supplies. A step that fails returns false and sets the file's error. */
typedef struct kn_animated_codec {
    const kn_codec *still;

    /* From the first bytes, reading on as far as it must. One frame makes a plain picture. */
    bool (*is_animated)(kn_file_reader *reader);

    /* Sets the size and the passes, and calls kn_animated_add for each frame. It decodes none. */
    bool (*scan)(const kn_texture_file *file, kn_animated_picture *picture);

    /* Draws the frames in order. *state starts as NULL, and goes to `close` unless it still is. */
    bool (*draw)(const kn_texture_file *file, const kn_animated_picture *picture, size_t index,
                 void **state, kn_image *canvas);
    void (*close)(void *state);
} kn_animated_codec;

extern const kn_animated_codec kn_animated_codec_apng;
extern const kn_animated_codec kn_animated_codec_gif;
extern const kn_animated_codec kn_animated_codec_webp;

/* For `scan`, after the size. It refuses a frame past the limits. */
bool kn_animated_add(const kn_texture_file *file, kn_animated_picture *picture,
                     kn_picture_frame frame);

bool kn_is_animated_picture(const char *path);

/* The error names the frame. After damage, `picture` has the frames before it. Free it either way.
 */
bool kn_animated_read(kn_bytes bytes, kn_animated_picture *picture, kn_image_error *error);
void kn_animated_free(kn_animated_picture *picture);

/* Adds the frame to the cause of damage. Always false. */
bool kn_blame_frame(kn_image_error *error, size_t index);

#endif
