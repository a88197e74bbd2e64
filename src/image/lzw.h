/* GIF's kind of LZW. */
#ifndef KN_IMAGE_LZW_H
#define KN_IMAGE_LZW_H

#include "base/file.h"

/* Fills `out` with symbols of `symbol_bits`. False if the stream is damaged or ends too soon. */
bool kn_lzw_decode(kn_bytes stream, unsigned symbol_bits, kn_bytes out);

#endif
