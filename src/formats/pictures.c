/* Plain pictures as sheets: one cut into a grid, one as a single frame, or a folder of them. */
#include "base/path.h"
#include "formats/table.h"
#include "model/inference.h"
#include "reader/sheet_reader.h"

#include <strings.h>

/* Starts a page for the picture, and returns its texture if it can be read. */
static const kn_texture *begin_picture(kn_reader *reader, const char *path)
{
    kn_texture *texture =
        &kn_page_begin(reader, kn_path_name(path), kn_place_of(reader, NULL))->texture;
    const kn_load_options *options = reader->options;
    kn_image_error error;
    texture->path = path;
    texture->readable = kn_image_inspect(path, &options->texture_key, options->verify_textures,
                                         &texture->info, &error);
    if (texture->readable)
        return texture;
    kn_texture_report(texture, &error, reader->diags);
    reader->file->incomplete = true;
    return NULL;
}

static bool add_cell(kn_reader *reader, const char *name, int x, int y, int width, int height)
{
    kn_frame frame = {
        .name = name,
        .exact = {.x = x,
                  .y = y,
                  .width = width,
                  .height = height,
                  .source_width = width,
                  .source_height = height},
    };
    return kn_frame_add(reader, kn_place_of(reader, NULL), &frame) != NULL;
}

static void add_whole_picture(kn_reader *reader, const char *path, const char *name)
{
    const kn_texture *texture = begin_picture(reader, path);
    if (texture)
        add_cell(reader, name, 0, 0, texture->info.width, texture->info.height);
}

static void read_grid(kn_reader *reader, const kn_value *root)
{
    const kn_texture *texture = begin_picture(reader, reader->file->path);
    if (!texture)
        return;
    const kn_grid *grid = &reader->options->grid;
    const kn_image_info *size = &texture->info;
    size_t count = 0;
    for (int y = grid->margin; y + grid->height <= size->height;
         y += grid->height + grid->spacing) {
        for (int x = grid->margin; x + grid->width <= size->width;
             x += grid->width + grid->spacing) {
            const char *name = kn_arena_printf(reader->arena, "%zu", count++);
            if (!add_cell(reader, name, x, y, grid->width, grid->height))
                return;
        }
    }
    if (!count) {
        kn_report(
            reader, root, KN_RULE_FRAME_OUT_OF_BOUNDS,
            "not one cell of %dx%d fits this picture of %dx%d; --grid takes the size of a cell",
            grid->width, grid->height, size->width, size->height);
    }
}

static void read_picture(kn_reader *reader, const kn_value *root)
{
    (void)root;
    add_whole_picture(reader, reader->file->path,
                      kn_arena_string(reader->arena, reader->picture_name));
}

/* What file managers leave in a folder of pictures. */
static bool is_clutter(const kn_folder_entry *entry)
{
    return entry->name[0] == '.' || strcasecmp(entry->name, "Thumbs.db") == 0 ||
           strcasecmp(entry->name, "desktop.ini") == 0;
}

bool kn_is_picture_folder(kn_folder_index *folders, const char *path)
{
    kn_arena scratch = {0};
    const kn_folder *listing = kn_folder_list(folders, path);
    size_t pictures = 0;
    size_t others = 0;
    for (size_t i = 0; i < listing->count && !others; i++) {
        const kn_folder_entry *entry = &listing->entries[i];
        if (is_clutter(entry))
            continue;
        bool numbered_picture = entry->kind == KN_REGULAR_FILE && entry->is_picture &&
                                kn_series_name(&scratch, entry->name);
        pictures += numbered_picture;
        others += !numbered_picture;
    }
    kn_arena_free(&scratch);
    return pictures && !others;
}

static void read_folder(kn_reader *reader, const kn_value *root)
{
    (void)root;
    const char *folder = reader->file->path;
    const kn_folder *listing = kn_folder_list(reader->folders, folder);
    for (size_t i = 0; i < listing->count && !reader->over_limit; i++) {
        const char *name = kn_arena_string(reader->arena, listing->entries[i].name);
        if (!is_clutter(&listing->entries[i]))
            add_whole_picture(reader, kn_path_join(reader->arena, folder, name), name);
    }
}

static bool probe_grid(const kn_probe *file)
{
    return file->options->grid.width && kn_image_recognised(file->start.data, file->start.size);
}

static bool probe_picture(const kn_probe *file)
{
    return file->request.picture_name && kn_image_recognised(file->start.data, file->start.size);
}

static bool probe_folder(const kn_probe *file)
{
    return file->kind == KN_FOLDER && kn_is_picture_folder(file->folders, file->request.path);
}

const kn_format kn_format_grid = {
    .name = "grid",
    .content = KN_SHEET,
    .probe = probe_grid,
    .read = read_grid,
};

const kn_format kn_format_picture = {
    .name = "picture",
    .content = KN_SHEET,
    .probe = probe_picture,
    .read = read_picture,
};

const kn_format kn_format_picture_folder = {
    .name = "picture-folder",
    .content = KN_SHEET,
    .probe = probe_folder,
    .read = read_folder,
};
