#include "packing/sheet.h"

#include "base/names.h"
#include "base/path.h"
#include "model/inference.h"
#include "packing/stages.h"

kn_sheet_frame *kn_sheet_add_frame(kn_sheet *sheet, const kn_sheet_frame *frame)
{
    kn_sheet_frame *copy = kn_arena_copy(&sheet->arena, frame, 1, sizeof *frame);
    copy->index = sheet->frames.count;
    KN_PUSH(&sheet->frames, copy);
    return copy;
}

kn_step *kn_sheet_edit_steps(kn_sheet *sheet, kn_animation *animation)
{
    kn_step *steps =
        kn_arena_copy(&sheet->arena, animation->steps, animation->step_count, sizeof *steps);
    animation->steps = steps;
    return steps;
}

void kn_sheet_infer(kn_sheet *sheet, kn_sheet_frame *const *frames, size_t count,
                    kn_animation_cache *inferred)
{
    kn_frame_cache names = {0};
    for (size_t i = 0; i < count; i++)
        kn_frame_cache_add(&names, &frames[i]->frame);
    /* Bare numbers go by the name of their input, as they did there. */
    const kn_source *input = count ? frames[0]->frame.place.source : NULL;
    const char *path = kn_path_tidied(&sheet->arena, input ? input->path : "");
    const char *label = kn_path_label(&sheet->arena, kn_path_name(path));
    bool is_sound = *label && *label != '.' && kn_can_hold_name(sheet->target->naming, label);
    kn_infer_animations(&sheet->arena, &names, is_sound ? label : "frames",
                        kn_usual_delay(sheet->options), inferred);
    kn_frame_cache_free(&names);
}

const bool *kn_sheet_find_shown(kn_sheet *sheet)
{
    bool *shown = KN_NEW_ARRAY(&sheet->arena, bool, sheet->frames.count);
    for (size_t i = 0; i < sheet->animations.count; i++) {
        const kn_animation *animation = sheet->animations.items[i];
        for (size_t j = 0; j < animation->step_count; j++)
            shown[kn_frame_shown(&animation->steps[j])->index] = true;
    }
    return shown;
}

const char *kn_sheet_unused_name(kn_sheet *sheet, const kn_map *taken, const char *name)
{
    const char *unused = name;
    for (size_t copy = 2; kn_map_get(taken, unused); copy++) {
        /* Thousands of one name must not each count up from 2. */
        copy = copy == 10 ? KN_MAX(taken->count, copy) : copy;
        unused = kn_arena_printf(&sheet->arena, "%s~%zu", name, copy);
    }
    return unused;
}

static int compare_names(const void *a, const void *b)
{
    return kn_natural_compare((*(const kn_frame *const *)a)->name,
                              (*(const kn_frame *const *)b)->name);
}

void kn_sort_by_name(kn_frames *frames)
{
    KN_SORT(frames, compare_names);
}

const char *kn_sheet_path(kn_sheet *sheet, size_t page, const char *ending)
{
    const char *path = sheet->request->path;
    const char *stem = kn_path_without_suffix(&sheet->arena, path);
    ending = ending ? ending : path + strlen(stem);
    return page ? kn_arena_printf(&sheet->arena, "%s-%zu%s", stem, page, ending)
                : kn_arena_printf(&sheet->arena, "%s%s", stem, ending);
}

kn_text *kn_sheet_add_file(kn_sheet *sheet, const char *path)
{
    kn_sheet_file *file = KN_NEW(&sheet->arena, kn_sheet_file);
    file->path = path;
    KN_PUSH(&sheet->files, file);
    return &file->text;
}

void kn_sheet_warn(kn_sheet *sheet, const kn_loss *loss, const char *what)
{
    if (!loss->count)
        return;
    sheet->loss_count++;
    kn_say(sheet->messages, KN_REMARK, "%s %s: '%s'%s", sheet->target->name, what, loss->first,
           loss->count > 1 ? kn_arena_printf(&sheet->arena, " and %zu more", loss->count - 1) : "");
}

void kn_sheet_free(kn_sheet *sheet)
{
    for (size_t i = 0; i < sheet->pieces.count; i++)
        kn_image_free(&sheet->pieces.items[i]->pixels);
    for (size_t i = 0; i < sheet->files.count; i++)
        kn_text_free(&sheet->files.items[i]->text);
    KN_VECTOR_FREE(&sheet->frames);
    KN_VECTOR_FREE(&sheet->animations);
    KN_VECTOR_FREE(&sheet->pieces);
    KN_VECTOR_FREE(&sheet->pages);
    KN_VECTOR_FREE(&sheet->files);
    kn_arena_free(&sheet->arena);
}
