#include "load/glance.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/number.h"
#include "document/encoding.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BYTES = 512 };

static bool has_any(const kn_bytes *bytes, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (memmem(bytes->data, bytes->size, words[i], strlen(words[i])))
            return true;
    }
    return false;
}

/* Spares reading the whole of every sound, video and program in a folder. */
static bool starts_like_a_document(const char *path)
{
    char start[FIRST_BYTES + 1] = "";
    size_t size = FIRST_BYTES;
    if (kn_ends_with_any_case(path, ".plist") || kn_ends_with_any_case(path, ".json") ||
        kn_ends_with_any_case(path, ".atlas") || kn_file_read_start(path, start, &size) != 0)
        return true;
    const char *text = kn_skip_blanks(start + (kn_starts_with(start, "\xEF\xBB\xBF") ? 3 : 0));
    return *text == '<' || *text == '{' || kn_starts_with(text, "bplist") ||
           strstr(text, "filter:") || kn_seems_utf16((const uint8_t *)start, size);
}

kn_glance kn_glance_at(const char *path)
{
    static const char *const referring[] = {"anim", "kineo", "related_multi_packs", "cc.Anim"};
    static const char *const alone[] = {
        "frames", "\"mc\"", "SubTexture", "xy:", "bounds:", "bplist", "textureFileName"};
    if (!starts_like_a_document(path))
        return KN_GLANCE_FOREIGN;
    kn_bytes bytes;
    if (kn_file_read(path, KN_MAX_DOCUMENT_BYTES, &bytes) != 0)
        return KN_GLANCE_ALONE; /* the loader will say why, if it matters */

    kn_glance glance = KN_GLANCE_FOREIGN;
    if (has_any(&bytes, referring, KN_COUNT(referring)) || kn_seems_utf16(bytes.data, bytes.size))
        glance = KN_GLANCE_REFERS;
    else if (has_any(&bytes, alone, KN_COUNT(alone)))
        glance = KN_GLANCE_ALONE;
    free(bytes.data);
    return glance;
}
