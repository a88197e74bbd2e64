#include "reader/sheet_reader.h"

#include "base/limits.h"
#include "base/path.h"

#include <math.h>
#include <string.h>

kn_page *kn_page_begin(kn_reader *reader, const char *name, kn_place place)
{
    kn_page *page = KN_NEW(reader->arena, kn_page);
    page->texture = (kn_texture){.name = name && *name ? name : NULL, .place = place};
    page->first_frame = reader->file->frames.count;
    KN_PUSH(&reader->file->pages, page);
    return page;
}

kn_page *kn_page_begin_with(kn_reader *reader, const kn_value *dict, const char *key)
{
    const kn_value *name = kn_optional(reader, dict, key, KN_STRING);
    const kn_value *at = name ? name : reader->document->root;
    kn_page *page = kn_page_begin(reader, kn_string(name), kn_place_of(reader, at));
    page->name_is_faulty = kn_is_other_than(dict, KN_DICT) ||
                           (!name && kn_is_other_than(kn_get(dict, key), KN_STRING));
    return page;
}

kn_page *kn_page_supply(kn_reader *reader, kn_image_info info, kn_pixel_decoder *decode,
                        const void *source)
{
    const kn_file *file = reader->file;
    kn_page *page = kn_page_begin(reader, kn_path_name(file->path), kn_place_of(reader, NULL));
    kn_texture *texture = &page->texture;
    texture->path = file->path;
    texture->info = info;
    texture->info.file = file->status;
    texture->readable = true;
    texture->decode = decode;
    texture->source = source;
    return page;
}

void kn_page_declare_alpha(kn_reader *reader, kn_page *page, const kn_value *claim)
{
    page->texture.premultiplied = kn_bool_or(claim, false);
    page->premultiplied_place = kn_place_of(reader, claim);
}

void kn_page_declare_size(kn_reader *reader, kn_page *page, const kn_value *at, double width,
                          double height)
{
    if (width > 0 && height > 0) {
        page->declared_width = width;
        page->declared_height = height;
        page->declared_place = kn_place_of(reader, at);
    }
}

int kn_whole_pixels(double pixels)
{
    const double far_outside = 1e8;
    return (int)floor(fmax(-far_outside, fmin(pixels, far_outside)));
}

static kn_cut rounded_down(const kn_geometry *exact)
{
    return (kn_cut){
        .x = kn_whole_pixels(exact->x),
        .y = kn_whole_pixels(exact->y),
        .width = kn_whole_pixels(exact->width),
        .height = kn_whole_pixels(exact->height),
        .left = kn_whole_pixels(exact->left),
        .top = kn_whole_pixels(exact->top),
        .source_width = kn_whole_pixels(exact->source_width),
        .source_height = kn_whole_pixels(exact->source_height),
    };
}

static bool has_usable_size(kn_diags *diags, const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    const kn_geometry *exact = &frame->exact;
    if (cut->width < 0 || cut->height < 0 || cut->source_width < 0 || cut->source_height < 0) {
        bool packed = cut->width < 0 || cut->height < 0;
        kn_diags_add(diags, frame->place, KN_RULE_FRAME_OUT_OF_BOUNDS,
                     "frame '%s' has a negative size, %gx%g; export the sheet again", frame->name,
                     packed ? exact->width : exact->source_width,
                     packed ? exact->height : exact->source_height);
        return false;
    }
    if (KN_MAX(cut->source_width, cut->source_height) > KN_MAX_PICTURE_SIDE) {
        kn_diags_add(diags, frame->place, KN_RULE_OVER_LIMIT,
                     "frame '%s' is %gx%g, past the limit of %d pixels a side", frame->name,
                     exact->source_width, exact->source_height, KN_MAX_PICTURE_SIDE);
        return false;
    }
    return true;
}

static bool is_repeat(const kn_frame *earlier, const kn_frame *frame)
{
    return earlier->texture == frame->texture && earlier->turn == frame->turn &&
           earlier->flip_x == frame->flip_x && earlier->flip_y == frame->flip_y &&
           memcmp(&earlier->whole, &frame->whole, sizeof frame->whole) == 0;
}

static bool has_room(kn_reader *reader, kn_place at)
{
    if (reader->file->frames.count < KN_MAX_FRAMES)
        return true;
    if (!reader->over_limit) {
        kn_diags_add(reader->diags, at, KN_RULE_OVER_LIMIT,
                     "the sheet has more than the limit of %d frames", KN_MAX_FRAMES);
    }
    reader->over_limit = true;
    return false;
}

kn_frame *kn_frame_add(kn_reader *reader, kn_place at, const kn_frame *frame)
{
    return kn_frame_add_to(reader, kn_current_page(reader), at, frame);
}

kn_frame *kn_frame_add_to(kn_reader *reader, kn_page *page, kn_place at, const kn_frame *frame)
{
    kn_file *file = reader->file;
    if (!has_room(reader, at))
        return NULL;
    file->frames_are_mixed |= page != kn_current_page(reader);
    kn_frame *added = kn_arena_copy(reader->arena, frame, 1, sizeof *frame);
    added->texture = &page->texture;
    added->place = at;
    added->whole = rounded_down(&frame->exact);
    added->broken = frame->broken || !has_usable_size(&file->diags, added);

    page->may_hold_polygons |= added->mesh != NULL;

    kn_frame *earlier = kn_map_get(&file->names.by_name, added->name);
    if (!earlier)
        kn_frame_cache_add(&file->names, added);
    if (earlier && is_repeat(earlier, added))
        return earlier;
    if (earlier && !file->format->names_may_repeat) {
        /* Both can still be unpacked, so nothing is lost to us. */
        kn_diags_add(&file->diags, at, KN_RULE_DUPLICATE_KEY,
                     "frame '%s' is here again with another picture, so only one counts; "
                     "rename the other",
                     added->name)
            ->drops_data = false;
    }
    KN_PUSH(&file->frames, added);
    page->frame_count++;
    return added;
}

void kn_frame_set_nine_slice(kn_reader *reader, kn_frame *frame, kn_nine_slice slice)
{
    const kn_insets *it = &slice.borders;
    if (it->left >= 0 && it->right >= 0 && it->left + it->right <= frame->exact.source_width &&
        it->top >= 0 && it->bottom >= 0 && it->top + it->bottom <= frame->exact.source_height)
        frame->nine_slice = kn_arena_copy(reader->arena, &slice, 1, sizeof slice);
}

void kn_group_frames_by_page(kn_file *file)
{
    if (!file->frames_are_mixed)
        return;
    size_t end = 0;
    for (size_t i = 0; i < file->pages.count; i++) {
        end += file->pages.items[i]->frame_count;
        file->pages.items[i]->first_frame = end;
    }
    kn_frame **grouped = (kn_frame **)kn_alloc(file->frames.capacity, sizeof *grouped);
    for (size_t i = file->frames.count; i-- > 0;) {
        kn_page *page = (kn_page *)file->frames.items[i]->texture;
        grouped[--page->first_frame] = file->frames.items[i];
    }
    free((void *)file->frames.items);
    file->frames.items = grouped;
}

const kn_value *kn_require_frames(kn_reader *reader, const kn_value *dict, const char *key,
                                  kn_kind kind)
{
    const kn_value *frames = kn_require(reader, dict, key, kind);
    reader->file->incomplete = reader->file->incomplete || !frames;
    if (dict == reader->document->root)
        reader->file->frames_place = kn_place_of_key(reader, frames);
    return frames;
}
