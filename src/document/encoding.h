/* Text as people save it, to plain UTF-8. */
#ifndef KN_DOCUMENT_ENCODING_H
#define KN_DOCUMENT_ENCODING_H

#include "base/file.h"

/* Drops a byte order mark and trailing NULs, and converts UTF-16 and legacy encodings. It may
 * replace `bytes`. Valid UTF-8 is trusted over any declaration. */
void kn_convert_to_utf8(kn_bytes *bytes);

/* By the first four bytes of a text file. */
bool kn_seems_utf16(const uint8_t *start, size_t size);

#endif
