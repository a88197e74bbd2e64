#include "formats/loading.h"

#include "support/job.h"
#include "support/scratch.h"

#include <check.h>
#include <string.h>

static kn_assets *assets;

static kn_text frames, animations, faults;

static void begin_member(kn_text *list, const char *name)
{
    kn_text_printf(list, "%s%s", list->length ? "; " : "", name);
}

static void spell_frame(const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    begin_member(&frames, frame->name);
    if (frame->broken) {
        kn_text_add(&frames, " broken");
        return;
    }
    kn_text_printf(&frames, " %d,%d %dx%d", cut->x, cut->y, cut->width, cut->height);
    if (cut->left || cut->top || cut->width != cut->source_width ||
        cut->height != cut->source_height)
        kn_text_printf(&frames, " at %d,%d in %dx%d", cut->left, cut->top, cut->source_width,
                       cut->source_height);
    if (frame->turn != KN_UPRIGHT)
        kn_text_printf(&frames, " turned %d", (int)frame->turn * 90);
}

static void spell_animation(const kn_animation *animation)
{
    begin_member(&animations, animation->name);
    kn_text_printf(&animations, " x%lld:", (long long)animation->loops);
    for (size_t i = 0; i < animation->step_count; i++) {
        const kn_step *step = &animation->steps[i];
        kn_text_printf(&animations, "%s %s ", i ? "," : "", step->frame ? step->frame->name : "-");
        kn_text_add_number(&animations, step->delay_units * animation->delay_per_unit);
    }
}

loaded load_file(const char *path)
{
    static const char *const search[] = {SAMPLES};
    static const kn_load_options options = {.search = search, .search_count = 1};
    kn_assets_release(assets);

    kn_text_truncate(&frames, 0);
    kn_text_truncate(&animations, 0);
    kn_text_truncate(&faults, 0);

    kn_diags diags = {0};
    assets = link_alone(path, &options, &diags);
    for (size_t i = 0; i < assets->frames.count; i++)
        spell_frame(kn_frame_cache_at(&assets->frames, i));
    for (size_t i = 0; i < assets->defined.list.count; i++)
        spell_animation(assets->defined.list.items[i]);
    for (size_t i = 0; i < diags.list.count; i++) {
        begin_member(&faults, kn_rule_name(diags.list.items[i].rule));
        kn_text_add(&faults, diags.list.items[i].drops_data ? "!" : "");
    }
    kn_diags_free(&diags);
    return (loaded){assets, kn_text_string(&frames), kn_text_string(&animations),
                    kn_text_string(&faults)};
}

loaded load_text(const char *text)
{
    char *copy = kn_copy_string(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    const char *path = scratch_write("assets/sheet.txt", copy);
    free(copy);
    return load_file(path);
}

void assert_frames(const load_case *row)
{
    loaded job = load_text(row->text);
    ck_assert_str_eq(job.frames, row->expected);
    ck_assert_str_eq(job.faults, row->faults ? row->faults : "");
}

void assert_animations(const load_case *row)
{
    loaded job = load_text(row->text);
    ck_assert_str_eq(job.animations, row->expected);
    ck_assert_str_eq(job.faults, row->faults ? row->faults : "");
}
