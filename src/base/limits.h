/* What kineo refuses, so that no input can exhaust memory, the stack or anyone's patience.
 * man/kineo.1 states each figure. */
#ifndef KN_BASE_LIMITS_H
#define KN_BASE_LIMITS_H

enum {
    KN_MAX_DOCUMENT_BYTES = 128 << 20,
    KN_MAX_DOCUMENT_DEPTH = 256,
    KN_MAX_DOCUMENT_VALUES = 4000000,
    KN_MAX_FRAMES = 250000, /* in one file */
    KN_MAX_STEPS = 2000000, /* of all the animations in one file */
    KN_MAX_PICTURE_SIDE = 16384,
    KN_MAX_TEXTURE_FILE_BYTES = 1100 << 20, /* also once inflated: the largest picture is 1 GiB */
    KN_MAX_PICTURES = 1000000,              /* that one job renders */
};

#endif
