/* The text atlas of libGDX and Spine, old and new. Each paragraph is a page, then its frames. */
#include "base/names.h"
#include "base/number.h"
#include "base/path.h"
#include "reader/sheet_reader.h"

static bool parse_numbers(const char *text, double *numbers, size_t count)
{
    for (size_t i = 0; i < count && text; i++) {
        text = kn_scan_number(kn_skip_blanks(text), &numbers[i]);
        text = text ? kn_skip_blanks(text) : NULL;
        if (text && i + 1 < count)
            text = *text == ',' ? text + 1 : NULL;
    }
    return text && !*text;
}

/* An absent key leaves the numbers alone. */
static bool read_numbers(kn_reader *reader, const kn_value *entry, const char *key, double *numbers,
                         size_t count)
{
    const kn_value *value = kn_get(entry, key);
    if (!value || parse_numbers(kn_string(value), numbers, count))
        return true;
    kn_report(reader, value, KN_RULE_BAD_NUMBER,
              "'%s' of '%s' is '%.60s'; it must be %zu numbers with commas between them", key,
              kn_key(entry), kn_string(value), count);
    return false;
}

static bool read_turn(kn_reader *reader, const kn_value *entry, kn_turn *turn)
{
    const kn_value *value = kn_get(entry, "rotate");
    double degrees = kn_number_or(value, kn_bool_or(value, false) ? 90 : 0);
    static const struct {
        double degrees;
        kn_turn turn;
    } turns[] = {
        {0, KN_UPRIGHT}, {90, KN_ANTICLOCKWISE}, {180, KN_UPSIDE_DOWN}, {270, KN_CLOCKWISE}};
    if (value && !kn_expect(reader, value, KN_BOOL))
        return false;
    for (size_t i = 0; i < KN_COUNT(turns); i++) {
        if (turns[i].degrees == degrees) {
            *turn = turns[i].turn;
            return true;
        }
    }
    kn_report(reader, value, KN_RULE_BAD_NUMBER,
              "'%s' is turned by %g degrees; kineo reads 0, 90, 180 and 270", kn_key(entry),
              degrees);
    return false;
}

static bool read_geometry(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    double box[4] = {0};
    if (!kn_get(entry, "bounds") && !(kn_require(reader, entry, "xy", KN_STRING) &&
                                      kn_require(reader, entry, "size", KN_STRING)))
        return false;
    if (!read_numbers(reader, entry, "xy", box, 2) ||
        !read_numbers(reader, entry, "size", box + 2, 2) ||
        !read_numbers(reader, entry, "bounds", box, 4))
        return false;

    /* The offset is from the bottom left. */
    double trim[4] = {0, 0, box[2], box[3]};
    if (!read_numbers(reader, entry, "offset", trim, 2) ||
        !read_numbers(reader, entry, "orig", trim + 2, 2) ||
        !read_numbers(reader, entry, "offsets", trim, 4))
        return false;
    if (trim[2] == 0 && trim[3] == 0) {
        trim[2] = box[2];
        trim[3] = box[3];
    }
    frame->exact = (kn_geometry){
        .x = box[0],
        .y = box[1],
        .width = box[2],
        .height = box[3],
        .left = trim[0],
        .top = trim[3] - box[3] - trim[1],
        .source_width = trim[2],
        .source_height = trim[3],
    };
    return read_turn(reader, entry, &frame->turn);
}

static bool parse_insets(const kn_value *value, kn_insets *insets)
{
    double sides[4] = {0};
    bool parsed = parse_numbers(kn_string(value), sides, KN_COUNT(sides));
    *insets = (kn_insets){.left = sides[0], .right = sides[1], .top = sides[2], .bottom = sides[3]};
    return parsed;
}

static void read_frame(kn_reader *reader, const kn_value *entry, bool has_repeat)
{
    static const char *const optional[] = {"rotate", "offset", "offsets", "orig", "index", NULL};
    kn_check_spelling(reader, entry, optional);
    kn_frame frame = {.name = kn_key(entry)};
    double index = kn_optional_number(reader, entry, "index", -1);
    if (index >= 0)
        frame.name = kn_arena_printf(reader->arena, "%s_%d", frame.name, kn_whole_pixels(index));
    frame.broken = !read_geometry(reader, entry, &frame);
    kn_nine_slice slice = {0};
    if (parse_insets(kn_get(entry, "split"), &slice.borders)) {
        slice.has_padding = parse_insets(kn_get(entry, "pad"), &slice.padding);
        kn_frame_set_nine_slice(reader, &frame, slice);
    }
    kn_frame_add(reader, kn_place_of_key(reader, entry), &frame);

    /* Spine packs polygons and leaves no mark of it. It gives itself away by turns that rectangles
     * never need, by new-style pages without `repeat`, or by its skeleton. */
    kn_current_page(reader)->may_hold_polygons |= frame.turn == KN_UPSIDE_DOWN ||
                                                  frame.turn == KN_CLOCKWISE ||
                                                  (!has_repeat && kn_get(entry, "bounds"));
}

/* A skin of libGDX has its atlas's name too, so JSON must start as Spine's does. */
static bool is_skeleton(const char *path)
{
    if (!kn_ends_with_any_case(path, ".json"))
        return true;
    kn_file_reader file;
    bool found =
        !kn_file_reader_open(&file, path) && !kn_file_reader_fill(&file, KN_PROBE_BYTES) &&
        file.bytes.size &&
        (memmem(file.bytes.data, file.bytes.size, "\"skeleton\"", strlen("\"skeleton\"")) ||
         memmem(file.bytes.data, file.bytes.size, "\"bones\"", strlen("\"bones\"")));
    kn_file_reader_close(&file);
    return found;
}

/* The path of what may be one, or NULL. */
static const char *skeleton_beside(kn_reader *reader)
{
    static const char *const endings[] = {".json",     ".skel",     ".skel.bytes", "-pro.json",
                                          "-pro.skel", "-ess.json", "-ess.skel"};
    const char *atlas = reader->file->path;
    const char *name = kn_path_name(atlas);
    int length = (int)(name + strcspn(name, ".") - atlas);
    for (size_t i = 0; i < KN_COUNT(endings); i++) {
        const char *path = kn_arena_printf(reader->arena, "%.*s%s", length, atlas, endings[i]);
        if (kn_kind_at(reader->folders, path) == KN_REGULAR_FILE)
            return path;
    }
    return NULL;
}

static void read_page(kn_reader *reader, const kn_value *header, bool is_spine)
{
    kn_page *page = kn_page_begin(reader, kn_key(header), kn_place_of_key(reader, header));
    page->may_hold_polygons = is_spine;
    const char *filter = kn_string(kn_get(header, "filter"));
    page->is_unsmoothed = filter && kn_ends_with_any_case(filter, "Nearest");
    kn_page_declare_alpha(reader, page, kn_optional(reader, header, "pma", KN_BOOL));
    const kn_value *declared = kn_get(header, "size");
    double size[2] = {0};
    if (declared && parse_numbers(kn_string(declared), size, 2))
        kn_page_declare_size(reader, page, declared, size[0], size[1]);
    /* libGDX's own packer always writes `repeat`. */
    bool has_repeat = kn_get(header, "repeat") != NULL;
    for (const kn_value *entry = kn_next(header); entry; entry = kn_next(entry))
        read_frame(reader, entry, has_repeat);
    is_spine |= kn_get(header, "scale") || (!has_repeat && kn_get(kn_next(header), "bounds"));
    page->size_use = is_spine ? KN_SIZE_STRETCHES : KN_SIZE_MAY_STRETCH;
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    const char *skeleton = skeleton_beside(reader);
    bool is_spine = skeleton && is_skeleton(skeleton);
    KN_EACH (paragraph, root)
        read_page(reader, kn_first(paragraph), is_spine);
}

static bool recognise(const kn_value *root)
{
    KN_EACH (paragraph, root) {
        const kn_value *entry = kn_next(kn_first(paragraph));
        if (kn_get(entry, "xy") || kn_get(entry, "bounds"))
            return true;
    }
    return false;
}

const kn_format kn_format_libgdx = {
    .name = "libgdx",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".atlas"),
    .syntaxes = KN_OUTLINE,
    .words = KN_WORDS("xy:", "bounds:"),
    .recognise = recognise,
    .read = read_file,
};
