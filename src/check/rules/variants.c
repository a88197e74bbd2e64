/* Sheets of one art at several resolutions that have drifted apart: variant-mismatch. */
#include "check/rules/rules.h"

#include "base/path.h"
#include "load/catalog.h"
#include "load/twins.h"

#include <string.h>

typedef struct {
    const char *name;
    const kn_file *twin;
    size_t count;
} shortfall;

/* Frames may carry their sheet's mark too, as in hop_1@2x.png. */
static void list_names(kn_file *sheet, kn_map *names)
{
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_frame *frame = sheet->frames.items[i];
        kn_map_put(names, kn_twin_path(&sheet->arena, frame->name), frame);
        for (size_t alias = 0; alias < frame->alias_count; alias++)
            kn_map_put(names, kn_twin_path(&sheet->arena, frame->aliases[alias]), frame);
    }
}

/* A multipack spreads its frames differently at each resolution. */
static bool is_in_other_part(kn_file *sheet, kn_catalog *catalog, const char *name)
{
    kn_arena scratch = {0};
    const kn_shelf *shelf = kn_catalog_folder(catalog, kn_path_folder(&scratch, sheet->path));
    bool found = false;
    for (size_t i = 0; i < shelf->sheets.count && !found; i++) {
        const kn_listing *other = shelf->sheets.items[i];
        found = kn_map_get(&other->has_name, name) &&
                strcmp(kn_resolution_marks(&scratch, other->path),
                       kn_resolution_marks(&scratch, sheet->path)) == 0;
    }
    kn_arena_free(&scratch);
    return found;
}

/* Sheets with no name in common are different art, whatever they are called. */
static shortfall compare(kn_file *sheet, const kn_map *names, kn_file *twin, kn_catalog *catalog)
{
    shortfall lacking = {.twin = twin};
    size_t shared = 0;
    for (size_t i = 0; i < twin->frames.count; i++) {
        const char *name = twin->frames.items[i]->name;
        if (kn_map_get(names, kn_twin_path(&twin->arena, name)))
            shared++;
        else if (!is_in_other_part(sheet, catalog, name) && !lacking.count++)
            lacking.name = name;
    }
    return shared ? lacking : (shortfall){0};
}

static void check_sheet(kn_file *sheet, kn_file *const *twins, size_t count, kn_catalog *catalog)
{
    kn_map names = {0};
    list_names(sheet, &names);
    shortfall lacking = {0};
    for (size_t i = 0; i < count && !lacking.count; i++) {
        if (twins[i] != sheet)
            lacking = compare(sheet, &names, twins[i], catalog);
    }
    kn_map_free(&names);
    if (!lacking.count)
        return;
    const kn_document *document = &sheet->document;
    kn_diags_add(
        &sheet->diags, kn_document_key_place(document, kn_get(document->root, "frames")),
        KN_RULE_VARIANT_MISMATCH,
        "the sheet lacks '%s'%s, which its twin '%s' has; export both again", lacking.name,
        lacking.count > 1 ? kn_arena_printf(&sheet->arena, " and %zu more", lacking.count - 1) : "",
        lacking.twin->path);
}

void kn_check_twins(kn_file *const *twins, size_t count, kn_catalog *catalog)
{
    for (size_t i = 0; i < count; i++) {
        if (!twins[i]->incomplete && !twins[i]->document.clashes.count)
            check_sheet(twins[i], twins, count, catalog);
    }
}
