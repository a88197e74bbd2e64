/* TexturePacker's JSON, as a hash or an array, with Pixi's animations and multipacks. */
#include "formats/texturepacker.h"

#include "formats/animate_names.h"
#include "formats/polygon.h"
#include "formats/table.h"
#include "reader/animation_reader.h"

#include <math.h>
#include <string.h>

void kn_texturepacker_page(kn_reader *reader, const kn_value *dict)
{
    static const char *const optional[] = {"image", NULL};
    kn_check_spelling(reader, dict, optional);
    kn_page *page = kn_page_begin_with(reader, dict, "image");
    kn_page_declare_alpha(reader, page, kn_get(dict, "premultiplyAlpha"));
    const kn_value *size = kn_get(dict, "size");
    kn_page_declare_size(reader, page, size, kn_number(kn_get(size, "w")),
                         kn_number(kn_get(size, "h")));
}

const kn_value *kn_texturepacker_frames(kn_reader *reader, const kn_value *dict)
{
    kn_kind kind = kn_is(kn_get(dict, "frames"), KN_ARRAY) ? KN_ARRAY : KN_DICT;
    return kn_require_frames(reader, dict, "frames", kind);
}

static bool read_pair(kn_reader *reader, const kn_value *dict, const char *keys, double *first,
                      double *second)
{
    return kn_require_number(reader, dict, (char[]){keys[0], '\0'}, first) &&
           kn_require_number(reader, dict, (char[]){keys[1], '\0'}, second);
}

/* An absent number stays as it is. */
static bool read_if_present(kn_reader *reader, const kn_value *dict, const char *key,
                            double *number)
{
    return !kn_get(dict, key) || kn_require_number(reader, dict, key, number);
}

/* Flash writes the untrimmed size into spriteSourceSize, so only its origin counts. */
static bool read_trim(kn_reader *reader, const kn_value *entry, kn_geometry *exact)
{
    exact->source_width = exact->width;
    exact->source_height = exact->height;
    const kn_value *trim = kn_optional(reader, entry, "spriteSourceSize", KN_DICT);
    const kn_value *source = kn_optional(reader, entry, "sourceSize", KN_DICT);
    if (!kn_optional_bool(reader, entry, "trimmed", true) || !kn_first(source))
        return true;
    return read_pair(reader, source, "wh", &exact->source_width, &exact->source_height) &&
           read_if_present(reader, trim, "x", &exact->left) &&
           read_if_present(reader, trim, "y", &exact->top);
}

/* A frame whose anchor is faulty still shows. */
static void read_anchor(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    size_t reports = kn_report_count(reader);
    const char *key = kn_get(entry, "anchor") ? "anchor" : "pivot";
    const kn_value *point = kn_optional(reader, entry, key, KN_DICT);
    double down = 0;
    frame->has_anchor = kn_first(point) && read_pair(reader, point, "xy", &frame->anchor_x, &down);
    frame->anchor_y = 1 - down;
    kn_forgive_since(reader, reports);
}

static bool read_geometry(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    static const char *const optional[] = {
        "rotated", "trimmed", "spriteSourceSize", "sourceSize", "anchor", "pivot", NULL};
    kn_geometry *exact = &frame->exact;
    const kn_value *box = kn_require(reader, entry, "frame", KN_DICT);
    if (!read_pair(reader, box, "xy", &exact->x, &exact->y) ||
        !read_pair(reader, box, "wh", &exact->width, &exact->height))
        return false;
    kn_check_spelling(reader, entry, optional);
    frame->turn = kn_optional_bool(reader, entry, "rotated", false) ? KN_CLOCKWISE : KN_UPRIGHT;
    read_anchor(reader, entry, frame);
    /* Without the other two lists, `vertices` is an outline for physics. */
    bool has_mesh = kn_first(kn_get(entry, "vertices")) && kn_get(entry, "verticesUV") &&
                    kn_first(kn_get(entry, "triangles"));
    return read_trim(reader, entry, exact) && (!has_mesh || kn_read_polygon(reader, entry, frame));
}

/* How far the trimmed pixels lie outside the source along one axis. */
static double overhang(const kn_value *trim, const char *start_key, const char *size_key,
                       double packed_size, double source_size)
{
    double start = kn_number(kn_get(trim, start_key));
    double size = fmin(packed_size, kn_number_or(kn_get(trim, size_key), packed_size));
    return source_size > 0 ? fmax(-start, start + size - source_size) : 0;
}

/* Pixi has the borders, and Phaser the rectangle within them. */
static void read_borders(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    const kn_value *sides = kn_get(entry, "borders");
    const kn_value *middle = kn_get(entry, "scale9Borders");
    kn_insets it;
    if (kn_first(sides)) {
        it = (kn_insets){kn_number(kn_get(sides, "left")), kn_number(kn_get(sides, "top")),
                         kn_number(kn_get(sides, "right")), kn_number(kn_get(sides, "bottom"))};
    } else if (kn_first(middle)) {
        it.left = kn_number(kn_get(middle, "x"));
        it.top = kn_number(kn_get(middle, "y"));
        it.right = frame->exact.source_width - it.left - kn_number(kn_get(middle, "w"));
        it.bottom = frame->exact.source_height - it.top - kn_number(kn_get(middle, "h"));
    } else {
        return;
    }
    kn_frame_set_nine_slice(reader, frame, (kn_nine_slice){.borders = it});
}

const kn_frame *kn_texturepacker_add(kn_reader *reader, const kn_value *entry, kn_place place,
                                     kn_frame *frame)
{
    const kn_value *trim = kn_get(entry, "spriteSourceSize");
    const kn_geometry *exact = &frame->exact;
    if (trim && kn_get(entry, "sourceSize") && kn_bool_or(kn_get(entry, "trimmed"), true)) {
        frame->overhang = fmax(overhang(trim, "x", "w", exact->width, exact->source_width),
                               overhang(trim, "y", "h", exact->height, exact->source_height));
    }
    if (kn_get(entry, "triangles") || kn_get(entry, "verticesUV"))
        kn_current_page(reader)->may_hold_polygons = true;
    read_borders(reader, entry, frame);
    return kn_frame_add(reader, place, frame);
}

bool kn_texturepacker_frame(kn_reader *reader, const kn_value *entry, const char *name,
                            kn_frame *frame, kn_place *place)
{
    *frame = (kn_frame){.name = name};
    *place = kn_place_of_key(reader, entry);
    bool is_dict = kn_expect(reader, entry, KN_DICT);
    if (!name) {
        const kn_value *own = is_dict ? kn_require(reader, entry, "filename", KN_STRING) : NULL;
        if (!own) {
            reader->file->incomplete = true;
            return false;
        }
        frame->name = kn_string(own);
        *place = kn_place_of(reader, own);
    }
    frame->broken = !is_dict || !read_geometry(reader, entry, frame);
    return true;
}

/* Pixi and Phaser 2 go by position where a list names none of its frames. */
static bool goes_by_position(const kn_value *frames)
{
    KN_EACH (entry, frames) {
        if (kn_key(entry) || kn_get(entry, "filename"))
            return false;
    }
    return true;
}

void kn_texturepacker_add_frames(kn_reader *reader, const kn_value *dict)
{
    const kn_value *frames = kn_texturepacker_frames(reader, dict);
    bool numbered = goes_by_position(frames);
    KN_EACH (entry, frames) {
        const char *name = numbered
                               ? kn_arena_printf(reader->arena, "%zu", reader->file->frames.count)
                               : kn_key(entry);
        kn_frame frame;
        kn_place place;
        if (kn_texturepacker_frame(reader, entry, name, &frame, &place))
            kn_texturepacker_add(reader, entry, place, &frame);
    }
}

static void read_pixi_animation(kn_reader *reader, const kn_value *entry)
{
    if (!kn_expect_steps(reader, kn_expect(reader, entry, KN_ARRAY) ? entry : NULL, kn_key(entry)))
        return;
    KN_EACH (name, entry)
        kn_step_add_named(reader, name, (kn_step){.delay_units = 1});
    kn_animation animation = {
        .name = kn_key(entry),
        .delay_per_unit = kn_usual_delay(reader->options),
        .loops = 1,
        .place = kn_place_of_key(reader, entry),
    };
    kn_animation_end(reader, &animation, entry);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    static const char *const optional[] = {"meta", "animations", NULL};
    static const char *const optional_in_meta[] = {"related_multi_packs", NULL};
    const kn_value *meta = kn_get(root, "meta");
    /* A faulty one may have named other parts of the sheet. */
    reader->file->incomplete = kn_is_other_than(meta, KN_DICT) && !kn_expect(reader, meta, KN_DICT);
    kn_check_spelling(reader, root, optional);
    kn_check_spelling(reader, meta, optional_in_meta);
    if (kn_is(kn_get(root, "frames"), KN_ARRAY))
        reader->file->format_name = "texturepacker-array";
    kn_texturepacker_page(reader, meta);
    kn_texturepacker_add_frames(reader, root);
    const char *app = kn_string(kn_get(meta, "app"));
    if (app && strstr(app, "Adobe"))
        kn_find_animate_counters(reader);
    kn_refer_to_each(reader, meta, "related_multi_packs", KN_JOINS);

    /* Some exporters write an empty list where there are none. */
    const kn_value *animations = kn_get(root, "animations");
    if (kn_is_container(animations) && !kn_first(animations))
        return;
    KN_EACH (entry, kn_optional(reader, root, "animations", KN_DICT))
        read_pixi_animation(reader, entry);
}

bool kn_texturepacker_convincing(const kn_value *dict)
{
    KN_EACH (entry, kn_get(dict, "frames")) {
        if (kn_is(kn_get(entry, "frame"), KN_DICT))
            return true;
    }
    return kn_string(kn_get(kn_get(dict, "meta"), "image")) != NULL;
}

static bool recognise(const kn_value *root)
{
    const kn_value *meta = kn_get(root, "meta");
    return (kn_get(root, "frames") || (kn_get(meta, "image") && kn_get(meta, "size"))) &&
           !kn_describe_lookalike(root).message;
}

const kn_format kn_format_texturepacker = {
    .name = "texturepacker-hash",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".json"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("frames", "related_multi_packs"),
    .key = "frames",
    .recognise = recognise,
    .convincing = kn_texturepacker_convincing,
    .read = read_file,
};
