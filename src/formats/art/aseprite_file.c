/* Aseprite's own file as a sheet: each frame is a whole canvas, and each tag an animation. */
#include "base/names.h"
#include "base/text.h"
#include "formats/art/art.h"
#include "formats/aseprite_tag.h"
#include "image/aseprite/blend.h"
#include "image/aseprite/sprite.h"

enum { MOST_LAYERS_LISTED = 20, LONGEST_LAYER_PATH = 1024 };

static void add_layer_path(const kn_ase_layer *layer, kn_text *path)
{
    if (layer->parent) {
        add_layer_path(layer->parent, path);
        kn_text_add_char(path, '/');
    }
    if (path->length < LONGEST_LAYER_PATH)
        kn_text_add(path, layer->name);
}

static bool is_named(const kn_ase_layer *layer, const char *pattern)
{
    kn_text path = {0};
    add_layer_path(layer, &path);
    const char *names[] = {layer->name, kn_text_string(&path)};
    bool found = false;
    for (size_t i = 0; i < KN_COUNT(names); i++)
        found = found || strcmp(pattern, names[i]) == 0 || kn_glob_matches(pattern, names[i]);
    kn_text_free(&path);
    return found;
}

static kn_diag *report_unknown_layer(kn_reader *reader, const kn_ase_sprite *sprite,
                                     const char *pattern)
{
    kn_text list = {0};
    for (size_t i = 0; i < KN_MIN(sprite->layer_count, (size_t)MOST_LAYERS_LISTED); i++) {
        kn_text_add(&list, i ? ", '" : "; it has '");
        add_layer_path(sprite->layers[i], &list);
        kn_text_add_char(&list, '\'');
    }
    kn_diag *diag = kn_report(reader, NULL, KN_RULE_UNKNOWN_NAME, "no layer matches '%s'%s%s",
                              pattern, kn_text_string(&list),
                              sprite->layer_count > MOST_LAYERS_LISTED ? " and more" : "");
    kn_text_free(&list);
    return diag;
}

/* One flag for each layer. A pattern that matches none is a warning, or with `needs_one` an error
 * if no other matches either. */
static const bool *match_layers(kn_reader *reader, const kn_ase_sprite *sprite,
                                const kn_strings *patterns, bool needs_one)
{
    bool *matched = KN_NEW_ARRAY(reader->arena, bool, sprite->layer_count);
    size_t misses = 0;
    for (size_t i = 0; i < patterns->count; i++) {
        bool any = false;
        for (size_t j = 0; j < sprite->layer_count; j++) {
            if (is_named(sprite->layers[j], patterns->items[i]))
                any = matched[j] = true;
        }
        if (any)
            continue;
        kn_diag *diag = report_unknown_layer(reader, sprite, patterns->items[i]);
        diag->drops_data = ++misses == patterns->count && needs_one;
        diag->severity = diag->drops_data ? KN_ERROR : KN_WARNING;
    }
    return matched;
}

/* As on Aseprite's command line, a layer that is asked for shows even if it is hidden, and a group
 * brings the visible layers in it. A group's number is below those of its layers. */
static void choose_layers(kn_reader *reader, const kn_ase_sprite *sprite)
{
    const kn_load_options *options = reader->options;
    const bool *wanted = match_layers(reader, sprite, &options->layers, true);
    const bool *ignored = match_layers(reader, sprite, &options->ignored_layers, false);
    for (size_t i = 0; i < sprite->layer_count; i++) {
        kn_ase_layer *layer = sprite->layers[i];
        bool inherits = layer->parent ? layer->parent->is_drawn : !options->layers.count;
        layer->is_drawn = (wanted[i] || (inherits && layer->is_visible)) && !layer->is_reference;
        for (const kn_ase_layer *holder = layer; holder; holder = holder->parent)
            layer->is_drawn &= !ignored[holder->number];
        if (layer->is_drawn && layer->mode >= KN_ASE_MODE_COUNT) {
            kn_make_warning(kn_report(reader, NULL, KN_RULE_UNKNOWN_NAME,
                                      "layer '%s' has the unknown blend mode %u, so it is drawn as "
                                      "a normal one",
                                      layer->name, layer->mode));
        }
    }
}

static bool decode(const kn_texture *texture, kn_image *out, kn_image_error *error)
{
    return kn_ase_flatten(texture->source, out, error);
}

/* Those outside --range are NULL. */
static kn_frame **add_frames(kn_reader *reader, const kn_ase_sprite *sprite)
{
    kn_image_info info = {"Aseprite", sprite->width, .height = sprite->height};
    kn_frame **frames = KN_NEW_ARRAY(reader->arena, kn_frame *, sprite->frame_count);
    for (size_t i = 0; i < sprite->frame_count; i++) {
        const kn_ase_frame *source = &sprite->frames[i];
        kn_frame *frame = frames[i] = kn_add_canvas(reader, i, info, decode, source);
        if (frame && source->has_pivot) {
            frame->has_anchor = true;
            frame->anchor_x = source->pivot_x / sprite->width;
            frame->anchor_y = 1 - source->pivot_y / sprite->height;
        }
    }
    reader->file->has_unread_borders = sprite->has_nine_slices;
    kn_check_range(reader, sprite->frame_count);
    return frames;
}

static void add_steps(kn_reader *reader, const kn_ase_sprite *sprite, kn_frame *const *frames,
                      size_t from, size_t to)
{
    kn_range range = reader->options->range;
    for (size_t i = KN_MAX(from, range.first);
         i <= to && kn_is_in_range(range, i) &&
         kn_add_art_step(reader, frames[i], sprite->frames[i].milliseconds);)
        i++;
}

/* A tag without a count exports without one, and so plays once. */
static void read_tag(kn_reader *reader, const kn_ase_sprite *sprite, kn_frame *const *frames,
                     const kn_ase_tag *tag)
{
    reader->file->defines_animations = true;
    if (tag->from > tag->to || tag->to >= sprite->frame_count) {
        kn_report(reader, NULL, KN_RULE_TAG_OUT_OF_RANGE,
                  "tag '%s' runs from %u to %u, but the file has %zu frame%s, counted from 0; "
                  "correct the range",
                  tag->name, tag->from, tag->to, sprite->frame_count,
                  kn_plural(sprite->frame_count));
        return;
    }
    add_steps(reader, sprite, frames, tag->from, tag->to);
    int64_t loops =
        kn_aseprite_order_steps(reader, (kn_aseprite_direction)tag->direction, tag->repeat);
    kn_animation animation = {
        .name = tag->name,
        .delay_per_unit = 0.001,
        .loops = tag->repeat ? loops : 1,
        .has_loops = tag->repeat != 0,
        .place = kn_place_of(reader, NULL),
    };
    kn_animation_end(reader, &animation, NULL);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    (void)root;
    kn_image_error error;
    kn_texture_file bytes = {reader->bytes.data, reader->bytes.size, .error = &error};
    const kn_ase_sprite *sprite = kn_ase_read(&bytes, reader->arena);
    if (sprite)
        choose_layers(reader, sprite);
    if (!sprite || !kn_ase_check(sprite, reader->options->verify_textures, &error)) {
        kn_report_damage(reader, &error);
        return;
    }
    kn_frame *const *frames = add_frames(reader, sprite);
    for (size_t i = 0; i < sprite->tag_count && !reader->over_limit; i++)
        read_tag(reader, sprite, frames, &sprite->tags[i]);
    if (!reader->file->drafts.count && (!sprite->tag_count || reader->options->range.end)) {
        add_steps(reader, sprite, frames, 0, sprite->frame_count - 1);
        kn_end_whole_animation(reader, 0.001, 1, false);
    }
}

/* Other programs use the short suffix too. */
static bool probe(const kn_probe *file)
{
    return kn_ase_recognised(file->start.data, file->start.size) ||
           kn_ends_with_any_case(file->request.path, ".aseprite") ||
           (kn_is_aseprite_name(file->request.path) &&
            kn_starts_with((const char *)file->start.data, "version https://git-lfs"));
}

const kn_format kn_format_aseprite_file = {
    .name = "aseprite-file",
    .content = KN_SHEET,
    .probe = probe,
    .reads_bytes = true,
    .read = read_file,
    .names_are_its_own = true,
    .numbers_frames = true,
};
