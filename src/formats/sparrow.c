/* Sparrow's and Starling's XML atlas. DragonBones writes the same keys as JSON. */
#include "base/names.h"
#include "formats/animate_names.h"
#include "reader/sheet_reader.h"

#include <string.h>

enum { LONGEST_PREFIX = 256 };

/* In pixels from the top left of the untrimmed frame. To Starling, (0, 0) is none. */
typedef struct {
    double x, y;
} pivot;

typedef struct {
    kn_frame *frame;
    pivot own;
} pivoted_frame;

typedef KN_VECTOR(pivoted_frame) pivoted_frames;

static bool is_version_1(const kn_value *entry)
{
    return !kn_get(entry, "width") && kn_get(entry, "w");
}

/* HaxeFlixel mirrors the upright picture within its untrimmed size. */
static void read_flips(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    kn_geometry *exact = &frame->exact;
    frame->flip_x = kn_optional_bool(reader, entry, "flipX", false);
    frame->flip_y = kn_optional_bool(reader, entry, "flipY", false);
    if (frame->flip_x)
        exact->left = exact->source_width - exact->left - exact->width;
    if (frame->flip_y)
        exact->top = exact->source_height - exact->top - exact->height;
}

static bool read_geometry(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    static const char *const optional[] = {"rotated",    "frameX",      "frameY",
                                           "frameWidth", "frameHeight", NULL};
    kn_check_spelling(reader, entry, optional);
    kn_geometry *exact = &frame->exact;
    bool rotated = kn_optional_bool(reader, entry, "rotated", false);
    frame->turn = rotated ? KN_CLOCKWISE : KN_UPRIGHT;
    const char *across = is_version_1(entry) ? "w" : "width";
    const char *down = is_version_1(entry) ? "h" : "height";
    /* The size is as the picture lies in the texture. */
    if (!kn_require_number(reader, entry, "x", &exact->x) ||
        !kn_require_number(reader, entry, "y", &exact->y) ||
        !kn_require_number(reader, entry, across, rotated ? &exact->height : &exact->width) ||
        !kn_require_number(reader, entry, down, rotated ? &exact->width : &exact->height))
        return false;

    exact->source_width = kn_optional_number(reader, entry, "frameWidth", 0);
    exact->source_height = kn_optional_number(reader, entry, "frameHeight", 0);
    if (exact->source_width > 0 && exact->source_height > 0) {
        exact->left = -kn_optional_number(reader, entry, "frameX", 0);
        exact->top = -kn_optional_number(reader, entry, "frameY", 0);
    } else {
        exact->source_width = exact->width;
        exact->source_height = exact->height;
    }
    read_flips(reader, entry, frame);
    return true;
}

static bool is_set(pivot point)
{
    return point.x != 0 || point.y != 0;
}

/* A frame whose pivot is faulty still shows. */
static pivot read_pivot(kn_reader *reader, const kn_value *entry)
{
    size_t reports = kn_report_count(reader);
    pivot point = {kn_optional_number(reader, entry, "pivotX", 0),
                   kn_optional_number(reader, entry, "pivotY", 0)};
    kn_forgive_since(reader, reports);
    return point;
}

static void set_anchor(kn_frame *frame, const pivot *point)
{
    const kn_geometry *exact = &frame->exact;
    frame->has_anchor = point && exact->source_width >= 1 && exact->source_height >= 1;
    if (frame->has_anchor) {
        frame->anchor_x = point->x / exact->source_width;
        frame->anchor_y = 1 - point->y / exact->source_height;
    }
}

/* Offers a frame's pivot to its symbol, and to its name without the digits at its end. */
static void offer_pivot(kn_arena *arena, const pivoted_frame *from, bool replaces,
                        kn_map *by_prefix)
{
    const char *name = from->frame->name;
    size_t length = strlen(name);
    const size_t lengths[] = {kn_length_without_digits(name), length - from->frame->counter_digits};
    for (size_t i = 0; i < KN_COUNT(lengths) && is_set(from->own); i++) {
        const char *prefix = kn_arena_substring(arena, name, lengths[i]);
        if (lengths[i] < length && (replaces || !kn_map_get(by_prefix, prefix)))
            kn_map_put(by_prefix, prefix, &from->own);
    }
}

static const pivot *inherited_pivot(const kn_map *by_prefix, const char *name)
{
    char prefix[LONGEST_PREFIX + 1];
    size_t length = strnlen(name, LONGEST_PREFIX);
    memcpy(prefix, name, length);
    const pivot *found = NULL;
    for (; length && !found; length--) {
        prefix[length] = '\0';
        found = kn_map_get(by_prefix, prefix);
    }
    return found;
}

/* Animate writes a pivot only on a symbol's first frame, so Starling hands it to every name that
 * starts like that one. It leaves open which of several wins: here the longest match, and then the
 * last before the frame. */
static void apply_pivots(const pivoted_frames *all)
{
    kn_arena scratch = {0};
    kn_map by_prefix = {0};
    for (size_t i = 0; i < all->count; i++)
        offer_pivot(&scratch, &all->items[i], false, &by_prefix);
    for (size_t i = 0; i < all->count; i++) {
        const pivoted_frame *it = &all->items[i];
        offer_pivot(&scratch, it, true, &by_prefix);
        if (is_set(it->own))
            set_anchor(it->frame, &it->own);
        else if (by_prefix.count)
            set_anchor(it->frame, inherited_pivot(&by_prefix, it->frame->name));
    }
    kn_map_free(&by_prefix);
    kn_arena_free(&scratch);
}

static void read_frame(kn_reader *reader, const kn_value *entry, pivoted_frames *all)
{
    const kn_value *name =
        kn_expect(reader, entry, KN_DICT) ? kn_require(reader, entry, "name", KN_STRING) : NULL;
    if (!name) {
        reader->file->incomplete = true;
        return;
    }
    kn_frame frame = {.name = kn_string(name),
                      .lines_up_on_corner = reader->document->syntax == KN_XML};
    frame.broken = !read_geometry(reader, entry, &frame);
    kn_frame *added = kn_frame_add(reader, kn_place_of(reader, name), &frame);
    if (added && !added->broken && added->lines_up_on_corner)
        KN_PUSH(all, (pivoted_frame){added, read_pivot(reader, entry)});
}

static bool is_subtexture(const kn_value *entry)
{
    return !kn_key(entry) || strcmp(kn_key(entry), "SubTexture") == 0;
}

static const kn_value *entries_of(const kn_value *root)
{
    const kn_value *list = kn_get(root, "SubTexture");
    return kn_is(list, KN_ARRAY) ? list : kn_get(kn_get(root, "TextureAtlas"), KN_XML_CHILDREN);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    static const char *const optional[] = {"imagePath", NULL};
    bool is_xml = reader->document->syntax == KN_XML;
    const kn_value *atlas = is_xml ? kn_get(root, "TextureAtlas") : root;
    if (!is_xml)
        reader->file->format_name = "dragonbones-atlas";
    kn_check_spelling(reader, atlas, optional);
    kn_page *page = kn_page_begin_with(reader, atlas, "imagePath");
    kn_page_declare_size(reader, page, kn_get(atlas, "width"), kn_number(kn_get(atlas, "width")),
                         kn_number(kn_get(atlas, "height")));
    pivoted_frames all = {0};
    KN_EACH (entry, entries_of(root)) {
        if (is_subtexture(entry))
            read_frame(reader, entry, &all);
    }
    if (is_xml)
        kn_find_animate_counters(reader);
    apply_pivots(&all);
    KN_VECTOR_FREE(&all);
}

static void check_file(kn_reader *reader, const kn_value *root)
{
    KN_EACH (entry, entries_of(root)) {
        if (is_subtexture(entry) && is_version_1(entry)) {
            kn_report(reader, kn_get(entry, "w"), KN_RULE_UNPORTABLE_KEY,
                      "'w' and 'h' are Sparrow v1, which HaxeFlixel and Starling do not read; "
                      "export as Sparrow v2");
            return;
        }
    }
}

static bool recognise(const kn_value *root)
{
    KN_EACH (entry, entries_of(root)) {
        if (is_subtexture(entry))
            return true;
    }
    return false;
}

const kn_format kn_format_sparrow = {
    .name = "sparrow",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".xml", ".json"),
    .syntaxes = KN_XML | KN_JSON,
    .words = KN_WORDS("SubTexture"),
    .key = "SubTexture",
    .recognise = recognise,
    .read = read_file,
    .check = check_file,
};
