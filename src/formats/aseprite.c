/* Aseprite's export: TexturePacker's JSON with a duration on each frame, and tags that pick ranges
 * of frames by position. */
#include "base/names.h"
#include "base/path.h"
#include "formats/aseprite_sources.h"
#include "formats/aseprite_tag.h"
#include "formats/texturepacker.h"

#include <math.h>
#include <string.h>

enum { DEFAULT_MILLISECONDS = 100 };

typedef struct {
    kn_draft_step *steps; /* one for each frame, with milliseconds as its units */
    size_t count;
} frame_list;

static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};

/* Inner padding makes the rectangle larger than the picture by the same margin all round. */
static void remove_inner_padding(const kn_value *entry, kn_geometry *exact)
{
    const kn_value *trim = kn_get(entry, "spriteSourceSize");
    const kn_value *source = kn_get(entry, "sourceSize");
    double width = kn_number(kn_get(trim, "w"));
    double height = kn_number(kn_get(trim, "h"));
    double extra = exact->width - width;
    if (width <= 0 || height <= 0 || extra <= 0 || exact->height - height != extra ||
        fmod(extra, 2) != 0)
        return;
    *exact = (kn_geometry){
        .x = exact->x + extra / 2,
        .y = exact->y + extra / 2,
        .width = width,
        .height = height,
        .left = kn_number(kn_get(trim, "x")),
        .top = kn_number(kn_get(trim, "y")),
        .source_width = kn_number_or(kn_get(source, "w"), width),
        .source_height = kn_number_or(kn_get(source, "h"), height),
    };
}

static kn_draft_step read_frame(kn_reader *reader, const kn_value *entry)
{
    static const char *const optional[] = {"duration", NULL};
    kn_draft_step step = {.step.delay_units = DEFAULT_MILLISECONDS};
    kn_frame frame;
    if (kn_texturepacker_frame(reader, entry, kn_key(entry), &frame, &step.place)) {
        remove_inner_padding(entry, &frame.exact);
        step.step.frame = kn_texturepacker_add(reader, entry, step.place, &frame);
    }
    kn_check_spelling(reader, entry, optional);
    kn_optional_time(reader, entry, "duration", &step.step.delay_units);
    return step;
}

static frame_list read_frames(kn_reader *reader, const kn_value *frames)
{
    frame_list all = {.steps = KN_NEW_ARRAY(reader->arena, kn_draft_step, frames->count)};
    /* Tags count positions, so a member whose key comes again later counts too. */
    for (const kn_value *entry = frames->first; entry; entry = entry->next)
        all.steps[all.count++] = read_frame(reader, entry);
    return all;
}

static void add_steps(kn_reader *reader, const frame_list *all, size_t from, size_t to)
{
    while (from <= to && kn_step_add(reader, all->steps[from]))
        from++;
}

static kn_aseprite_direction read_direction(kn_reader *reader, const kn_value *tag)
{
    const kn_value *value = kn_optional(reader, tag, "direction", KN_STRING);
    kn_nearest nearest = {.wanted = value ? kn_string(value) : "forward"};
    for (size_t i = 0; i < KN_COUNT(directions); i++) {
        kn_nearest_offer(&nearest, directions[i]);
        if (strcmp(directions[i], nearest.wanted) == 0)
            return (kn_aseprite_direction)i;
    }
    kn_diag *diag = kn_report(reader, value, KN_RULE_UNKNOWN_NAME,
                              "there is no direction '%s', so the tag plays forward%s",
                              nearest.wanted, kn_suggest(nearest.best).text);
    diag->severity = KN_WARNING;
    diag->drops_data = false;
    return KN_ASEPRITE_FORWARD;
}

static void read_tag(kn_reader *reader, const kn_value *tag, const frame_list *all, size_t origin)
{
    static const char *const optional[] = {"direction", "repeat", NULL};
    const kn_value *name =
        kn_expect(reader, tag, KN_DICT) ? kn_require(reader, tag, "name", KN_STRING) : NULL;
    double from = 0;
    double to = 0;
    if (!name || !kn_require_number(reader, tag, "from", &from) ||
        !kn_require_number(reader, tag, "to", &to))
        return;
    if (from < 0 || from > to || to >= (double)all->count) {
        kn_report(reader, kn_get(tag, from < 0 ? "from" : "to"), KN_RULE_TAG_OUT_OF_RANGE,
                  from > to
                      ? "tag '%s' runs backwards, from %g to %g, in %zu frame%s; swap the two"
                      : "tag '%s' runs from %g to %g, but the sheet has %zu frame%s, counted from "
                        "0; correct the range",
                  kn_string(name), from, to, all->count, kn_plural(all->count));
        return;
    }
    kn_check_spelling(reader, tag, optional);
    add_steps(reader, all, origin + (size_t)from, origin + (size_t)to);
    kn_aseprite_direction direction = read_direction(reader, tag);
    int64_t repeat = kn_whole_loops(kn_read_repeat_count(reader, tag, 0, 0));
    int64_t loops = kn_aseprite_order_steps(reader, direction, repeat);
    bool has_loops = kn_get(tag, "repeat") != NULL;
    kn_animation animation = {
        .name = kn_string(name),
        .delay_per_unit = 0.001,
        .loops = has_loops ? loops : 1,
        .has_loops = has_loops,
        .place = kn_place_of(reader, name),
    };
    kn_animation_end(reader, &animation, tag);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    static const char *const optional[] = {"frameTags", NULL};
    const kn_value *meta = kn_get(root, "meta");
    kn_check_spelling(reader, meta, optional);
    kn_texturepacker_page(reader, meta);
    const kn_value *frames = kn_texturepacker_frames(reader, root);
    if (!frames)
        return;
    frame_list all = read_frames(reader, frames);
    reader->file->defines_animations = true;
    KN_EACH (slice, kn_get(meta, "slices"))
        reader->file->has_unread_borders |=
            kn_get(kn_first(kn_get(slice, "keys")), "center") != NULL;

    const kn_value *tags = kn_optional(reader, meta, "frameTags", KN_ARRAY);
    const size_t *origin = kn_aseprite_tag_origins(reader->arena, frames, tags);
    KN_EACH (tag, tags)
        read_tag(reader, tag, &all, *origin++);
    if (kn_first(tags) || !all.count)
        return;
    add_steps(reader, &all, 0, all.count - 1);
    kn_animation whole = {
        .name = kn_path_stem(reader->arena, reader->file->path),
        .implied = true,
        .delay_per_unit = 0.001,
        .loops = 1,
        .place = kn_place_of_key(reader, frames),
    };
    kn_animation_end(reader, &whole, frames);
}

static bool recognise(const kn_value *root)
{
    const kn_value *meta = kn_get(root, "meta");
    const char *app = kn_string(kn_get(meta, "app"));
    return kn_get(root, "frames") &&
           (kn_get(meta, "frameTags") || (app && strcasestr(app, "aseprite")));
}

const kn_format kn_format_aseprite = {
    .name = "aseprite",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".json"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("frames"),
    .key = "frames",
    .recognise = recognise,
    .read = read_file,
    .shares_animation_names = true,
    .names_may_repeat = true,
};
