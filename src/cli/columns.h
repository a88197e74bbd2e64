/* Names in the columns of a table. */
#ifndef KN_CLI_COLUMNS_H
#define KN_CLI_COLUMNS_H

#include "base/text.h"
#include "base/vector.h"

/* The width that they need, but for any that is far longer than the rest. It frees the list. */
size_t kn_column_width(kn_strings *names);

/* Appends the name, safe to print, then blanks up to that width and two more. */
void kn_add_padded(const char *name, size_t width, kn_text *out);

#endif
