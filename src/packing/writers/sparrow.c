/* Sparrow's and Starling's XML atlas: one for each page. */
#include "base/names.h"
#include "packing/writers/writers.h"

static void add_attribute(kn_text *xml, const char *key, const char *value)
{
    kn_text_printf(xml, " %s=\"", key);
    for (const char *at = value; *at; at++) {
        const char *entity = *at == '&'   ? "&amp;"
                             : *at == '<' ? "&lt;"
                             : *at == '>' ? "&gt;"
                             : *at == '"' ? "&quot;"
                                          : NULL;
        kn_text_append(xml, entity ? entity : at, entity ? strlen(entity) : 1);
    }
    kn_text_add_char(xml, '"');
}

static bool has_pivot(const kn_frame *frame)
{
    return frame->has_anchor && (frame->anchor_x != 0 || frame->anchor_y != 1);
}

/* Starling hands the pivot of `walk1` to every name that starts with `walk` and has none. */
static void list_stems(kn_sheet *sheet, kn_map *stems)
{
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_frame *frame = &sheet->frames.items[i]->frame;
        size_t length = kn_length_without_digits(frame->name);
        if (has_pivot(frame) && frame->name[length])
            kn_map_put(stems, kn_arena_substring(&sheet->arena, frame->name, length), frame);
    }
}

static bool starts_with_any(const kn_map *stems, const char *name)
{
    kn_text start = {0};
    bool found = false;
    for (; *name && stems->count && !found; name++) {
        kn_text_add_char(&start, *name);
        found = kn_map_get(stems, start.bytes) != NULL;
    }
    kn_text_free(&start);
    return found;
}

static void add_frame(kn_text *xml, const kn_frame *frame, const kn_map *stems)
{
    const kn_cut *cut = &frame->whole;
    kn_text_add(xml, "  <SubTexture");
    add_attribute(xml, "name", frame->name);
    kn_text_printf(xml, " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", cut->x, cut->y, cut->width,
                   cut->height);
    if (kn_is_trimmed(cut))
        kn_text_printf(xml, " frameX=\"%d\" frameY=\"%d\" frameWidth=\"%d\" frameHeight=\"%d\"",
                       -cut->left, -cut->top, cut->source_width, cut->source_height);
    if (has_pivot(frame))
        kn_text_printf(xml, " pivotX=\"%g\" pivotY=\"%g\"", frame->anchor_x * cut->source_width,
                       (1 - frame->anchor_y) * cut->source_height);
    else if (starts_with_any(stems, frame->name)) /* (0, 0) would count as none */
        kn_text_add(xml, " pivotX=\"0.000001\" pivotY=\"0\"");
    kn_text_add(xml, "/>\n");
}

void kn_write_sparrow(kn_sheet *sheet)
{
    kn_map stems = {0};
    list_stems(sheet, &stems);
    bool gains_pivots = false;
    for (size_t page = 0; page < sheet->pages.count; page++) {
        kn_text *xml = kn_sheet_add_file(sheet, kn_sheet_path(sheet, page, NULL));
        kn_text_add(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas");
        add_attribute(xml, "imagePath", kn_page_name(sheet, page));
        kn_text_printf(xml, " width=\"%d\" height=\"%d\">\n", sheet->pages.items[page].width,
                       sheet->pages.items[page].height);
        for (size_t i = 0; i < sheet->frames.count; i++) {
            const kn_frame *frame = &sheet->frames.items[i]->frame;
            gains_pivots |=
                has_pivot(frame) && kn_is_off_centre(frame) && !frame->lines_up_on_corner;
            if (sheet->frames.items[i]->page == page)
                add_frame(xml, frame, &stems);
        }
        kn_text_add(xml, "</TextureAtlas>\n");
    }
    kn_map_free(&stems);
    if (gains_pivots)
        kn_say(sheet->messages, KN_REMARK,
               "the anchors become pivots, which Starling reads, but not HaxeFlixel or Phaser");
}
