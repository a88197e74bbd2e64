/* Keeps the inputs' textures and their layout, where the target can describe them. */
#include "base/names.h"
#include "base/path.h"
#include "packing/stages.h"

bool kn_is_plain_png(const kn_texture *texture)
{
    /* Apple's variant starts with another chunk. */
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    kn_file_reader reader;
    bool plain = !kn_file_reader_open(&reader, texture->path) &&
                 !kn_file_reader_fill(&reader, sizeof start) && reader.bytes.size >= sizeof start &&
                 memcmp(reader.bytes.data, start, sizeof start - 1) == 0;
    kn_file_reader_close(&reader);
    return plain;
}

/* A loose picture, a cel or a frame of an animated picture has no layout to keep. */
static bool is_art(const kn_frame *frame, bool is_alone)
{
    const kn_texture *texture = frame->texture;
    return !texture->path || texture->decode ||
           (!is_alone && frame->whole.source_width == texture->info.width &&
            frame->whole.source_height == texture->info.height);
}

static bool may_hold_polygons(const kn_sheet *sheet, const kn_file *file)
{
    bool found = false;
    for (size_t i = 0; i < file->pages.count; i++)
        found |= file->pages.items[i]->may_hold_polygons;
    return found && strcmp(file->format_name, sheet->target->name) != 0;
}

/* What the target cannot hold of a frame as it lies, or NULL. */
static const char *obstacle(const kn_sheet *sheet, const kn_sheet_frame *own)
{
    const kn_frame *frame = &own->frame;
    if (!own->source)
        return "a blank step";
    if (frame->mesh)
        return "a polygon";
    if (frame->flip_x || frame->flip_y)
        return "a flipped frame";
    if (frame->turn != KN_UPRIGHT && frame->turn != sheet->target->turn)
        return sheet->target->turn ? "a frame that is rotated that way" : "a rotated frame";
    if (frame->nine_slice && kn_sheet_holds(sheet, KN_HOLDS_NINE_PATCHES) &&
        (frame->turn != KN_UPRIGHT || kn_is_trimmed(&frame->whole)))
        return "a trimmed or rotated nine-slice frame";
    if (kn_sticks_out(&frame->whole) && !kn_sheet_holds(sheet, KN_HOLDS_OVERHANG))
        return "a frame that sticks out of its size";
    if (!kn_has_rectangle(&frame->whole) && !kn_sheet_holds(sheet, KN_HOLDS_EMPTY_RECTANGLES))
        return "an empty rectangle";
    return NULL;
}

static bool can_keep(kn_sheet *sheet, kn_textures *textures, kn_map *positions)
{
    const char *found = NULL;
    const char *name = NULL;
    bool has_layout = false;
    const kn_file *seen = NULL;
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_sheet_frame *own = sheet->frames.items[i];
        if (!kn_has_size(&own->frame.whole))
            continue;
        const char *problem = obstacle(sheet, own);
        if (own->source) {
            const kn_texture *texture = own->frame.texture;
            bool art = !texture->readable || is_art(&own->frame, sheet->frames.count == 1);
            has_layout |= !art;
            problem = art ? "a loose picture" : problem;
            if (!problem && own->file != seen && may_hold_polygons(sheet, own->file))
                problem = "what may be a polygon";
            seen = own->file;
            if (!art && !kn_map_get_index(positions, texture->identity, &(size_t){0})) {
                kn_map_put_index(positions, texture->identity, textures->count);
                KN_PUSH(textures, texture);
            }
        }
        if (!problem && textures->count > 1 && !kn_sheet_holds(sheet, KN_HOLDS_PAGES))
            problem = "a second texture";
        if (problem && !found)
            found = problem, name = own->frame.name;
    }
    if (found && has_layout)
        kn_say(sheet->messages, KN_REMARK,
               "the frames are packed again, since %s cannot keep %s, as for '%s'",
               sheet->target->name, found, name);
    return has_layout && !found;
}

/* A texture that every engine reads, beside the new sheet, need not be written again. */
static bool can_stay(kn_sheet *sheet, const kn_texture *texture)
{
    const char *name = kn_path_name(texture->path);
    const char *beside =
        kn_path_join(&sheet->arena, kn_path_folder(&sheet->arena, sheet->request->path), name);
    return strcmp(kn_file_status_of(beside).id.text, texture->info.file.id.text) == 0 &&
           kn_can_hold_name(sheet->target->naming, name) && !strchr(name, '\\') &&
           (kn_ends_with_any_case(name, ".png") ? kn_is_plain_png(texture)
                                                : strcmp(texture->info.kind, "JPEG") == 0);
}

static void add_page(kn_sheet *sheet, const kn_texture *texture)
{
    kn_sheet_page page = {.width = texture->info.width, .height = texture->info.height};
    page.kept = texture;
    page.premultiplied = texture->premultiplied && kn_sheet_holds(sheet, KN_HOLDS_PREMULTIPLIED) &&
                         kn_is_plain_png(texture);
    page.in_place = page.premultiplied == texture->premultiplied && can_stay(sheet, texture);
    page.path = page.in_place ? texture->path : kn_sheet_path(sheet, sheet->pages.count, ".png");
    KN_PUSH(&sheet->pages, page);
}

bool kn_keep_layout(kn_sheet *sheet)
{
    kn_textures textures = {0};
    kn_map positions = {0};
    bool kept = can_keep(sheet, &textures, &positions);
    for (size_t i = 0; i < textures.count && kept; i++)
        add_page(sheet, textures.items[i]);
    for (size_t i = 0; i < sheet->frames.count && kept; i++) {
        kn_sheet_frame *own = sheet->frames.items[i];
        if (kn_has_size(&own->frame.whole))
            kn_map_get_index(&positions, own->frame.texture->identity, &own->page);
        else
            kn_clear_rectangle(&own->frame);
    }
    KN_VECTOR_FREE(&textures);
    kn_map_free(&positions);
    return kept;
}
