/* Defold's atlases, which list separate pictures, and its tile sources, which cut one. */
#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "document/own_syntaxes.h"
#include "reader/animation_reader.h"
#include "reader/project_files.h"

#include <math.h>

enum { DEFAULT_FPS = 30, FLIP_H = 1, FLIP_V = 2, LONGEST_NAME = 4096 };

typedef struct {
    kn_reader *reader;
    kn_enclosing_folder project; /* zeroed if there is none */
    const char *renamings;
    kn_map by_path;  /* frames, or `left_out` */
    kn_map stems;    /* how many paths have had each */
    kn_map mirrored; /* pages, by the flips and the path */
    size_t tile_count;
    size_t bytes_renamed;
} sheet;

typedef struct {
    const char *path;
    kn_texture_key key;
    int flips;
} mirror;

static const kn_frame left_out;

static bool is_field(const kn_value *field, const char *name)
{
    return strcmp(kn_key(field), name) == 0;
}

static void note_dependencies(kn_memo_value *value, const char *path, void *context)
{
    (void)context;
    kn_bytes bytes;
    if (kn_file_read(path, KN_MAX_DOCUMENT_BYTES, &bytes))
        return;
    value->data = strstr((const char *)bytes.data, "\ndependencies") ? value : NULL;
    free(bytes.data);
}

/* The editor adds the engine's own folder, and those of libraries, which it downloads. */
static bool is_from_elsewhere(const sheet *it, const char *name)
{
    kn_reader *reader = it->reader;
    if (kn_starts_with(name, "builtins/"))
        return true;
    if (!it->project.real || !strchr(name, '/'))
        return false;
    const char *top = kn_arena_substring(reader->arena, name, strcspn(name, "/"));
    const char *settings = kn_path_join(reader->arena, it->project.path, "game.project");
    return !kn_find_in_any_case(reader->folders, it->project.path, top) &&
           kn_folder_memo(reader->folders, "defold", settings, note_dependencies, NULL)->data;
}

/* NULL for a picture that cannot be in the project. */
static kn_page *open_picture(const sheet *it, const kn_value *path)
{
    const char *name = kn_string(path) + strspn(kn_string(path), "/");
    if (!is_from_elsewhere(it, name))
        return kn_page_open(it->reader, kn_string(path),
                            kn_locate_in_project(it->reader, &it->project, name),
                            kn_place_of(it->reader, path));
    kn_report(it->reader, path, KN_RULE_SHEET_NOT_LOADED,
              "'%s' comes with the engine or a library, so kineo leaves it out", kn_string(path));
    return NULL;
}

static bool decode_mirrored(const kn_texture *texture, kn_image *out, kn_image_error *error)
{
    const mirror *source = texture->source;
    kn_image plain = {0};
    if (!kn_image_load(source->path, &source->key, &plain, error))
        return false;
    if (!kn_image_resize(out, plain.width, plain.height))
        kn_out_of_memory();
    out->premultiplied = plain.premultiplied;
    for (int y = 0; y < plain.height; y++) {
        int row = source->flips & FLIP_V ? plain.height - 1 - y : y;
        for (int x = 0; x < plain.width; x++) {
            int column = source->flips & FLIP_H ? plain.width - 1 - x : x;
            memcpy(kn_image_at(out, x, y), kn_image_at(&plain, column, row), KN_PIXEL_BYTES);
        }
    }
    kn_image_free(&plain);
    return true;
}

static kn_page *mirrored_page(sheet *it, const kn_texture *plain, int flips)
{
    kn_reader *reader = it->reader;
    const char *key = kn_arena_printf(reader->arena, "%d%s", flips, plain->path);
    kn_page *page = kn_map_get(&it->mirrored, key);
    if (page)
        return page;
    mirror source = {plain->path, reader->options->texture_key, flips};
    page = kn_page_begin(reader, plain->name, plain->place);
    page->texture = *plain;
    page->texture.decode = decode_mirrored;
    page->texture.source = kn_arena_copy(reader->arena, &source, 1, sizeof source);
    kn_map_put(&it->mirrored, key, page);
    return page;
}

static const kn_frame *flipped(sheet *it, const kn_frame *plain, int flips)
{
    if (!flips || plain->broken)
        return plain;
    kn_reader *reader = it->reader;
    kn_frame frame = *plain;
    frame.name = kn_arena_printf(reader->arena, "%s-flip-%s%s", plain->name,
                                 flips & FLIP_H ? "h" : "", flips & FLIP_V ? "v" : "");
    if (flips & FLIP_H) {
        frame.exact.x = plain->texture->info.width - frame.exact.x - frame.exact.width;
        frame.anchor_x = 1 - frame.anchor_x;
    }
    if (flips & FLIP_V) {
        frame.exact.y = plain->texture->info.height - frame.exact.y - frame.exact.height;
        frame.anchor_y = 1 - frame.anchor_y;
    }
    return kn_frame_add_to(reader, mirrored_page(it, plain->texture, flips), plain->place, &frame);
}

static const char *replaced(sheet *it, kn_arena *arena, const char *name, const char *old,
                            const char *new)
{
    kn_text result = {0};
    for (const char *found; *old && result.length < LONGEST_NAME && (found = strstr(name, old));) {
        kn_text_append(&result, name, (size_t)(found - name));
        kn_text_add(&result, new);
        name = found + strlen(old);
        it->bytes_renamed += result.length;
    }
    kn_text_append(&result, name, strnlen(name, LONGEST_NAME));
    name = kn_arena_string(arena, result.bytes);
    it->bytes_renamed += result.length;
    kn_text_free(&result);
    return name;
}

static const char *frame_name(sheet *it, const char *path)
{
    kn_arena *arena = it->reader->arena;
    kn_arena scratch = {0};
    const char *name = kn_path_stem(&scratch, path);
    it->bytes_renamed += strlen(it->renamings);
    for (char *old = kn_arena_string(&scratch, it->renamings), *next;
         *old && it->bytes_renamed <= KN_MAX_REREAD_BYTES; old = next) {
        next = old + strcspn(old, ",");
        if (*next)
            *next++ = '\0';
        char *new = strchr(old, '=');
        if (new) {
            *new ++ = '\0';
            name = replaced(it, &scratch, name, old, new);
        }
    }
    name = kn_arena_string(arena, name);
    kn_arena_free(&scratch);
    size_t earlier = 0;
    kn_map_get_index(&it->stems, name, &earlier);
    kn_map_put_index(&it->stems, name, earlier + 1);
    return earlier ? kn_arena_printf(arena, "%s~%zu", name, earlier + 1) : name;
}

/* NULL if it has none. */
static const kn_frame *frame_of_image(sheet *it, const kn_value *image)
{
    kn_reader *reader = it->reader;
    const kn_value *path =
        kn_expect(reader, image, KN_DICT) ? kn_require(reader, image, "image", KN_STRING) : NULL;
    const kn_frame *known = path ? kn_map_get(&it->by_path, kn_string(path)) : &left_out;
    if (known || reader->over_limit)
        return known == &left_out ? NULL : known;
    kn_page *page = open_picture(it, path);
    kn_frame *frame = page ? kn_picture_add(reader, page, kn_place_of(reader, path),
                                            frame_name(it, kn_string(path)))
                           : NULL;
    if (frame) {
        frame->has_anchor = kn_get(image, "pivot_x") || kn_get(image, "pivot_y");
        frame->anchor_x = kn_optional_number(reader, image, "pivot_x", 0.5);
        frame->anchor_y = 1 - kn_optional_number(reader, image, "pivot_y", 0.5);
    }
    if (it->bytes_renamed > KN_MAX_REREAD_BYTES) {
        kn_report(reader, path, KN_RULE_OVER_LIMIT,
                  "'rename_patterns' goes through more than the limit of %d MiB of names",
                  KN_MAX_REREAD_BYTES >> 20);
        reader->over_limit = true;
    }
    kn_map_put(&it->by_path, kn_string(path), frame ? frame : &left_out);
    return frame;
}

static bool add_step(kn_reader *reader, const kn_frame *frame, const kn_value *at)
{
    return frame && kn_step_add(reader, (kn_draft_step){{frame, .delay_units = 1},
                                                        .place = kn_place_of(reader, at)});
}

static void add_images(sheet *it, const kn_value *animation, const char *name)
{
    if (!kn_get(animation, "images"))
        kn_warn_of_empty_animation(it->reader, animation, name);
    KN_EACH (field, animation) {
        if (is_field(field, "images"))
            add_step(it->reader, frame_of_image(it, field), field);
    }
}

/* Counted from 0; SIZE_MAX after a fault. */
static size_t read_tile(const sheet *it, const kn_value *animation, const char *key)
{
    double tile = 0;
    if (!kn_require_number(it->reader, animation, key, &tile))
        return SIZE_MAX;
    if (tile >= 1 && tile <= (double)it->tile_count)
        return (size_t)tile - 1;
    kn_report(it->reader, kn_get(animation, key), KN_RULE_TAG_OUT_OF_RANGE,
              "'%s' is %g, but the tiles run from 1 to %zu; correct it", key, tile, it->tile_count);
    return SIZE_MAX;
}

static void add_tiles(sheet *it, const kn_value *animation, const char *name)
{
    (void)name;
    if (!it->tile_count)
        return;
    size_t tile = read_tile(it, animation, "start_tile");
    size_t last = read_tile(it, animation, "end_tile");
    if (tile == SIZE_MAX || last == SIZE_MAX)
        return;
    while (add_step(it->reader, it->reader->file->frames.items[tile], animation) && tile != last)
        tile = (tile + 1) % it->tile_count;
}

/* Orders the steps so far, and gives the number of loops. */
static int64_t apply_playback(kn_reader *reader, const kn_value *animation)
{
    static const char *const modes[] = {"PLAYBACK_ONCE_FORWARD",  "PLAYBACK_LOOP_FORWARD",
                                        "PLAYBACK_ONCE_BACKWARD", "PLAYBACK_LOOP_BACKWARD",
                                        "PLAYBACK_ONCE_PINGPONG", "PLAYBACK_LOOP_PINGPONG",
                                        "PLAYBACK_NONE"};
    const kn_value *written = kn_optional(reader, animation, "playback", KN_STRING);
    const char *mode = kn_string(written);
    if (!mode)
        return 1;
    kn_nearest nearest = {.wanted = mode};
    for (size_t i = 0; i < KN_COUNT(modes) && nearest.wanted; i++) {
        kn_nearest_offer(&nearest, modes[i]);
        nearest.wanted = strcmp(mode, modes[i]) == 0 ? NULL : mode;
    }
    if (nearest.wanted) {
        kn_report(reader, written, KN_RULE_WRONG_TYPE, "'%s' is not a playback mode%s", mode,
                  kn_suggest(nearest.best).text);
    }
    if (strstr(mode, "BACKWARD"))
        kn_steps_reverse(reader);
    else if (strstr(mode, "PINGPONG"))
        kn_steps_pingpong(reader);
    else if (strstr(mode, "NONE"))
        reader->steps.count = KN_MIN(reader->steps.count, (size_t)1);
    return strstr(mode, "LOOP") ? KN_LOOP_FOR_EVER : 1;
}

static void read_animation(sheet *it, const kn_value *source,
                           void (*add_steps)(sheet *, const kn_value *, const char *))
{
    kn_reader *reader = it->reader;
    const kn_value *id = kn_require(reader, source, "id", KN_STRING);
    if (!id)
        return;
    add_steps(it, source, kn_string(id));
    double fps = DEFAULT_FPS;
    kn_optional_time(reader, source, "fps", &fps);
    kn_animation animation = {
        .name = kn_string(id),
        .delay_per_unit = fps ? 1 / fps : 0,
        .loops = apply_playback(reader, source),
        .has_loops = true,
        .has_delay_units = true,
        .place = kn_place_of(reader, id),
    };
    int flips = (kn_optional_bool(reader, source, "flip_horizontal", false) ? FLIP_H : 0) |
                (kn_optional_bool(reader, source, "flip_vertical", false) ? FLIP_V : 0);
    for (size_t i = 0; i < reader->steps.count; i++)
        reader->steps.items[i].step.frame = flipped(it, reader->steps.items[i].step.frame, flips);
    kn_animation_end(reader, &animation, kn_get(source, "fps"));
}

static sheet begin(kn_reader *reader)
{
    sheet it = {reader, .renamings = ""};
    kn_find_folder_with(reader, "game.project", &it.project);
    return it;
}

static void finish(sheet *it, const kn_value *root,
                   void (*add_steps)(sheet *, const kn_value *, const char *))
{
    KN_EACH (field, root) {
        if (is_field(field, "animations") && kn_expect(it->reader, field, KN_DICT))
            read_animation(it, field, add_steps);
    }
    kn_map_free(&it->by_path);
    kn_map_free(&it->stems);
    kn_map_free(&it->mirrored);
}

static void read_atlas(kn_reader *reader, const kn_value *root)
{
    sheet it = begin(reader);
    const kn_value *renamings = kn_optional(reader, root, "rename_patterns", KN_STRING);
    if (renamings && strlen(kn_string(renamings)) > LONGEST_NAME) {
        kn_report(reader, renamings, KN_RULE_OVER_LIMIT,
                  "'rename_patterns' is longer than the limit of %d bytes", LONGEST_NAME);
    } else if (renamings) {
        it.renamings = kn_string(renamings);
    }
    KN_EACH (field, root) {
        if (is_field(field, "images"))
            frame_of_image(&it, field);
    }
    finish(&it, root, add_images);
}

/* The margin surrounds every tile, so it counts as spacing too. */
static void read_tile_source(kn_reader *reader, const kn_value *root)
{
    sheet it = begin(reader);
    const kn_value *path = kn_require(reader, root, "image", KN_STRING);
    double margin = 0;
    double spacing = 0;
    kn_optional_time(reader, root, "tile_margin", &margin);
    kn_optional_time(reader, root, "tile_spacing", &spacing);
    kn_cutting tiles = {
        .margin = margin, .spacing = 2 * margin + spacing, .far_margin = margin, .at = root};
    bool has_size = kn_require_number(reader, root, "tile_width", &tiles.width);
    has_size &= kn_require_number(reader, root, "tile_height", &tiles.height);
    kn_page *page = path && has_size ? open_picture(&it, path) : NULL;
    size_t count = page ? kn_count_cells(reader, page, &tiles) : 0;
    while (it.tile_count < count &&
           kn_cell_add(reader, page, kn_place_of(reader, path),
                       kn_arena_printf(reader->arena, "%zu", it.tile_count + 1),
                       kn_cell_at(&tiles, it.tile_count)))
        it.tile_count++;
    finish(&it, root, add_tiles);
}

/* libGDX has atlases too. */
static bool probe_atlas(const kn_probe *file)
{
    return kn_ends_with_any_case(file->request.path, ".atlas") &&
           (kn_probe_mentions(file, "images {") || kn_probe_mentions(file, "animations {") ||
            kn_probe_mentions(file, "images: {") || kn_probe_mentions(file, "images{") ||
            kn_probe_mentions(file, "extrude_borders:"));
}

static bool probe_tile_source(const kn_probe *file)
{
    return (file->start.data && kn_ends_with_any_case(file->request.path, ".tilesource")) ||
           (kn_ends_with_any_case(file->request.path, ".tileset") &&
            kn_probe_mentions(file, "tile_width:"));
}

const kn_format kn_format_defold_atlas = {
    .name = "defold-atlas",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".atlas"),
    .probe = probe_atlas,
    .parse = kn_parse_protobuf_text,
    .read = read_atlas,
    .names_are_its_own = true,
    .is_cut_in_editor = true,
};

const kn_format kn_format_defold_tile_source = {
    .name = "defold-tilesource",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".tilesource", ".tileset"),
    .probe = probe_tile_source,
    .parse = kn_parse_protobuf_text,
    .read = read_tile_source,
    .names_are_its_own = true,
    .is_cut_in_editor = true,
};
