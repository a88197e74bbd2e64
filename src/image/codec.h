/* What a kind of texture file supplies to decode.c, and what it may use. A new kind is one file
 * and one row in the table there. */
#ifndef KN_IMAGE_CODEC_H
#define KN_IMAGE_CODEC_H

#include "base/memory.h"
#include "image/byte_order.h"
#include "image/decode.h"
#include "platform/file.h"

typedef struct kn_texture_file {
    uint8_t *data; /* `decode` and `unwrap` may overwrite it */
    size_t size;
    const char *path;          /* NULL for bytes in memory */
    const kn_texture_key *key; /* may be NULL */
    kn_image_error *error;
} kn_texture_file;

/* The steps run in this order, each only if those before it passed. One that fails returns false
 * and sets the file's error. A wrapper has `unwrap` in place of the three steps before it. */
typedef struct kn_codec {
    const char *kind;
    bool (*recognise)(const uint8_t *start, size_t size);

    /* Reads the header, and ends in kn_set_picture_size. */
    bool (*measure)(const kn_texture_file *file, kn_image_info *info);
    bool measures_from_signature; /* KN_IMAGE_SIGNATURE_BYTES are enough for that */

    /* Optional: checks what needs no decoding, above all that the file can hold its pixels. */
    bool (*verify)(const kn_texture_file *file);

    /* `out` has its width and height but no memory yet. The caller frees it on failure. */
    bool (*decode)(const kn_texture_file *file, kn_image *out);

    /* The caller frees `inner`, also on failure. */
    bool (*unwrap)(const kn_texture_file *file, kn_bytes *inner);
    void (*describe_wrapper)(const kn_texture_file *file, kn_image_info *info); /* optional */
} kn_codec;

extern const kn_codec kn_codec_astc;
extern const kn_codec kn_codec_basis;
extern const kn_codec kn_codec_bmp;
extern const kn_codec kn_codec_ccz;
extern const kn_codec kn_codec_dds;
extern const kn_codec kn_codec_encrypted_ccz;
extern const kn_codec kn_codec_gif;
extern const kn_codec kn_codec_gzip;
extern const kn_codec kn_codec_jpeg;
extern const kn_codec kn_codec_ktx;
extern const kn_codec kn_codec_pkm;
extern const kn_codec kn_codec_png;
extern const kn_codec kn_codec_pvr2;
extern const kn_codec kn_codec_pvr3;
extern const kn_codec kn_codec_tga;
extern const kn_codec kn_codec_tiff;
extern const kn_codec kn_codec_webp;

/* True if the bytes hold a string literal, without its NUL, at that offset. */
#define KN_HAS_MAGIC(bytes, size, offset, literal) \
    ((size) >= (offset) + sizeof(literal) - 1 &&   \
     memcmp((bytes) + (offset), literal, sizeof(literal) - 1) == 0)

KN_PRINTF(3, 4)
void kn_set_image_error(kn_image_error *error, kn_image_fault fault, const char *format, ...);

/* Each sets the file's error and is false. As macros, they show that to the static analyser. */
#define KN_FAIL(file, fault, ...) (kn_set_image_error((file)->error, fault, __VA_ARGS__), false)
#define KN_FAIL_DAMAGED(file, ...) KN_FAIL(file, KN_IMAGE_CORRUPT, "it is damaged: " __VA_ARGS__)
#define KN_FAIL_CUT_SHORT(file) KN_FAIL(file, KN_IMAGE_CORRUPT, "it is cut short")
#define KN_FAIL_NO_MEMORY(file) \
    KN_FAIL(file, KN_IMAGE_OVER_LIMIT, "there is not enough memory to decode it")

/* Refuses a file that ends before byte `end`. */
bool kn_require_bytes(const kn_texture_file *file, uint64_t end);

/* Refuses a file that is far too small for the size in its header. Always false. */
bool kn_refuse_too_little_data(const kn_texture_file *file);

/* Words a result of kn_file_read as an error. Always false. */
bool kn_refuse_unreadable(const kn_texture_file *file, int problem);

/* Refuses a file that is not what was `expected`, as in "an Aseprite file". Always false. */
bool kn_refuse_unknown(const kn_texture_file *file, const char *expected);

/* Refuses an animation that is past the limit: a few bytes can ask for a whole canvas. */
bool kn_check_frame_pixels(const kn_texture_file *file, size_t frames, int width, int height);

/* Refuses a sound picture that is `what`, as in "a DDS texture". Always false. */
bool kn_refuse_undecodable(const kn_texture_file *file, const char *what);

/* Refuses a picture that is empty or past the limit. */
bool kn_set_picture_size(const kn_texture_file *file, kn_image_info *info, uint32_t width,
                         uint32_t height);

/* Gives `out` the memory for its width and height. */
bool kn_allocate_pixels(const kn_texture_file *file, kn_image *out);

/* Works in place, on what follows the first 12 bytes of the file. */
void kn_ccz_decrypt(const kn_texture_key *key, uint8_t *bytes, size_t size);

#endif
