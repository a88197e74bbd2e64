/* Textures as parts of picture files, and those as frames. */
#include "formats/godot/godot.h"

#include "base/path.h"

#include <math.h>

/* Godot writes 23.9999 for 24. */
static const double slack = 0.001;

static int pixels(double exact)
{
    return kn_whole_pixels(exact + slack);
}

static bool is_measured(const kn_godot_picture *picture)
{
    return picture->source && picture->source->page->texture.readable;
}

bool kn_godot_holds(const kn_godot_picture *whole, const double window[4])
{
    return !is_measured(whole) || (window[0] > -slack && window[1] > -slack &&
                                   window[0] + window[2] < whole->cut.source_width + slack &&
                                   window[1] + window[3] < whole->cut.source_height + slack);
}

kn_godot_picture kn_godot_part(kn_godot_picture whole, const double window[4])
{
    const kn_geometry all = whole.cut;
    whole.name = NULL;
    double left = fmax(window[0], all.left);
    double top = fmax(window[1], all.top);
    double width = window[2];
    double height = window[3];
    if (is_measured(&whole)) {
        width = fmin(window[0] + window[2], all.left + all.width) - left;
        height = fmin(window[1] + window[3], all.top + all.height) - top;
    }
    whole.cut =
        (kn_geometry){.source_width = fmax(window[2], 0), .source_height = fmax(window[3], 0)};
    if (width > 0 && height > 0) {
        whole.cut =
            (kn_geometry){all.x + left - all.left, all.y + top - all.top, width,     height,
                          left - window[0],        top - window[1],       window[2], window[3]};
    }
    return whole;
}

static kn_godot_picture texture_at(kn_godot *it, kn_godot_value reference, size_t depth);

static kn_keyframe read_rectangle(kn_godot *it, const kn_godot_resource *texture, const char *key)
{
    kn_keyframe rectangle = {0};
    kn_godot_value at = {texture->file, kn_get(texture->section, key)};
    if (at.value)
        kn_godot_read_value(it, at, KN_GODOT_RECTANGLE, &rectangle);
    return rectangle;
}

static kn_godot_picture read_atlas_texture(kn_godot *it, const kn_godot_resource *texture,
                                           size_t depth)
{
    kn_godot_picture atlas = texture_at(
        it, (kn_godot_value){texture->file, kn_get(texture->section, "atlas")}, depth + 1);
    kn_keyframe region = read_rectangle(it, texture, "region");
    kn_keyframe margin = read_rectangle(it, texture, "margin");
    if (!atlas.source)
        return atlas;
    double *window = region.value;
    window[2] = window[2] ? window[2] : atlas.cut.source_width;
    window[3] = window[3] ? window[3] : atlas.cut.source_height;

    kn_godot_picture part = kn_godot_part(atlas, window);
    const kn_value *written = kn_get(texture->section, "region");
    part.at = (kn_godot_value){texture->file, written ? written : texture->section};
    if (!atlas.broken && (!kn_godot_holds(&atlas, window) || window[2] < 0 || window[3] < 0)) {
        kn_report(&texture->file->reader, part.at.value, KN_RULE_FRAME_OUT_OF_BOUNDS,
                  "the region takes up %gx%g at (%g, %g), which is outside '%s' (%gx%g); cut it "
                  "again, or restore the picture",
                  window[2], window[3], window[0], window[1], kn_path_name(atlas.source->name),
                  atlas.cut.source_width, atlas.cut.source_height);
        part.broken = true;
    }
    part.name = kn_string(kn_get(texture->section, "metadata/frame_name"));
    if (part.name && strnlen(part.name, PATH_MAX) == PATH_MAX)
        part.name = NULL;
    part.cut.left += margin.value[0];
    part.cut.top += margin.value[1];
    part.cut.source_width += margin.value[2];
    part.cut.source_height += margin.value[3];
    return part;
}

static kn_godot_picture texture_at(kn_godot *it, kn_godot_value reference, size_t depth)
{
    const kn_godot_resource *texture = kn_godot_follow(it, reference);
    if (texture && texture->page) {
        double width = texture->page->texture.info.width;
        double height = texture->page->texture.info.height;
        return (kn_godot_picture){texture,
                                  {0, 0, width, height, 0, 0, width, height},
                                  !texture->page->texture.readable,
                                  .at = reference};
    }
    if (texture && !kn_godot_is(texture->type, "AtlasTexture")) {
        kn_godot_unread(it, reference, "textures that the engine draws, such as gradients",
                        "no picture");
    } else if (texture && depth == KN_MAX_GODOT_NESTING) {
        kn_report(&reference.file->reader, reference.value, KN_RULE_OVER_LIMIT,
                  "atlases hold each other, or lie deeper than the limit of %d",
                  KN_MAX_GODOT_NESTING);
    } else if (texture) {
        const kn_godot_picture *known = kn_godot_recall(it, "picture", texture, "");
        if (known)
            return *known;
        kn_godot_picture picture = read_atlas_texture(it, texture, depth);
        kn_godot_remember(it, "picture", texture, "",
                          kn_arena_copy(&it->arena, &picture, 1, sizeof picture));
        return picture;
    }
    return (kn_godot_picture){.at = reference};
}

kn_godot_picture kn_godot_texture(kn_godot *it, kn_godot_value reference)
{
    return texture_at(it, reference, 0);
}

static bool same_cut(const kn_geometry *a, const kn_geometry *b)
{
    return a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height &&
           a->left == b->left && a->top == b->top && a->source_width == b->source_width &&
           a->source_height == b->source_height;
}

bool kn_godot_same_picture(const kn_godot_picture *a, const kn_godot_picture *b)
{
    return a->source == b->source && (!a->source || same_cut(&a->cut, &b->cut));
}

static kn_cut in_pixels(const kn_geometry *cut)
{
    return (kn_cut){
        pixels(cut->x),    pixels(cut->y),   pixels(cut->width),        pixels(cut->height),
        pixels(cut->left), pixels(cut->top), pixels(cut->source_width), pixels(cut->source_height)};
}

static void spell_name(const kn_godot_resource *source, const kn_cut *cut, kn_text *name)
{
    const kn_image_info *size = &source->page->texture.info;
    bool is_trimmed = cut->left || cut->top || cut->source_width != cut->width ||
                      cut->source_height != cut->height;
    kn_text_add(name, source->name);
    if (!is_trimmed && !cut->x && !cut->y && cut->width == size->width &&
        cut->height == size->height)
        return;
    const char *dot = strrchr(kn_path_name(source->name), '.');
    kn_text_truncate(name, dot ? (size_t)(dot - source->name) : name->length);
    kn_text_printf(name, "_%d_%d_%dx%d", cut->x, cut->y, cut->width, cut->height);
    if (is_trimmed) {
        kn_text_printf(name, "_%d_%d_%dx%d", cut->left, cut->top, cut->source_width,
                       cut->source_height);
    }
}

static const kn_frame *make_frame(kn_godot *it, const kn_godot_picture *picture, const char *name,
                                  bool listed)
{
    kn_reader *reader = it->reader;
    kn_page *page = picture->source->page;
    kn_frame frame = {kn_arena_string(reader->arena, name), .texture = &page->texture,
                      .exact = picture->cut, .broken = picture->broken,
                      .place = kn_godot_place(picture->at)};
    kn_frame *made = listed ? kn_frame_add_to(reader, page, frame.place, &frame)
                            : kn_arena_copy(reader->arena, &frame, 1, sizeof frame);
    if (made)
        made->whole = in_pixels(&picture->cut);
    if (!listed)
        kn_godot_remember(it, "frame", picture->source, name, made);
    return made;
}

static bool is_of_another_file(const kn_frame *frame, const kn_godot_picture *picture)
{
    const char *path = picture->source->page->texture.path;
    return path && frame->texture->path && strcmp(frame->texture->path, path) != 0;
}

const kn_frame *kn_godot_frame(kn_godot *it, const kn_godot_picture *picture, bool listed)
{
    if (!picture->source)
        return NULL;
    /* A copy made in the editor keeps the name, though it may show another part by now. */
    const kn_frame *named = picture->name ? kn_file_frame(it->reader->file, picture->name) : NULL;
    if (named && same_cut(&named->exact, &picture->cut) && !is_of_another_file(named, picture))
        return named;
    if (picture->name && !named && listed)
        return make_frame(it, picture, picture->name, true);

    kn_cut cut = in_pixels(&picture->cut);
    kn_text name = {0};
    spell_name(picture->source, &cut, &name);
    const kn_frame *frame = kn_file_frame(it->reader->file, name.bytes);
    /* Two pictures may differ only in their suffix, which the name of a part drops. */
    for (int number = 2; frame && is_of_another_file(frame, picture); number++) {
        kn_text_truncate(&name, 0);
        spell_name(picture->source, &cut, &name);
        kn_text_printf(&name, "~%d", number);
        frame = kn_file_frame(it->reader->file, name.bytes);
    }
    if (!listed && (!frame || !same_cut(&frame->exact, &picture->cut))) {
        frame = kn_godot_recall(it, "frame", picture->source, name.bytes);
        frame = frame && same_cut(&frame->exact, &picture->cut) ? frame : NULL;
    }
    frame = frame ? frame : make_frame(it, picture, name.bytes, listed);
    kn_text_free(&name);
    return frame;
}

static bool supply_clear_pixel(const kn_texture *texture, kn_image *out, kn_image_error *error)
{
    (void)texture;
    (void)error;
    if (!kn_image_resize(out, 1, 1))
        kn_out_of_memory();
    memset(out->pixels, 0, KN_PIXEL_BYTES);
    return true;
}

/* It takes no room, so it can lie in any picture. */
static const kn_frame *empty_frame(kn_godot *it, kn_place place)
{
    kn_reader *reader = it->reader;
    const kn_frame *frame = kn_file_frame(reader->file, "empty");
    if (frame)
        return frame;
    kn_page *page = reader->file->pages.count ? kn_current_page(reader) : NULL;
    if (!page || !page->texture.readable) {
        page = kn_page_supply(reader, (kn_image_info){"empty", .width = 1, .height = 1},
                              supply_clear_pixel, NULL);
    }
    return kn_frame_add_to(reader, page, place, &(kn_frame){.name = "empty"});
}

const kn_frame *kn_godot_step_frame(kn_godot *it, const kn_godot_picture *picture)
{
    return picture->source ? kn_godot_frame(it, picture, true)
                           : empty_frame(it, kn_place_of(it->reader, NULL));
}
