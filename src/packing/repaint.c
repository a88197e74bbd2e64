/* Paints replaced frames into their sheet's own texture, so that no other file need change. */
#include "base/names.h"
#include "base/path.h"
#include "packing/stages.h"
#include "render/copy.h"
#include "render/texture_cache.h"

typedef struct {
    kn_sheet *sheet;
    kn_texture_cache *textures;
    kn_image *page;
    kn_image wanted, found;
} repainting;

const kn_texture *kn_texture_to_repaint(kn_sheet *sheet)
{
    const kn_pack_request *request = sheet->request;
    if (!request->may_repaint || !sheet->is_mod)
        return NULL;
    const char *stem = kn_path_stem(&sheet->arena, request->path);
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_sheet_frame *own = sheet->frames.items[i];
        const kn_texture *texture = own->original->texture;
        if (!own->is_added && texture && texture->path &&
            strcmp(kn_path_stem(&sheet->arena, texture->path), stem) == 0)
            return texture;
    }
    return NULL;
}

static const kn_image *acquire(repainting *it, const kn_texture *texture)
{
    const kn_image *pixels = kn_texture_acquire(it->textures, texture, KN_STRAIGHT);
    if (!pixels)
        kn_texture_cache_report(it->textures, &(kn_textures){.items = &texture, .count = 1},
                                &it->sheet->messages->diags);
    return pixels;
}

static bool load(repainting *it, const kn_frame *frame, kn_image *picture)
{
    const kn_image *texture = acquire(it, frame->texture);
    if (texture) {
        kn_unpack_frame(frame, false, texture, picture);
        kn_texture_release(it->textures, texture);
    }
    return texture != NULL;
}

static void paint(const kn_frame *frame, const kn_image *picture, kn_image *page)
{
    const kn_cut *cut = &frame->whole;
    for (int y = KN_MAX(0, -cut->top); y < KN_MIN(cut->height, picture->height - cut->top); y++) {
        int end = KN_MIN(cut->width, picture->width - cut->left);
        for (int x = KN_MAX(0, -cut->left); x < end; x++) {
            memcpy(kn_texel_of(frame, page, x, y),
                   kn_image_at(picture, cut->left + x, cut->top + y), KN_PIXEL_BYTES);
        }
    }
}

static bool refuse(kn_sheet *sheet, const kn_sheet_frame *own, const char *cause)
{
    return kn_say(sheet->messages, KN_FAILURE,
                  "'%s' cannot be painted into '%s', since %s; undo that, or give -o a sheet",
                  own->frame.name, kn_path_name(sheet->repainted->path), cause);
}

/* A mirrored frame is a second view of another, and follows it. */
static bool is_on_page(const kn_sheet *sheet, const kn_frame *frame)
{
    return kn_has_rectangle(&frame->whole) && !frame->flip_x && !frame->flip_y &&
           strcmp(frame->texture->identity, sheet->repainted->identity) == 0;
}

static bool paint_changes(repainting *it)
{
    kn_sheet *sheet = it->sheet;
    kn_loss elsewhere = {0};
    sheet->replaced_count = 0;
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_sheet_frame *own = sheet->frames.items[i];
        if (own->is_added)
            return refuse(sheet, own, "it is a new frame");
        if (own->source == own->original || !kn_has_rectangle(&own->original->whole))
            continue;
        if (!load(it, own->source, &it->wanted) || !load(it, own->original, &it->found))
            return false;
        if (kn_look_alike(&it->wanted, &it->found))
            continue;
        kn_note_loss(&elsewhere, !is_on_page(sheet, own->original), own->frame.name);
        if (!is_on_page(sheet, own->original))
            continue;
        if (it->wanted.width != it->found.width || it->wanted.height != it->found.height)
            return refuse(sheet, own,
                          kn_arena_printf(&sheet->arena, "its size was %dx%d and is now %dx%d",
                                          it->found.width, it->found.height, it->wanted.width,
                                          it->wanted.height));
        paint(own->original, &it->wanted, it->page);
        kn_unpack_frame(own->original, false, it->page, &it->found);
        if (!kn_look_alike(&it->wanted, &it->found))
            return refuse(sheet, own, "it has paint in the margins that were trimmed off");
        sheet->replaced_count++;
    }
    kn_sheet_warn(
        sheet, &elsewhere,
        "is one texture, so changes to mirrored frames or to other textures are left out");
    return true;
}

/* Frames may share pixels, so painting one can change another. */
static bool shows_every_frame(repainting *it)
{
    for (size_t i = 0; i < it->sheet->frames.count; i++) {
        const kn_sheet_frame *own = it->sheet->frames.items[i];
        if (!is_on_page(it->sheet, own->original))
            continue;
        if (!load(it, own->source, &it->wanted))
            return false;
        kn_unpack_frame(own->original, false, it->page, &it->found);
        if (!kn_look_alike(&it->wanted, &it->found))
            return kn_say(it->sheet->messages, KN_FAILURE,
                          "'%s' shares its pixels with a repainted frame; paint both alike, or "
                          "give -o a sheet",
                          own->frame.name);
    }
    return true;
}

bool kn_repaint(kn_sheet *sheet)
{
    const kn_texture *texture = sheet->repainted;
    if (texture->premultiplied)
        return kn_say(sheet->messages, KN_FAILURE,
                      "'%s' has premultiplied alpha, so it cannot be repainted; give -o a sheet",
                      texture->path);
    kn_piece *piece = KN_NEW(&sheet->arena, kn_piece);
    KN_PUSH(&sheet->pieces, piece);
    repainting it = {sheet, kn_texture_cache_create(KN_TEXTURE_BUDGET), .page = &piece->pixels};
    const kn_image *before = acquire(&it, texture);
    if (before) {
        if (!kn_image_resize(it.page, before->width, before->height))
            kn_out_of_memory();
        memcpy(it.page->pixels, before->pixels, kn_image_bytes(before));
        KN_PUSH(&sheet->pages,
                (kn_sheet_page){sheet->request->path, before->width, .height = before->height});
        kn_texture_release(it.textures, before);
    }
    bool painted = before && paint_changes(&it) && shows_every_frame(&it);
    if (painted && !kn_ends_with_any_case(texture->path, ".png"))
        kn_say(sheet->messages, KN_REMARK, "the game loads '%s'; convert the PNG to that format",
               kn_path_name(texture->path));
    kn_image_free(&it.wanted);
    kn_image_free(&it.found);
    kn_texture_cache_destroy(it.textures);
    return painted;
}
