/* Sheets of one art at several resolutions that have drifted apart: variant-mismatch and
 * variant-scale. */
#include "check/rules/rules.h"

#include "base/path.h"
#include "folders/variants.h"

#include <math.h>
#include <string.h>

/* With fewer frames there is no telling which of them is out of step. */
enum { FEWEST_PAIRS = 3 };

/* Art is often touched up for each resolution. */
static const double scale_tolerance = 0.15;

typedef struct {
    const kn_frame *own, *base;
    double ratio;
} frame_pair;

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

static int compare_ratios(const void *first, const void *second)
{
    double a = ((const frame_pair *)first)->ratio;
    double b = ((const frame_pair *)second)->ratio;
    return (a > b) - (a < b);
}

/* Either side may have been rounded by a pixel. */
static bool is_in_step(double own, double base, double ratio)
{
    return fabs(own - base * ratio) <= base * ratio * scale_tolerance + ratio + 1;
}

static bool keeps_ratio(const frame_pair *pair, double ratio)
{
    return is_in_step(pair->own->whole.source_width, pair->base->whole.source_width, ratio) &&
           is_in_step(pair->own->whole.source_height, pair->base->whole.source_height, ratio);
}

static void check_scale(kn_subject *sheet, const kn_map *names, const kn_file *base)
{
    KN_VECTOR(frame_pair) pairs = {0};
    for (size_t i = 0; i < base->frames.count; i++) {
        const kn_frame *other = base->frames.items[i];
        const kn_frame *own = kn_map_get(names, kn_without_resolution(&sheet->arena, other->name));
        double extent = other->whole.source_width + other->whole.source_height;
        if (own && !own->broken && !other->broken && extent > 0)
            KN_PUSH(&pairs,
                    (frame_pair){own, other,
                                 (own->whole.source_width + own->whole.source_height) / extent});
    }
    KN_SORT(&pairs, compare_ratios);
    double ratio = pairs.count >= FEWEST_PAIRS ? pairs.items[pairs.count / 2].ratio : 0;
    size_t in_step = 0;
    for (size_t i = 0; i < pairs.count; i++)
        in_step += keeps_ratio(&pairs.items[i], ratio);

    /* Sheets of one scale are for screens of two shapes, and their frames differ on purpose. */
    bool has_ratio =
        ratio > 0 && fabs(ratio - 1) > scale_tolerance && in_step * 3 >= pairs.count * 2;
    for (size_t i = 0; i < pairs.count && has_ratio; i++) {
        const frame_pair *pair = &pairs.items[i];
        const kn_cut *own = &pair->own->whole;
        const kn_cut *other = &pair->base->whole;
        if (!keeps_ratio(pair, ratio)) {
            kn_diags_add(
                sheet->diags, pair->own->place, KN_RULE_VARIANT_SCALE,
                "frame '%s' is %dx%d here and %dx%d in '%s', but the other frames are %.2g "
                "times their size there; export it at this sheet's resolution",
                pair->own->name, own->source_width, own->source_height, other->source_width,
                other->source_height, base->path, ratio);
        }
    }
    KN_VECTOR_FREE(&pairs);
}

/* The one without a mark of resolution, or else the first. */
static const kn_file *plainest(kn_arena *arena, const kn_file *const *variants, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!*kn_resolution_marks(arena, variants[i]->path))
            return variants[i];
    }
    return variants[0];
}

static void check_sheet(kn_subject *sheet, const kn_file *const *variants, size_t count)
{
    kn_map names = {0};
    list_names(sheet, &names);
    const kn_file *base = plainest(&sheet->arena, variants, count);
    if (base != sheet->file)
        check_scale(sheet, &names, base);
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
