/* The text atlas of libGDX and Spine, in the older style, which every version of both reads. */
#include "packing/writers/writers.h"

enum { MOST_INDEX_DIGITS = 6 };

/* `walk_3` is `walk` with the index 3, as libGDX's own packer has it, so that findRegions finds the
 * series. A region that was read without an index keeps its name, since a skeleton may use it. */
static const char *index_in(const kn_sheet *sheet, const kn_sheet_frame *own)
{
    const char *name = own->frame.name;
    const char *mark = strrchr(name, '_');
    if (!mark || mark == name || mark[-1] == ' ')
        return NULL;
    size_t digits = strspn(mark + 1, "0123456789");
    if (!digits || digits > MOST_INDEX_DIGITS || mark[1 + digits] || (mark[1] == '0' && digits > 1))
        return NULL;
    const kn_file *file =
        sheet->is_mod && own->source != own->original ? sheet->first_file : own->file;
    const kn_trail *trail = own->original ? own->original->place.trail : NULL;
    bool had_none = own->source && strcmp(file->format_name, "libgdx") == 0 && trail &&
                    trail->key && strcmp(trail->key, name) == 0;
    return had_none ? NULL : mark + 1;
}

static void add_insets(kn_text *atlas, const char *key, const kn_insets *it)
{
    kn_text_printf(atlas, "  %s: %.0f, %.0f, %.0f, %.0f\n", key, it->left, it->right, it->top,
                   it->bottom);
}

/* Old readers need the keys in this order. The offset is from the bottom left. */
static void add_frame(kn_text *atlas, const kn_sheet *sheet, const kn_sheet_frame *own)
{
    const kn_frame *frame = &own->frame;
    const kn_cut *cut = &frame->whole;
    const char *index = index_in(sheet, own);
    kn_text_append(atlas, frame->name,
                   index ? (size_t)(index - 1 - frame->name) : strlen(frame->name));
    kn_text_printf(atlas, "\n  rotate: %s\n  xy: %d, %d\n  size: %d, %d\n",
                   frame->turn ? "true" : "false", cut->x, cut->y, cut->width, cut->height);
    if (frame->nine_slice)
        add_insets(atlas, "split", &frame->nine_slice->borders);
    if (frame->nine_slice && frame->nine_slice->has_padding)
        add_insets(atlas, "pad", &frame->nine_slice->padding);
    kn_text_printf(atlas, "  orig: %d, %d\n  offset: %d, %d\n  index: %s\n", cut->source_width,
                   cut->source_height, cut->left, cut->source_height - cut->height - cut->top,
                   index ? index : "-1");
}

/* Without a flag, pixel art stays as sharp as the first input had it. */
static bool is_unsmoothed(const kn_sheet *sheet)
{
    kn_filter filter = sheet->request->layout.filter;
    const kn_file *file = sheet->first_file;
    return filter ? filter == KN_FILTER_NEAREST
                  : file && file->pages.count && file->pages.items[0]->is_unsmoothed;
}

void kn_write_libgdx(kn_sheet *sheet)
{
    kn_text *atlas = kn_sheet_add_file(sheet, sheet->request->path);
    const char *filter = is_unsmoothed(sheet) ? "Nearest" : "Linear";
    for (size_t index = 0; index < sheet->pages.count; index++) {
        const kn_sheet_page *page = &sheet->pages.items[index];
        kn_text_printf(atlas,
                       "\n%s\nsize: %d,%d\nformat: RGBA8888\nfilter: %s,%s\nrepeat: none\n%s",
                       kn_page_name(sheet, index), page->width, page->height, filter, filter,
                       page->premultiplied ? "pma: true\n" : "");
        for (size_t i = 0; i < sheet->frames.count; i++) {
            if (sheet->frames.items[i]->page == index)
                add_frame(atlas, sheet, sheet->frames.items[i]);
        }
    }
}
