/* cocos2d sprite sheets, formats 0 to 3. */
#include "base/number.h"
#include "load/formats/cocos_polygon.h"
#include "load/sheet_reader.h"

#include <math.h>

enum { NEWEST_FORMAT = 3, POINT = 2, RECTANGLE = 4 };

/* What the four formats spell differently. The offset is from the middle, y up. */
typedef struct {
    kn_frame frame;
    double offset[POINT];
    double source_size[POINT];
    bool has_source_size;
} entry_fields;

/* Reads "{1,2}" or "{{1,2},{3,4}}". */
static bool parse_braces(const char *text, double *numbers, size_t count)
{
    const char *shape = count == POINT ? "{n,n}" : "{{n,n},{n,n}}";
    for (; *shape && text; shape++) {
        text = kn_skip_blanks(text);
        if (*shape == 'n')
            text = kn_scan_number(text, numbers++);
        else
            text = *text == *shape ? text + 1 : NULL;
    }
    return text && !*kn_skip_blanks(text);
}

static bool read_braces(kn_reader *reader, const kn_value *value, double *numbers, size_t count)
{
    if (!kn_expect(reader, value, KN_STRING))
        return false;
    if (parse_braces(kn_string(value), numbers, count))
        return true;
    kn_report(reader, value, KN_RULE_BAD_NUMBER, "%s of %s is '%.60s'; write it as %s",
              kn_describe(reader, value), kn_describe(reader, kn_parent(value)), kn_string(value),
              count == POINT ? "{x,y}" : "{{x,y},{width,height}}");
    return false;
}

static bool require_braces(kn_reader *reader, const kn_value *entry, const char *key,
                           double *numbers, size_t count)
{
    return read_braces(reader, kn_require(reader, entry, key, KN_STRING), numbers, count);
}

static bool optional_point(kn_reader *reader, const kn_value *entry, const char *key, double *point)
{
    const kn_value *value = kn_get(entry, key);
    return !value || read_braces(reader, value, point, POINT);
}

/* The engine would read 0, but the frame's own size is the one clear meaning. */
static bool note_source_size(kn_reader *reader, const kn_value *entry, const char *key,
                             entry_fields *fields)
{
    fields->has_source_size = kn_get(entry, key) != NULL;
    if (!fields->has_source_size)
        kn_report_missing(reader, entry, key)->loses = false;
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
    double box[RECTANGLE] = {0};
    if (!require_braces(reader, entry, "frame", box, RECTANGLE))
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

/* The size in textureRect is upright from some packers and as it lies from others. */
static bool read_format_3(kn_reader *reader, const kn_value *entry, entry_fields *fields)
{
    static const char *const optional[] = {"spriteOffset", "textureRotated", "aliases", "anchor",
                                           NULL};
    kn_frame *frame = &fields->frame;
    read_aliases(reader, entry, frame);
    double box[RECTANGLE] = {0};
    double size[POINT] = {0};
    double anchor[POINT] = {0};
    if (!require_braces(reader, entry, "textureRect", box, RECTANGLE) ||
        !require_braces(reader, entry, "spriteSize", size, POINT))
        return false;
    kn_check_spelling(reader, entry, optional);
    frame->exact = (kn_geometry){.x = box[0], .y = box[1], .width = size[0], .height = size[1]};
    frame->turn = read_turn(reader, entry, "textureRotated");
    frame->has_anchor = read_braces(reader, kn_get(entry, "anchor"), anchor, POINT);
    frame->anchor_x = anchor[0];
    frame->anchor_y = anchor[1];
    return optional_point(reader, entry, "spriteOffset", fields->offset) &&
           read_source_size(reader, entry, "spriteSourceSize", fields) &&
           kn_read_cocos_polygon(reader, entry, &frame->mesh);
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

    double recorded[RECTANGLE] = {0};
    const char *colour_box = kn_string(kn_get(entry, "sourceColorRect"));
    if (!colour_box || !parse_braces(colour_box, recorded, RECTANGLE))
        recorded[0] = recorded[1] = INFINITY;
    kn_cut *whole = &frame->whole;
    whole->left = round_margin(whole->source_width, whole->width, fields.offset[0], recorded[0]);
    whole->top = round_margin(whole->source_height, whole->height, -fields.offset[1], recorded[1]);
}

static int format_by_keys(const kn_value *entry)
{
    if (kn_get(entry, "textureRect"))
        return 3;
    return kn_get(entry, "frame") ? 2 : 0;
}

/* The sheet's format, or -1. */
static int read_format(kn_reader *reader, const kn_value *root, const kn_value *metadata)
{
    const kn_value *value = kn_get(metadata, "format");
    if (!value) {
        int seeming = format_by_keys(kn_first(kn_get(root, "frames")));
        if (seeming) {
            kn_report_key(reader, metadata ? metadata : root, KN_RULE_MISSING_KEY,
                          "without a 'format' in 'metadata' the engine reads format 0, but the "
                          "frames are in format %d",
                          seeming)
                ->loses = false;
        }
        return seeming;
    }
    if (!kn_expect(reader, value, KN_NUMBER))
        return -1;
    double format = kn_number(value);
    if (format >= 0 && format <= NEWEST_FORMAT && format == floor(format))
        return (int)format;
    kn_report(reader, value, KN_RULE_UNKNOWN_FORMAT,
              "cocos2d sheets have formats 0 to %d, and this one says %g", NEWEST_FORMAT, format);
    return -1;
}

static void read_texture(kn_reader *reader, const kn_value *metadata)
{
    static const char *const optional[] = {"textureFileName", "premultiplyAlpha", NULL};
    kn_check_spelling(reader, metadata, optional);
    kn_page *page = kn_page_begin_with(reader, metadata, "textureFileName");
    page->texture.premultiplied = kn_optional_bool(reader, metadata, "premultiplyAlpha", false);

    const kn_value *declared = kn_get(metadata, "size");
    double size[POINT] = {0};
    if (kn_string(declared) && parse_braces(kn_string(declared), size, POINT))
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
    return kn_get(root, "frames") || has_sheet_metadata(root);
}

static bool convincing(const kn_value *root)
{
    const kn_value *entry = kn_first(kn_get(root, "frames"));
    return has_sheet_metadata(root) || format_by_keys(entry) ||
           (kn_get(entry, "x") && kn_get(entry, "width"));
}

const kn_format kn_format_cocos_sheet = {
    .name = "cocos2d-sheet",
    .content = KN_SHEET,
    .syntaxes = KN_PLIST,
    .recognise = recognise,
    .convincing = convincing,
    .read = read_file,
};
