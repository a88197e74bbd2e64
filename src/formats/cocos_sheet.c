/* cocos2d sprite sheets, formats 0 to 3. */
#include "formats/cocos_braces.h"
#include "formats/cocos_portability.h"
#include "formats/polygon.h"
#include "reader/sheet_reader.h"

#include <math.h>

enum { NEWEST_FORMAT = 3 };

/* What the four formats spell differently. The offset is from the middle, y up. */
typedef struct {
    kn_frame frame;
    double offset[KN_POINT];
    double source_size[KN_POINT];
    bool has_source_size;
} entry_fields;

static bool require_braces(kn_reader *reader, const kn_value *entry, const char *key,
                           double *numbers, size_t count)
{
    return kn_read_braces(reader, kn_require(reader, entry, key, KN_STRING), numbers, count);
}

static bool optional_point(kn_reader *reader, const kn_value *entry, const char *key, double *point)
{
    const kn_value *value = kn_get(entry, key);
    return !value || kn_read_braces(reader, value, point, KN_POINT);
}

/* The engine would read 0, but the frame's own size is the one clear meaning. */
static bool note_source_size(kn_reader *reader, const kn_value *entry, const char *key,
                             entry_fields *fields)
{
    fields->has_source_size = kn_get(entry, key) != NULL;
    if (!fields->has_source_size)
        kn_report_missing(reader, entry, key)->drops_data = false;
    return fields->has_source_size;
}

static bool read_source_size(kn_reader *reader, const kn_value *entry, const char *key,
                             entry_fields *fields)
{
    return !note_source_size(reader, entry, key, fields) ||
           optional_point(reader, entry, key, fields->source_size);
}

static kn_turn read_turn(kn_reader *reader, const kn_value *entry, const char *key)
{
    return kn_optional_bool(reader, entry, key, false) ? KN_CLOCKWISE : KN_UPRIGHT;
}

static bool read_format_0(kn_reader *reader, const kn_value *entry, entry_fields *fields)
{
    static const char *const optional[] = {"offsetX", "offsetY", NULL};
    kn_geometry *exact = &fields->frame.exact;
    if (!kn_require_number(reader, entry, "x", &exact->x) ||
        !kn_require_number(reader, entry, "y", &exact->y) ||
        !kn_require_number(reader, entry, "width", &exact->width) ||
        !kn_require_number(reader, entry, "height", &exact->height))
        return false;
    kn_check_spelling(reader, entry, optional);
    fields->offset[0] = kn_optional_number(reader, entry, "offsetX", 0);
    fields->offset[1] = kn_optional_number(reader, entry, "offsetY", 0);
    if (note_source_size(reader, entry, "originalWidth", fields) &&
        note_source_size(reader, entry, "originalHeight", fields)) {
        fields->source_size[0] =
            fabs(kn_optional_number(reader, entry, "originalWidth", exact->width));
        fields->source_size[1] =
            fabs(kn_optional_number(reader, entry, "originalHeight", exact->height));
    }
    return true;
}

static bool read_format_1(kn_reader *reader, const kn_value *entry, entry_fields *fields)
{
    static const char *const optional[] = {"offset", "rotated", NULL};
    double box[KN_RECTANGLE] = {0};
    if (!require_braces(reader, entry, "frame", box, KN_RECTANGLE))
        return false;
    kn_check_spelling(reader, entry, optional);
    fields->frame.exact =
        (kn_geometry){.x = box[0], .y = box[1], .width = box[2], .height = box[3]};
    return optional_point(reader, entry, "offset", fields->offset) &&
           read_source_size(reader, entry, "sourceSize", fields);
}

static bool read_format_2(kn_reader *reader, const kn_value *entry, entry_fields *fields)
{
    fields->frame.turn = read_turn(reader, entry, "rotated");
    return read_format_1(reader, entry, fields);
}

static void read_aliases(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    const kn_value *list = kn_optional(reader, entry, "aliases", KN_ARRAY);
    const char **aliases = KN_NEW_ARRAY(reader->arena, const char *, kn_count(list));
    KN_EACH (alias, list) {
        if (kn_expect(reader, alias, KN_STRING))
            aliases[frame->alias_count++] = kn_string(alias);
    }
    frame->aliases = aliases;
}

/* A frame whose anchor is faulty still shows. */
static void read_anchor(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    size_t reports = kn_report_count(reader);
    double anchor[KN_POINT] = {0};
    frame->has_anchor = kn_read_braces(reader, kn_get(entry, "anchor"), anchor, KN_POINT);
    frame->anchor_x = anchor[0];
    frame->anchor_y = anchor[1];
    kn_forgive_since(reader, reports);
}

/* The size in textureRect is upright from some packers and as it lies from others. */
static bool read_format_3(kn_reader *reader, const kn_value *entry, entry_fields *fields)
{
    static const char *const optional[] = {"spriteOffset", "textureRotated", "aliases", "anchor",
                                           NULL};
    kn_frame *frame = &fields->frame;
    read_aliases(reader, entry, frame);
    double box[KN_RECTANGLE] = {0};
    double size[KN_POINT] = {0};
    if (!require_braces(reader, entry, "textureRect", box, KN_RECTANGLE) ||
        !require_braces(reader, entry, "spriteSize", size, KN_POINT))
        return false;
    kn_check_spelling(reader, entry, optional);
    frame->exact = (kn_geometry){.x = box[0], .y = box[1], .width = size[0], .height = size[1]};
    frame->turn = read_turn(reader, entry, "textureRotated");
    read_anchor(reader, entry, frame);
    return optional_point(reader, entry, "spriteOffset", fields->offset) &&
           read_source_size(reader, entry, "spriteSourceSize", fields) &&
           kn_read_polygon(reader, entry, frame);
}

/* A packer cuts its offset to an integer, which can leave half a pixel. `recorded` is where it
 * says the picture starts, if it says; else the truth is most often away from the middle. */
static int round_margin(int source_size, int size, double shift, double recorded)
{
    double margin = (source_size - size) / 2.0 + shift;
    if (fabs(recorded - margin) < 1)
        return kn_whole_pixels(recorded);
    return kn_whole_pixels(shift > 0 ? ceil(margin) : margin);
}

static void read_frame(kn_reader *reader, const kn_value *entry, int format)
{
    static bool (*const readers[])(kn_reader *, const kn_value *, entry_fields *) = {
        read_format_0, read_format_1, read_format_2, read_format_3};
    entry_fields fields = {.frame.name = kn_key(entry)};
    fields.frame.broken =
        !kn_expect(reader, entry, KN_DICT) || !readers[format](reader, entry, &fields);

    kn_geometry *exact = &fields.frame.exact;
    exact->source_width = fields.has_source_size ? fields.source_size[0] : exact->width;
    exact->source_height = fields.has_source_size ? fields.source_size[1] : exact->height;
    exact->left = (exact->source_width - exact->width) / 2 + fields.offset[0];
    exact->top = (exact->source_height - exact->height) / 2 - fields.offset[1];
    kn_frame *frame = kn_frame_add(reader, kn_place_of_key(reader, entry), &fields.frame);
    if (!frame)
        return;
    if (frame->mesh)
        kn_current_page(reader)->size_use = KN_SIZE_MAPS_POLYGONS;

    double recorded[KN_RECTANGLE] = {0};
    const char *colour_box = kn_string(kn_get(entry, "sourceColorRect"));
    if (!colour_box || !kn_parse_braces(colour_box, recorded, KN_RECTANGLE))
        recorded[0] = recorded[1] = INFINITY;
    kn_cut *whole = &frame->whole;
    whole->left = round_margin(whole->source_width, whole->width, fields.offset[0], recorded[0]);
    whole->top = round_margin(whole->source_height, whole->height, -fields.offset[1], recorded[1]);
}

/* -1 for a frame without the rectangle of any format. */
static int format_by_keys(const kn_value *entry)
{
    if (kn_get(entry, "textureRect"))
        return 3;
    if (kn_get(entry, "frame"))
        return 2;
    return kn_get(entry, "x") && kn_get(entry, "width") ? 0 : -1;
}

/* The format that the sheet states, or -1. */
static int stated_format(kn_reader *reader, const kn_value *value)
{
    if (value && !kn_expect(reader, value, KN_NUMBER))
        return -1;
    double format = kn_number(value);
    if (format >= 0 && format <= NEWEST_FORMAT && format == floor(format))
        return (int)format;
    kn_report(reader, value, KN_RULE_UNKNOWN_FORMAT,
              "cocos2d sheets have formats 0 to %d, and this one says %g", NEWEST_FORMAT, format);
    return -1;
}

/* The format to read, or -1. Some packers state one and write another. */
static int read_format(kn_reader *reader, const kn_value *root, const kn_value *metadata)
{
    static const char *const rectangle_keys[] = {"x", "frame", "frame", "textureRect"};
    const kn_value *value = kn_get(metadata, "format");
    const kn_value *first = kn_first(kn_get(root, "frames"));
    int stated = stated_format(reader, value);
    int seeming = format_by_keys(first);
    if (stated < 0 || seeming < 0 || kn_get(first, rectangle_keys[stated])) {
        kn_check_spelling(reader, root, (const char *const[]){"metadata", NULL});
        return stated;
    }
    const kn_value *place = metadata ? metadata : root;
    kn_report_key(
        reader, value ? value : place, KN_RULE_MISSING_KEY,
        "the engine reads format %d, %s, and finds no '%s'; set 'format' to %d in 'metadata'",
        stated, value ? "as stated" : "since none is stated", rectangle_keys[stated], seeming)
        ->drops_data = false;
    return seeming;
}

static void read_texture(kn_reader *reader, const kn_value *metadata)
{
    static const char *const optional[] = {"textureFileName", "premultiplyAlpha", NULL};
    kn_check_spelling(reader, metadata, optional);
    kn_page *page = kn_page_begin_with(reader, metadata, "textureFileName");
    kn_page_declare_alpha(reader, page, kn_optional(reader, metadata, "premultiplyAlpha", KN_BOOL));
    page->always_premultiplies = true;

    const kn_value *declared = kn_get(metadata, "size");
    double size[KN_POINT] = {0};
    if (kn_string(declared) && kn_parse_braces(kn_string(declared), size, KN_POINT))
        kn_page_declare_size(reader, page, declared, size[0], size[1]);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    const kn_value *metadata = kn_optional(reader, root, "metadata", KN_DICT);
    int format = metadata || !kn_get(root, "metadata") ? read_format(reader, root, metadata) : -1;
    if (format < 0) {
        reader->file->incomplete = true;
        return;
    }
    reader->file->format_name = kn_arena_printf(reader->arena, "cocos2d-sheet-%d", format);
    read_texture(reader, metadata);
    KN_EACH (entry, kn_require_frames(reader, root, "frames", KN_DICT))
        read_frame(reader, entry, format);
}

static bool has_sheet_metadata(const kn_value *root)
{
    const kn_value *metadata = kn_get(root, "metadata");
    return kn_get(metadata, "textureFileName") ||
           (kn_get(metadata, "format") && kn_get(metadata, "size"));
}

static bool recognise(const kn_value *root)
{
    /* People start an animation file from a copy of a sheet, and the engine ignores what is left.
     */
    return kn_get(root, "frames") || (has_sheet_metadata(root) && !kn_get(root, "animations"));
}

static bool convincing(const kn_value *root)
{
    return has_sheet_metadata(root) || format_by_keys(kn_first(kn_get(root, "frames"))) >= 0;
}

const kn_format kn_format_cocos_sheet = {
    .name = "cocos2d-sheet",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".plist"),
    .syntaxes = KN_PLIST,
    .words = KN_WORDS("frames", "textureFileName"),
    .key = "frames",
    .recognise = recognise,
    .convincing = convincing,
    .read = read_file,
    .check = kn_check_cocos_sheet,
};
