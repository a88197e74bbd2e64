/* Text as people save it, to plain UTF-8. */
#ifndef KN_DOCUMENT_ENCODING_H
#define KN_DOCUMENT_ENCODING_H

#include "platform/file.h"

/* Drops a byte order mark and trailing NULs, and converts UTF-16 and legacy encodings. It may
 * replace `bytes`. Valid UTF-8 is trusted over any declaration, and a declaration over `encoding`,
 * which may be NULL. Returns the encoding that it had to guess, or NULL. */
const char *kn_convert_to_utf8(kn_bytes *bytes, const char *encoding);

/* By the first four bytes of a text file. */
bool kn_seems_utf16(const uint8_t *start, size_t size);

/* Whether iconv knows the name. */
bool kn_is_encoding(const char *name);

#endif
