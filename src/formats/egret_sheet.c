/* Egret's sprite sheet. */
#include "formats/egret_sheet.h"

static bool read_geometry(kn_reader *reader, const kn_value *entry, kn_geometry *exact)
{
    static const char *const optional[] = {"offX", "offY", "sourceW", "sourceH", NULL};
    if (!kn_expect(reader, entry, KN_DICT) || !kn_require_number(reader, entry, "x", &exact->x) ||
        !kn_require_number(reader, entry, "y", &exact->y) ||
        !kn_require_number(reader, entry, "w", &exact->width) ||
        !kn_require_number(reader, entry, "h", &exact->height))
        return false;
    kn_check_spelling(reader, entry, optional);
    exact->left = kn_optional_number(reader, entry, "offX", 0);
    exact->top = kn_optional_number(reader, entry, "offY", 0);
    exact->source_width = kn_optional_number(reader, entry, "sourceW", exact->left + exact->width);
    exact->source_height = kn_optional_number(reader, entry, "sourceH", exact->top + exact->height);
    return true;
}

void kn_egret_add_frames(kn_reader *reader, const kn_value *root, const char *key)
{
    kn_page_begin_with(reader, root, "file");
    KN_EACH (entry, kn_require_frames(reader, root, key, KN_DICT)) {
        kn_frame frame = {.name = kn_key(entry)};
        frame.broken = !read_geometry(reader, entry, &frame.exact);
        reader->file->has_unread_borders |= kn_get(entry, "scale9grid") != NULL;
        kn_frame_add(reader, kn_place_of_key(reader, entry), &frame);
    }
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    kn_egret_add_frames(reader, root, "frames");
}

static bool convincing(const kn_value *root)
{
    const kn_value *first = kn_first(kn_get(root, "frames"));
    return kn_key(first) && kn_get(first, "x") && kn_get(first, "w");
}

/* Egret ties a sheet to its texture in the game's manifest too, so `file` may be absent. */
static bool recognise(const kn_value *root)
{
    const kn_value *frames = kn_get(root, "frames");
    return frames && !kn_get(kn_first(frames), "frame") &&
           (kn_get(root, "file") || (convincing(root) && !kn_get(root, "meta")));
}

const kn_format kn_format_egret_sheet = {
    .name = "egret-sheet",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".json"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("frames"),
    .key = "frames",
    .recognise = recognise,
    .convincing = convincing,
    .read = read_file,
};
