/* cocos2d's sheets, formats 2 and 3: one for each page, and a list of the animations. */
#include "document/json_writer.h"
#include "packing/writers/cocos_animations.h"

static void add_pair(kn_json *entry, const char *key, double first, double second)
{
    kn_text pair = {0};
    kn_text_add_char(&pair, '{');
    kn_text_add_number(&pair, first);
    kn_text_add_char(&pair, ',');
    kn_text_add_number(&pair, second);
    kn_text_add_char(&pair, '}');
    kn_json_add_string(entry, key, kn_arena_string(kn_json_arena(entry), pair.bytes));
    kn_text_free(&pair);
}

static void add_rectangle(kn_json *entry, const char *key, int x, int y, const kn_cut *cut)
{
    kn_json_add_string(
        entry, key,
        kn_arena_printf(kn_json_arena(entry), "{{%d,%d},{%d,%d}}", x, y, cut->width, cut->height));
}

/* From the middle, y up. An odd margin needs its half, or the engine draws between pixels. */
static void add_offset(kn_json *entry, const char *key, const kn_cut *cut)
{
    add_pair(entry, key, cut->left - (cut->source_width - cut->width) / 2.0,
             (cut->source_height - cut->height) / 2.0 - cut->top);
}

static void add_format_2(kn_json *entry, const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    add_rectangle(entry, "frame", cut->x, cut->y, cut);
    add_offset(entry, "offset", cut);
    kn_json_add_bool(entry, "rotated", frame->turn != KN_UPRIGHT);
    add_rectangle(entry, "sourceColorRect", cut->left, cut->top, cut);
    add_pair(entry, "sourceSize", cut->source_width, cut->source_height);
}

static void add_format_3(kn_json *entry, const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    kn_json *aliases = kn_json_add_list(entry, "aliases");
    for (size_t i = 0; i < frame->alias_count; i++)
        kn_json_add_string(aliases, NULL, frame->aliases[i]);
    if (frame->has_anchor)
        add_pair(entry, "anchor", frame->anchor_x, frame->anchor_y);
    add_offset(entry, "spriteOffset", cut);
    add_pair(entry, "spriteSize", cut->width, cut->height);
    add_pair(entry, "spriteSourceSize", cut->source_width, cut->source_height);
    add_rectangle(entry, "textureRect", cut->x, cut->y, cut);
    kn_json_add_bool(entry, "textureRotated", frame->turn != KN_UPRIGHT);
}

static void write_page(kn_sheet *sheet, size_t index, int format, const char *path)
{
    const kn_sheet_page *page = &sheet->pages.items[index];
    kn_json *root = kn_json_create();
    kn_json *frames = kn_json_add_object(root, "frames");
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_frame *frame = &sheet->frames.items[i]->frame;
        if (sheet->frames.items[i]->page != index)
            continue;
        kn_json *entry = kn_json_create();
        (format == 2 ? add_format_2 : add_format_3)(entry, frame);
        kn_json_add_record(frames, frame->name, entry);
    }
    kn_json *metadata = kn_json_add_object(root, "metadata");
    kn_json_add_number(metadata, "format", format);
    kn_json_add_string(metadata, "pixelFormat", "RGBA8888");
    kn_json_add_bool(metadata, "premultiplyAlpha", page->premultiplied);
    kn_json_add_string(metadata, "realTextureFileName", kn_page_name(sheet, index));
    add_pair(metadata, "size", page->width, page->height);
    kn_json_add_string(metadata, "textureFileName", kn_page_name(sheet, index));
    kn_json_print_plist(root, kn_sheet_add_file(sheet, path));
}

static void write_sheets(kn_sheet *sheet, int format)
{
    kn_strings names = {0};
    for (size_t page = 0; page < sheet->pages.count; page++) {
        const char *path = kn_sheet_path(sheet, page, NULL);
        write_page(sheet, page, format, path);
        KN_PUSH(&names, kn_path_name(path));
    }
    if (sheet->animations.count)
        kn_add_cocos_animations(sheet, kn_sheet_path(sheet, 0, "-animations.plist"), &names);
    KN_VECTOR_FREE(&names);
}

void kn_write_cocos_sheet_2(kn_sheet *sheet)
{
    write_sheets(sheet, 2);
}

void kn_write_cocos_sheet_3(kn_sheet *sheet)
{
    write_sheets(sheet, 3);
}
