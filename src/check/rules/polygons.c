/* Which sheets may pack their frames as polygons, so that the rules on rectangles do not apply. */
#include "base/file.h"
#include "base/path.h"
#include "check/rules/rules.h"

#include <string.h>

static bool has_skeleton_beside(kn_file *atlas)
{
    static const char *const endings[] = {".json",     ".skel",     ".skel.bytes", "-pro.json",
                                          "-pro.skel", "-ess.json", "-ess.skel"};
    const char *name = kn_path_name(atlas->path);
    int length = (int)(name + strcspn(name, ".") - atlas->path);
    for (size_t i = 0; i < KN_COUNT(endings); i++) {
        if (kn_is_file(kn_arena_printf(&atlas->arena, "%.*s%s", length, atlas->path, endings[i])))
            return true;
    }
    return false;
}

/* Spine packs polygons into a libGDX atlas and leaves no mark of it. It gives itself away by turns
 * that rectangles never need, by new-style pages without `repeat`, or by its skeleton. */
static bool seems_from_spine(kn_file *atlas, const kn_page *page)
{
    bool has_repeat = kn_get(kn_value_at(page->texture.place), "repeat") != NULL;
    for (size_t i = 0; i < page->frame_count; i++) {
        const kn_frame *frame = atlas->frames.items[page->first_frame + i];
        if (frame->turn == KN_UPSIDE_DOWN || frame->turn == KN_CLOCKWISE ||
            (!has_repeat && kn_get(kn_entry_of(frame), "bounds")))
            return true;
    }
    return page->frame_count > 1 && has_skeleton_beside(atlas);
}

bool kn_may_hold_polygons(kn_file *file, const kn_page *page)
{
    if (file->document.syntax == KN_OUTLINE)
        return seems_from_spine(file, page);
    for (size_t i = 0; i < page->frame_count; i++) {
        const kn_frame *frame = file->frames.items[page->first_frame + i];
        /* JSON may have a mesh that we do not read. */
        const kn_value *entry = kn_entry_of(frame);
        if (frame->mesh || kn_get(entry, "triangles") || kn_get(entry, "verticesUV"))
            return true;
    }
    return false;
}
