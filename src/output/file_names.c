#include "output/file_names.h"

#include "base/map.h"
#include "base/path.h"
#include "base/text.h"
#include "base/utf8.h"
#include "platform/libc.h"

#include <string.h>

/* File systems allow 255 bytes a name and 1024 or more a path. These leave room for a suffix, a
 * number and the output folder. */
enum { LONGEST_PART = 240, LONGEST_PATH = 700 };

/* Windows takes these for devices, in any folder and with any suffix. */
static bool is_device_name(const char *part, size_t length)
{
    static const char *const devices[] = {"con",      "prn",      "aux",    "nul",
                                          "com[0-9]", "lpt[0-9]", "conin$", "conout$"};
    char stem[sizeof "conout$"] = "";
    length = KN_MIN(length, strcspn(part, "."));
    while (length && part[length - 1] == ' ')
        length--;
    for (size_t i = 0; i < length && length < sizeof stem; i++)
        stem[i] = (char)(part[i] >= 'A' && part[i] <= 'Z' ? part[i] - 'A' + 'a' : part[i]);
    for (size_t i = 0; i < KN_COUNT(devices); i++) {
        if (kn_glob_matches(devices[i], stem))
            return true;
    }
    return false;
}

/* Windows refuses some characters, and drops a dot or a space from the end of a name. */
static bool is_reserved(char character, bool is_last)
{
    return kn_names_are_reserved && strchr(is_last ? "<>:\"|?*. " : "<>:\"|?*", character);
}

static bool append_part(kn_text *path, const char *part, size_t length)
{
    if (length == 2 && part[0] == '.' && part[1] == '.') {
        kn_text_add(path, "__");
        return false;
    }
    bool unchanged = !(kn_names_are_reserved && is_device_name(part, length));
    kn_text_add(path, unchanged ? "" : "_");
    size_t room = KN_MIN(path->length + LONGEST_PART, (size_t)LONGEST_PATH);
    for (size_t at = 0; at < length;) {
        uint32_t code = 0;
        size_t size = kn_utf8_decode(part + at, length - at, &code);
        bool plain = size && !kn_is_control(code) && !is_reserved(part[at], at + 1 == length);
        if (path->length + (plain ? size : 1) > room)
            return false;
        kn_text_append(path, plain ? part + at : "_", plain ? size : 1);
        unchanged = unchanged && plain;
        at += KN_MAX(size, 1);
    }
    return unchanged;
}

const char *kn_safe_path(kn_arena *arena, const char *name, bool *changed)
{
    kn_text path = {0};
    bool unchanged = *name != '/' && *name != '\\';
    for (size_t length = 0; *name; name += length + (name[length] != '\0')) {
        length = strcspn(name, "/\\");
        if (!length || (length == 1 && *name == '.'))
            continue;
        if (path.length + 8 > LONGEST_PATH) {
            unchanged = false;
            break;
        }
        if (path.length)
            kn_text_add_char(&path, '/');
        unchanged = append_part(&path, name, length) && unchanged;
    }
    if (changed)
        *changed = !unchanged || !path.length;
    const char *safe = kn_arena_string(arena, path.length ? path.bytes : "_");
    kn_text_free(&path);
    return safe;
}

/* Where disks mind case, only ASCII is folded, since more would move files that 0.1.0 wrote. */
static char *folded(kn_arena *arena, const char *path, size_t length)
{
    char *key = kn_arena_substring(arena, path, length);
    if (kn_disks_ignore_case)
        return kn_utf8_folded(arena, key);
    for (char *at = key; *at; at++)
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    return key;
}

/* With `a.png/b.png`, no file can be `a.png`. */
static void reserve_folders(kn_arena *arena, kn_map *taken, const char *path)
{
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        const char *key = folded(arena, path, (size_t)(slash - path));
        if (kn_picture_suffix_length(key))
            kn_map_put_index(taken, key, 1);
    }
}

/* `taken` counts the claims on each path, so many equal names take linear time. */
static void claim(kn_arena *arena, kn_arena *scratch, kn_map *taken, kn_file_name *file,
                  const char *suffix)
{
    const char *wanted = file->path;
    const char *wanted_key = folded(scratch, wanted, strlen(wanted));
    int stem_length = (int)(strlen(wanted) - strlen(suffix));
    size_t claims = 0;
    const char *key = wanted_key;
    kn_map_get_index(taken, wanted_key, &claims);
    for (size_t ignored = 0; kn_map_get_index(taken, key, &ignored);) {
        file->path = kn_arena_printf(arena, "%.*s~%zu%s", stem_length, wanted, ++claims, suffix);
        file->changed = true;
        key = folded(scratch, file->path, strlen(file->path));
    }
    kn_map_put_index(taken, key, 1);
    kn_map_put_index(taken, wanted_key, KN_MAX(claims, 1));
}

void kn_name_files(kn_arena *arena, kn_file_name *names, size_t count, const char *suffix)
{
    kn_arena scratch = {0};
    kn_map taken = {0};
    bool *exact = KN_NEW_ARRAY(&scratch, bool, count);
    for (size_t i = 0; i < count; i++) {
        const char *name = names[i].name;
        size_t length = strlen(name) - (*suffix ? kn_picture_suffix_length(name) : 0);
        const char *stem = kn_arena_substring(&scratch, name, length);
        names[i].path =
            kn_arena_printf(arena, "%s%s", kn_safe_path(&scratch, stem, &names[i].changed), suffix);
        exact[i] = strcmp(names[i].path, name) == 0;
        if (*suffix)
            reserve_folders(&scratch, &taken, names[i].path);
    }
    for (int first_pick = 1; first_pick >= 0; first_pick--) {
        for (size_t i = 0; i < count; i++) {
            if (exact[i] == first_pick)
                claim(arena, &scratch, &taken, &names[i], suffix);
        }
    }
    kn_map_free(&taken);
    kn_arena_free(&scratch);
}
