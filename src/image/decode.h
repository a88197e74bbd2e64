/* Texture files to pixels. The first bytes decide the kind, never the name. Safe on any thread. */
#ifndef KN_IMAGE_DECODE_H
#define KN_IMAGE_DECODE_H

#include "image/image.h"
#include "platform/file.h"

/* The owner's key to an encrypted CCZ texture. */
typedef struct kn_texture_key {
    bool given;
    uint32_t words[4];
} kn_texture_key;

enum { KN_TEXTURE_KEY_DIGITS = 32 };

/* From that many hexadecimal digits. */
bool kn_parse_texture_key(const char *text, kn_texture_key *key);

typedef enum kn_image_fault {
    KN_IMAGE_CORRUPT,     /* unreadable, no picture at all, cut short or damaged */
    KN_IMAGE_UNSUPPORTED, /* may well be sound: a kind that we cannot decode, or no key */
    KN_IMAGE_OVER_LIMIT,  /* past base/limits.h, or past the memory that there is */
} kn_image_fault;

typedef struct kn_image_error {
    kn_image_fault fault;
    char cause[200]; /* follows "cannot read texture 'x': ", as in "it is cut short" */
} kn_image_error;

typedef struct kn_image_info {
    const char *kind; /* static, as in "PNG" */
    int width;        /* 0 where not known */
    int height;
    bool is_newer_ccz;   /* its wrapper has a version that cocos2d refuses */
    kn_file_status file; /* when it was measured */
} kn_image_info;

/* True if a file that starts so is a picture of a kind that we know, decodable or not. Give it
 * KN_IMAGE_SIGNATURE_BYTES, or the whole of a shorter file. */
enum { KN_IMAGE_SIGNATURE_BYTES = 64 };
bool kn_image_recognised(const uint8_t *start, size_t size);

/* Finds the size as cheaply as the kind allows. With `verify`, it also checks what can be checked
 * without decoding: lengths, checksums and the end mark. On failure, `info` holds what was learnt
 * before it. `key` may be NULL. */
bool kn_image_inspect(const char *path, const kn_texture_key *key, bool verify, kn_image_info *info,
                      kn_image_error *error);

/* `out` must be empty, and stays so on failure. It is premultiplied if the file says so. */
bool kn_image_load(const char *path, const kn_texture_key *key, kn_image *out,
                   kn_image_error *error);

/* The same two for a file's bytes. */
bool kn_image_inspect_bytes(const uint8_t *bytes, size_t size, const kn_texture_key *key,
                            bool verify, kn_image_info *info, kn_image_error *error);
bool kn_image_load_bytes(const uint8_t *bytes, size_t size, const kn_texture_key *key,
                         kn_image *out, kn_image_error *error);

#endif
