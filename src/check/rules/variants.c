/* Sheets of one art at several resolutions that have drifted apart: variant-mismatch. */
#include "check/rules/rules.h"

#include "base/path.h"
#include "folders/variants.h"

#include <string.h>

typedef struct {
    const char *name;
    const kn_file *variant;
    size_t count;
} shortfall;

/* Frames may carry their sheet's mark too, as in hop_1@2x.png. */
static void list_names(kn_subject *sheet, kn_map *names)
{
    for (size_t i = 0; i < sheet->file->frames.count; i++) {
        const kn_frame *frame = sheet->file->frames.items[i];
        for (size_t name = 0; name <= frame->alias_count; name++)
            kn_map_put(names, kn_without_resolution(&sheet->arena, kn_frame_name_at(frame, name)),
                       frame);
    }
}

/* A multipack spreads its frames differently at each resolution. */
static bool is_in_other_part(kn_subject *sheet, const char *name)
{
    kn_arena *arena = &sheet->arena;
    const char *path = sheet->file->path;
    const kn_name_holder *holder =
        kn_holders_of(kn_sheets_in(sheet->project, kn_path_folder(arena, path)), name);
    while (holder && strcmp(kn_resolution_marks(arena, holder->sheet->summary->path),
                            kn_resolution_marks(arena, path)) != 0)
        holder = holder->next;
    return holder != NULL;
}

/* Sheets with no name in common are different art, whatever they are called. */
static shortfall compare(kn_subject *sheet, const kn_map *names, const kn_file *variant)
{
    shortfall lacking = {.variant = variant};
    size_t shared = 0;
    for (size_t i = 0; i < variant->frames.count; i++) {
        const char *name = variant->frames.items[i]->name;
        if (kn_map_get(names, kn_without_resolution(&sheet->arena, name)))
            shared++;
        else if (!is_in_other_part(sheet, name) && !lacking.count++)
            lacking.name = name;
    }
    return shared ? lacking : (shortfall){0};
}

static void check_sheet(kn_subject *sheet, const kn_file *const *variants, size_t count)
{
    kn_map names = {0};
    list_names(sheet, &names);
    shortfall lacking = {0};
    for (size_t i = 0; i < count && !lacking.count; i++) {
        if (variants[i] != sheet->file)
            lacking = compare(sheet, &names, variants[i]);
    }
    kn_map_free(&names);
    if (!lacking.count)
        return;
    kn_diags_add(
        sheet->diags, sheet->file->frames_place, KN_RULE_VARIANT_MISMATCH,
        "the sheet lacks '%s'%s, which its variant '%s' has; export both again", lacking.name,
        lacking.count > 1 ? kn_arena_printf(&sheet->arena, " and %zu more", lacking.count - 1) : "",
        lacking.variant->path);
}

void kn_check_variants(const kn_file *const *variants, size_t count, kn_project *project,
                       kn_diags *diags)
{
    for (size_t i = 0; i < count; i++) {
        kn_subject sheet = {variants[i], project, .diags = diags};
        if (!variants[i]->incomplete && !variants[i]->document.clashes.count)
            check_sheet(&sheet, variants, count);
        kn_arena_free(&sheet.arena);
    }
}
