#include "formats/art/art.h"

#include "base/names.h"
#include "base/path.h"

bool kn_is_aseprite_name(const char *name)
{
    return kn_ends_with_one_of(name, KN_WORDS(".aseprite", ".ase"));
}

bool kn_is_loose_picture(const kn_folder_entry *entry)
{
    const char *name = entry->name;
    return entry->is_picture && entry->kind == KN_REGULAR_FILE && *name != '.' &&
           !kn_is_aseprite_name(name) && !kn_ends_with_one_of(name, KN_WORDS(".psd", ".svg"));
}

const kn_texture *kn_begin_picture(kn_reader *reader, const char *path)
{
    kn_texture *texture =
        &kn_page_begin(reader, kn_path_name(path), kn_place_of(reader, NULL))->texture;
    const kn_load_options *options = reader->options;
    kn_image_error error;
    texture->path = path;
    texture->key = options->texture_key;
    texture->readable =
        kn_image_inspect(path, &texture->key, options->verify_textures, &texture->info, &error);
    if (texture->readable)
        return texture;
    /* Among gathered pictures, the report is about this one and not its folder. */
    texture->place = kn_whole_file(kn_source_create(reader->arena, path, NULL, 0));
    kn_texture_report(texture, &error, reader->diags);
    reader->file->incomplete = true;
    return NULL;
}

kn_frame *kn_add_canvas(kn_reader *reader, size_t position, kn_image_info info,
                        kn_pixel_decoder *decode, const void *source)
{
    if (!kn_is_in_range(reader->options->range, position))
        return NULL;
    kn_page *page = kn_page_supply(reader, info, decode, source);
    page->texture.part = position + 1;
    return kn_picture_add(reader, page, kn_place_of(reader, NULL),
                          kn_arena_printf(reader->arena, "%zu", position));
}

bool kn_add_art_step(kn_reader *reader, const kn_frame *frame, double delay_units)
{
    kn_draft_step step = {.step = {.frame = frame, .delay_units = delay_units},
                          .place = kn_place_of(reader, NULL)};
    return !frame || kn_step_add(reader, step);
}

void kn_end_whole_animation(kn_reader *reader, double delay_per_unit, int64_t loops, bool has_loops)
{
    kn_animation whole = {
        .name = kn_path_stem(reader->arena, reader->file->path),
        .implied = true,
        .delay_per_unit = delay_per_unit,
        .loops = loops,
        .has_loops = has_loops,
        .place = kn_place_of(reader, NULL),
    };
    kn_animation_end(reader, &whole, NULL);
}

void kn_check_range(kn_reader *reader, size_t count)
{
    kn_range range = reader->options->range;
    if (!count || range.end <= count)
        return;
    kn_diag *diag = kn_report(reader, NULL, KN_RULE_FRAME_OUT_OF_BOUNDS,
                              "--range goes to %zu, but the last frame is %zu, counted from 0",
                              range.end - 1, count - 1);
    diag->drops_data = range.first >= count;
    diag->severity = diag->drops_data ? KN_ERROR : KN_WARNING;
}

void kn_report_damage(kn_reader *reader, const kn_image_error *error)
{
    kn_file *file = reader->file;
    kn_texture_report(
        &(kn_texture){.path = file->path, .place = kn_place_of(reader, NULL), .part = 1}, error,
        reader->diags);
    file->incomplete = true;
    if (!file->frames.count)
        file->outcome = KN_FILE_BROKEN;
}
