/* A writer turns a sheet that fits its format into the text of files. It touches no disk. */
#ifndef KN_PACKING_WRITERS_WRITERS_H
#define KN_PACKING_WRITERS_WRITERS_H

#include "base/path.h"
#include "packing/sheet.h"

typedef void kn_sheet_writer(kn_sheet *sheet);

kn_sheet_writer kn_write_cocos_sheet_2, kn_write_cocos_sheet_3, kn_write_cocos_animations;
kn_sheet_writer kn_write_texturepacker_hash, kn_write_texturepacker_array, kn_write_aseprite;
kn_sheet_writer kn_write_phaser_atlas, kn_write_phaser_animations;
kn_sheet_writer kn_write_sparrow, kn_write_libgdx, kn_write_godot_3, kn_write_godot_4;

/* A texture is always beside the files that name it. */
static inline const char *kn_page_name(const kn_sheet *sheet, size_t page)
{
    return kn_path_name(sheet->pages.items[page].path);
}

/* What a step calls its frame. A file of animations alone keeps the names of the sheets read. */
static inline const char *kn_name_shown(const kn_sheet *sheet, const kn_step *step)
{
    return kn_sheet_holds(sheet, KN_HOLDS_FRAMES) ? step->frame->name
                                                  : kn_frame_shown(step)->source->name;
}

/* The page that has all of the animation's frames, or SIZE_MAX. */
static inline size_t kn_page_of_animation(const kn_animation *animation)
{
    size_t page = kn_frame_shown(animation->steps)->page;
    for (size_t i = 1; i < animation->step_count; i++)
        page = kn_frame_shown(&animation->steps[i])->page == page ? page : SIZE_MAX;
    return page;
}

/* Warns of the animations that no one page holds. */
static inline void kn_warn_of_spans(kn_sheet *sheet, const char *what)
{
    kn_loss loss = {0};
    for (size_t i = 0; i < sheet->animations.count; i++)
        kn_note_loss(&loss, kn_page_of_animation(sheet->animations.items[i]) == SIZE_MAX,
                     sheet->animations.items[i]->name);
    kn_sheet_warn(sheet, &loss, what);
}

#endif
