#include "cli/columns.h"

#include "base/utf8.h"

#include <string.h>

enum { MOST_ABOVE_MEAN = 48 };

static size_t width_of(const char *name)
{
    return kn_utf8_columns(name, strlen(name));
}

size_t kn_column_width(kn_strings *names)
{
    size_t total = 0;
    for (size_t i = 0; i < names->count; i++)
        total += width_of(names->items[i]);
    size_t width = 0;
    for (size_t i = 0; i < names->count; i++) {
        /* One long name should not push every row off the screen. */
        size_t own = width_of(names->items[i]);
        if (own <= MOST_ABOVE_MEAN + total / names->count)
            width = KN_MAX(width, own);
    }
    KN_VECTOR_FREE(names);
    return width;
}

void kn_add_padded(const char *name, size_t width, kn_text *out)
{
    size_t start = out->length;
    kn_text_add_printable(out, name);
    size_t own = width_of(kn_text_string(out) + start);
    kn_text_printf(out, "%*s", (int)(width - KN_MIN(own, width)) + 2, "");
}
