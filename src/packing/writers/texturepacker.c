/* TexturePacker's JSON, with Pixi's animations and multipacks. */
#include "packing/writers/texturepacker.h"

static kn_json *add_size(kn_json *object, double width, double height)
{
    kn_json_add_number(object, "w", width);
    kn_json_add_number(object, "h", height);
    return object;
}

static kn_json *add_point(kn_json *parent, const char *key, double x, double y)
{
    kn_json *object = kn_json_add_object(parent, key);
    kn_json_add_number(object, "x", x);
    kn_json_add_number(object, "y", y);
    return object;
}

/* Pixi reads the first, and Phaser the second. */
static void add_borders(kn_json *record, const kn_insets *it, const kn_cut *cut)
{
    kn_json *sides = kn_json_add_object(record, "borders");
    kn_json_add_number(sides, "left", it->left);
    kn_json_add_number(sides, "top", it->top);
    kn_json_add_number(sides, "right", it->right);
    kn_json_add_number(sides, "bottom", it->bottom);
    add_size(add_point(record, "scale9Borders", it->left, it->top),
             cut->source_width - it->left - it->right, cut->source_height - it->top - it->bottom);
}

kn_json *kn_frame_record(const kn_frame *frame, const char *filename)
{
    const kn_cut *cut = &frame->whole;
    kn_json *record = kn_json_create();
    if (filename)
        kn_json_add_string(record, "filename", filename);
    add_size(add_point(record, "frame", cut->x, cut->y), cut->width, cut->height);
    kn_json_add_bool(record, "rotated", frame->turn != KN_UPRIGHT);
    kn_json_add_bool(record, "trimmed", kn_is_trimmed(cut));
    add_size(add_point(record, "spriteSourceSize", cut->left, cut->top), cut->width, cut->height);
    add_size(kn_json_add_object(record, "sourceSize"), cut->source_width, cut->source_height);
    if (frame->has_anchor)
        add_point(record, "anchor", frame->anchor_x, 1 - frame->anchor_y);
    if (frame->nine_slice)
        add_borders(record, &frame->nine_slice->borders, cut);
    return record;
}

void kn_add_frames_of_page(const kn_sheet *sheet, size_t page, bool as_list, kn_json *parent)
{
    kn_json *frames = (as_list ? kn_json_add_list : kn_json_add_object)(parent, "frames");
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_frame *frame = &sheet->frames.items[i]->frame;
        if (sheet->frames.items[i]->page == page)
            kn_json_add_record(frames, as_list ? NULL : frame->name,
                               kn_frame_record(frame, as_list ? frame->name : NULL));
    }
}

/* Pixi divides every size by the scale, so it is 1 whatever --scale was. */
void kn_add_page_keys(const kn_sheet *sheet, size_t page, kn_json *parent)
{
    kn_json_add_string(parent, "image", kn_page_name(sheet, page));
    kn_json_add_string(parent, "format", "RGBA8888");
    add_size(kn_json_add_object(parent, "size"), sheet->pages.items[page].width,
             sheet->pages.items[page].height);
    kn_json_add_string(parent, "scale", "1");
}

kn_json *kn_add_meta(kn_json *root)
{
    kn_json *meta = kn_json_add_object(root, "meta");
    kn_json_add_string(meta, "app", "kineo");
    return meta;
}

/* Pixi looks for an animation's frames in its own page. One that spans pages goes in the first. */
static void add_animations(const kn_sheet *sheet, size_t page, kn_json *root)
{
    kn_json *animations = NULL;
    for (size_t i = 0; i < sheet->animations.count; i++) {
        const kn_animation *animation = sheet->animations.items[i];
        size_t own = kn_page_of_animation(animation);
        if ((own == SIZE_MAX ? 0 : own) != page)
            continue;
        animations = animations ? animations : kn_json_add_object(root, "animations");
        kn_json *names = kn_json_add_list(animations, animation->name);
        for (size_t j = 0; j < animation->step_count; j++)
            kn_json_add_string(names, NULL, animation->steps[j].frame->name);
    }
}

static void write_pages(kn_sheet *sheet, bool as_list)
{
    for (size_t page = 0; page < sheet->pages.count; page++) {
        kn_json *root = kn_json_create();
        kn_add_frames_of_page(sheet, page, as_list, root);
        add_animations(sheet, page, root);
        kn_json *meta = kn_add_meta(root);
        kn_add_page_keys(sheet, page, meta);
        if (!page && sheet->pages.count > 1) {
            kn_json *others = kn_json_add_list(meta, "related_multi_packs");
            for (size_t other = 1; other < sheet->pages.count; other++)
                kn_json_add_string(others, NULL, kn_path_name(kn_sheet_path(sheet, other, NULL)));
        }
        kn_json_print_indented(root, kn_sheet_add_file(sheet, kn_sheet_path(sheet, page, NULL)));
    }
    kn_warn_of_spans(sheet, "has animations that span pages, whose frames Pixi finds only by name");
}

void kn_write_texturepacker_hash(kn_sheet *sheet)
{
    write_pages(sheet, false);
}

void kn_write_texturepacker_array(kn_sheet *sheet)
{
    write_pages(sheet, true);
    if (sheet->animations.count)
        kn_say(sheet->messages, KN_REMARK,
               "Pixi finds the frames of animations only in texturepacker-hash");
}
