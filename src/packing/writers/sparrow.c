/* Sparrow's and Starling's XML atlas: one for each page. */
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

static void add_frame(kn_text *xml, const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    kn_text_add(xml, "  <SubTexture");
    add_attribute(xml, "name", frame->name);
    kn_text_printf(xml, " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", cut->x, cut->y, cut->width,
                   cut->height);
    if (kn_is_trimmed(cut))
        kn_text_printf(xml, " frameX=\"%d\" frameY=\"%d\" frameWidth=\"%d\" frameHeight=\"%d\"",
                       -cut->left, -cut->top, cut->source_width, cut->source_height);
    kn_text_add(xml, "/>\n");
}

void kn_write_sparrow(kn_sheet *sheet)
{
    for (size_t page = 0; page < sheet->pages.count; page++) {
        kn_text *xml = kn_sheet_add_file(sheet, kn_sheet_path(sheet, page, NULL));
        kn_text_add(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas");
        add_attribute(xml, "imagePath", kn_page_name(sheet, page));
        kn_text_printf(xml, " width=\"%d\" height=\"%d\">\n", sheet->pages.items[page].width,
                       sheet->pages.items[page].height);
        for (size_t i = 0; i < sheet->frames.count; i++) {
            if (sheet->frames.items[i]->page == page)
                add_frame(xml, &sheet->frames.items[i]->frame);
        }
        kn_text_add(xml, "</TextureAtlas>\n");
    }
}
