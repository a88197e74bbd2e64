/* A game's code may rely on how its sheet was laid out, such as by cutting a frame into tiles. */
#include "base/path.h"
#include "packing/stages.h"

typedef struct {
    bool trims, rotates;
} habits;

static void note_frame(habits *seen, const kn_frame *frame)
{
    seen->trims |= kn_has_rectangle(&frame->whole) && kn_is_trimmed(&frame->whole);
    seen->rotates |= frame->turn != KN_UPRIGHT;
}

void kn_advise_on_mod(kn_sheet *sheet)
{
    const kn_file *file = sheet->first_file;
    const char *name = kn_path_name(sheet->request->path);
    /* Under another name, it is not meant to stand in for the game's file. */
    if (!file || strcmp(kn_path_name(file->path), name) != 0)
        return;
    const kn_target *own = kn_target_named(file->format_name);
    if (!own && !sheet->request->keeps_layout && !sheet->target->is_grid)
        kn_say(sheet->messages, KN_REMARK,
               "'%s' was %s, which kineo does not write, and is now %s; for the same game, "
               "replace only its pictures",
               name, file->format_name, sheet->target->name);
    if (!own || !sheet->is_mod)
        return;
    habits before = {0};
    habits after = {0};
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_sheet_frame *frame = sheet->frames.items[i];
        note_frame(&after, &frame->frame);
        if (frame->original && !frame->is_added)
            note_frame(&before, frame->original);
    }
    kn_text flags = {0};
    if (own != sheet->target && sheet->target == kn_target_for_path(name))
        kn_text_printf(&flags, " --format %s", own->name);
    if (after.trims && !before.trims)
        kn_text_add(&flags, " --no-trim");
    if (after.rotates && !before.rotates)
        kn_text_add(&flags, " --no-rotate");
    if (flags.length)
        kn_say(sheet->messages, KN_REMARK,
               "the game may rely on how '%s' was written; to keep to that, give%s", name,
               flags.bytes);
    kn_text_free(&flags);
}
