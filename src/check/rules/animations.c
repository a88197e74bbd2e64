/* Animations that play, but look wrong: frame-order and size-jitter. */
#include "check/rules/rules.h"

#include <string.h>

/* Two numbered names are in one order or the other, and are as often a pair of buttons. */
enum { FEWEST_IN_SERIES = 3 };

/* The first name with a lower number than the one before it, if all are one series in text order;
 * otherwise 0. */
static size_t first_out_of_order(const char *const *names, size_t count)
{
    size_t fall = 0;
    kn_numbered before = {0};
    for (size_t i = 0; i < count; i++) {
        kn_numbered name;
        if (!names[i] || !kn_split_at_number(names[i], &name) ||
            (i && (kn_compare_series(&before, &name) || strcmp(names[i - 1], names[i]) >= 0)))
            return 0;
        fall = !fall && i && name.number < before.number ? i : fall;
        before = name;
    }
    return fall;
}

static void check_order(const kn_animation *animation, const kn_strings *names, kn_diags *diags)
{
    if (names->count < FEWEST_IN_SERIES)
        return;
    size_t fall = first_out_of_order(names->items, names->count);
    if (!fall)
        return;
    kn_diags_add(diags, animation->place, KN_RULE_FRAME_ORDER,
                 "the frames of '%s' are sorted as text, so '%s' plays before '%s'; sort them by "
                 "number",
                 animation->name, names->items[fall - 1], names->items[fall]);
}

static const char *name_of(const kn_step *step)
{
    return step->frame ? step->frame->name : NULL;
}

/* A draft has the names as they are written, aliases too. One that no sheet has is a fault of its
 * own, and says nothing about the order. */
static void check_drafts(const kn_assets *assets, const kn_linked_file *part, kn_strings *names,
                         kn_diags *diags)
{
    const kn_file *file = part->file;
    for (size_t i = 0; i < file->drafts.count && !file->format->names_are_made_up; i++) {
        const kn_draft *draft = &file->drafts.items[i];
        names->count = 0;
        for (size_t j = 0; j < draft->step_count; j++) {
            const kn_draft_step *step = &draft->steps[j];
            if (!step->frame_name || !assets->frames.count || kn_frame_of_step(assets, part, step))
                KN_PUSH(names, step->frame_name ? step->frame_name : name_of(&step->step));
        }
        check_order(&draft->animation, names, diags);
    }
}

/* A movie clip places each of its frames, and Sparrow lines them up, so their sizes may differ. */
static void check_sizes(const kn_animation *animation, kn_diags *diags)
{
    const kn_frame *first = NULL;
    for (size_t i = 0; i < animation->step_count; i++) {
        const kn_frame *frame = animation->steps[i].frame;
        if (!frame || frame->broken || animation->steps[i].placed || frame->lines_up_on_corner)
            continue;
        first = first ? first : frame;
        const kn_cut *a = &first->whole;
        const kn_cut *b = &frame->whole;
        if (a->source_width == b->source_width && a->source_height == b->source_height)
            continue;
        kn_diags_add(diags, animation->inferred ? frame->place : animation->place,
                     KN_RULE_SIZE_JITTER,
                     "in '%s', '%s' is %dx%d untrimmed but '%s' is %dx%d, so the sprite may "
                     "wobble; draw them on one canvas",
                     animation->name, first->name, a->source_width, a->source_height, frame->name,
                     b->source_width, b->source_height);
        return;
    }
}

void kn_check_frame_sizes(const kn_assets *assets, kn_diags *diags)
{
    bool is_scene = kn_assets_file(assets)->content == KN_SCENE;
    const kn_animations *animations =
        is_scene ? &assets->defined.list : kn_assets_animations(assets);
    for (size_t i = 0; i < animations->count; i++) {
        const kn_animation *animation = animations->items[i];
        if (!animation->inferred || animation->step_count >= FEWEST_IN_SERIES)
            check_sizes(animation, diags);
    }
}

void kn_check_frame_order(const kn_assets *assets, kn_diags *diags)
{
    kn_strings names = {0};
    for (size_t i = 0; i < assets->files.count; i++)
        check_drafts(assets, assets->files.items[i], &names, diags);

    /* A scene's animations have no drafts. */
    for (size_t i = 0; i < assets->defined.list.count; i++) {
        const kn_animation *animation = assets->defined.list.items[i];
        if (!animation->in_scene)
            continue;
        names.count = 0;
        for (size_t j = 0; j < animation->step_count; j++)
            KN_PUSH(&names, name_of(&animation->steps[j]));
        check_order(animation, &names, diags);
    }
    KN_VECTOR_FREE(&names);
}
