/* What a scene's sprites show, and the scene of the timeline that holds them. */
#include "formats/godot/godot.h"

#include "base/names.h"
#include "base/path.h"
#include "timeline/actions/actions.h"

#include <math.h>

/* True the first time that it is asked about a value, so that a fault is reported once. */
static bool is_news(kn_godot *it, const char *topic, kn_godot_value at)
{
    if (kn_godot_recall(it, topic, at.value, ""))
        return false;
    kn_godot_remember(it, topic, at.value, "", it);
    return true;
}

static void check_grid(kn_godot *it, kn_godot_value at, double count, double side)
{
    if (count > 1 && fmod(side, count) != 0 && at.value && is_news(it, "grid", at)) {
        kn_report(&at.file->reader, at.value, KN_RULE_UNEVEN_GRID,
                  "'%s' cuts %g pixels into %g cells of %g; correct it, or pad the picture",
                  kn_key(at.value), side, count, side / count);
    }
}

static kn_godot_picture cell_of(kn_godot *it, const kn_godot_node *sprite,
                                const kn_godot_state *state, bool checks)
{
    const double *slots = state->slots;
    kn_godot_picture sheet = *state->texture;
    if (slots[KN_GODOT_HAS_REGION] >= 0.5) {
        kn_godot_value at = sprite->region_at;
        if (checks && at.value && !kn_godot_holds(&sheet, &slots[KN_GODOT_REGION]))
            kn_godot_unread(it, at, "a region that repeats its texture", "the part inside");
        sheet = kn_godot_part(sheet, &slots[KN_GODOT_REGION]);
    }
    double columns = fmax(trunc(slots[KN_GODOT_COLUMNS]), 1);
    double rows = fmax(trunc(slots[KN_GODOT_ROWS]), 1);
    double wanted = trunc(slots[KN_GODOT_CELL]);
    double cell = fmin(fmax(wanted, 0), columns * rows - 1);
    if (checks && cell != wanted && is_news(it, "cell", state->cell_at)) {
        kn_report(&state->cell_at.file->reader, state->cell_at.value, KN_RULE_UNKNOWN_FRAME,
                  "'%s' has no frame %g: its grid of %gx%g ends at %g; correct the frame, or "
                  "'hframes' and 'vframes'",
                  sprite->name, wanted, columns, rows, columns * rows - 1)
            ->drops_data = false;
    }
    if (checks) {
        check_grid(it, sprite->columns_at, columns, sheet.cut.source_width);
        check_grid(it, sprite->rows_at, rows, sheet.cut.source_height);
    }
    double width = sheet.cut.source_width / columns;
    double height = sheet.cut.source_height / rows;
    kn_godot_picture part =
        kn_godot_part(sheet, (double[]){fmod(cell, columns) * width, floor(cell / columns) * height,
                                        width, height});
    /* A background may repeat its texture over more pixels than a frame can have. */
    kn_geometry *cut = &part.cut;
    if (fmax(cut->source_width, cut->source_height) > KN_MAX_PICTURE_SIDE)
        part = kn_godot_part(part, (double[]){cut->left, cut->top, cut->width, cut->height});
    return columns * rows == 1 && slots[KN_GODOT_HAS_REGION] < 0.5 ? sheet : part;
}

kn_godot_picture kn_godot_picture_of(kn_godot *it, const kn_godot_node *sprite,
                                     const kn_godot_state *state, bool checks)
{
    if (state->texture && state->texture->source)
        return cell_of(it, sprite, state, checks);
    const kn_godot_flipbook *book = kn_godot_flipbook_named(it, state->frames, state->animation);
    if (!book || !book->count)
        return (kn_godot_picture){0};
    double index = fmin(fmax(state->slots[KN_GODOT_CELL], 0), (double)book->count - 1);
    return book->pictures[(size_t)index];
}

static void check_animation_name(kn_godot *it, const kn_godot_node *sprite, const char *key)
{
    const kn_godot_resource *frames = sprite->saved->frames;
    kn_godot_value at = kn_godot_get(sprite, key);
    kn_nearest nearest = {.wanted = kn_string(at.value)};
    if (!frames || !nearest.wanted || !*nearest.wanted ||
        kn_godot_flipbook_named(it, frames, nearest.wanted) || !is_news(it, "name", at))
        return;
    for (const kn_godot_flipbook *book = kn_godot_flipbooks(it, frames);
         book && kn_godot_spend(it, 1, at); book = book->next)
        kn_nearest_offer(&nearest, book->animation.name);
    kn_make_warning(kn_report(&at.file->reader, at.value, KN_RULE_UNKNOWN_ANIMATION,
                              "the SpriteFrames of '%s' has no animation '%s'%s", sprite->name,
                              nearest.wanted, kn_suggest(nearest.best).text));
}

static bool places_children(const kn_godot_node *node)
{
    static const char *const types[] = {"PathFollow2D", "ParallaxLayer", "Parallax2D", "Control"};
    static const char *const keys[] = {"modification_stack", "layout_mode", "anchor_right",
                                       "margin_right", "offset_right"};
    bool places = kn_ends_with_any_case(node->type, "Container");
    for (size_t i = 0; i < KN_COUNT(types); i++)
        places = places || kn_godot_is(node->type, types[i]);
    for (size_t i = 0; i < KN_COUNT(keys); i++)
        places = places || kn_godot_get(node, keys[i]).value;
    return places;
}

static void note_unread(kn_godot *it, const kn_godot_node *node)
{
    static const char *const keys[][2] = {
        {"material", "materials"},       {"skew", "'skew'"},
        {"top_level", "'top_level'"},    {"clip_children", "'clip_children'"},
        {"y_sort_enabled", "y-sorting"},
    };
    for (size_t i = 0; i < KN_COUNT(keys); i++) {
        kn_godot_value at = kn_godot_get(node, keys[i][0]);
        if (at.value && !kn_is(at.value, KN_NULL) && kn_bool_or(at.value, true))
            kn_godot_unread(it, at, keys[i][1], "the sprites without that");
    }
    if (kn_godot_is(node->type, "YSort"))
        kn_godot_unread(it, node->layers->section, "y-sorting", "the sprites without that");
    if (places_children(node)) {
        kn_godot_unread(it, node->layers->section, "nodes that place their children",
                        "the saved places");
    }
}

/* KN_MAX_NODE_DEPTH bounds the recursion. */
static void read_shown(kn_godot *it, kn_godot_node *node)
{
    if (!node->is_shown)
        return;
    node->index = it->shown.count;
    KN_PUSH(&it->shown, node);
    node->saved = kn_godot_saved_state(it, node);
    node->region_at = kn_godot_get(node, "region_rect");
    node->columns_at = kn_godot_get(node, "hframes");
    node->rows_at = kn_godot_get(node, "vframes");
    note_unread(it, node);
    check_animation_name(it, node, "animation");
    check_animation_name(it, node, "autoplay");
    kn_godot_picture picture = kn_godot_picture_of(it, node, node->saved, true);
    kn_godot_frame(it, &picture, true);
    for (size_t i = 0; i < node->children.count; i++)
        read_shown(it, node->children.items[i]);
}

void kn_godot_read_sprites(kn_godot *it)
{
    for (size_t i = 0; i < it->nodes.count; i++) {
        kn_godot_node *node = it->nodes.items[i];
        for (bool is_sprite = node->kind >= KN_GODOT_SPRITE; is_sprite && node && !node->is_shown;
             node = node->parent)
            node->is_shown = true;
    }
    read_shown(it, it->root);
}

/* NULL unless the sprite starts by itself. */
static const kn_action *idle_action(kn_godot *it, const kn_godot_node *sprite)
{
    const kn_godot_state *saved = sprite->saved;
    const char *name = kn_bool_or(kn_godot_get(sprite, "playing").value, false)
                           ? saved->animation
                           : kn_string(kn_godot_get(sprite, "autoplay").value);
    const kn_godot_flipbook *book = kn_godot_flipbook_named(it, saved->frames, name);
    const kn_action *known = kn_godot_recall(it, "idle", book, "");
    if (!book || !book->count || known)
        return known;

    kn_arena *arena = it->reader->arena;
    kn_step *steps = KN_NEW_ARRAY(arena, kn_step, book->count);
    for (size_t i = 0; i < book->count; i++)
        steps[i] = (kn_step){kn_godot_frame(it, &book->pictures[i], false),
                             .delay_units = book->durations[i]};
    kn_animation *once = kn_arena_copy(arena, &book->animation, 1, sizeof *once);
    once->steps = steps;
    once->step_count = book->count;
    once->loops = 1;
    double seconds = kn_animation_pass_seconds(once);
    if (!(seconds > 0 && seconds < KN_MAX_ANIMATED_SECONDS))
        return NULL;
    it->idle_seconds = fmax(it->idle_seconds, seconds);
    const kn_action *action = kn_action_animate(arena, once);
    action = book->animation.loops == 1 ? action : kn_action_repeat_forever(arena, action);
    kn_godot_remember(it, "idle", book, "", action);
    return action;
}

static kn_node_plan plan_of(kn_godot *it, const kn_godot_node *node)
{
    kn_node_plan plan = {.start = kn_node_named(kn_godot_path_of(it, node))};
    plan.start.layering.detached = node->kind == KN_GODOT_OTHER;
    for (int slot = KN_SCALE_X; slot < KN_PROPERTY_COUNT; slot++) {
        if (slot <= KN_SCALE_Y || slot >= KN_VISIBLE)
            kn_node_set(&plan.start, (kn_property)slot, node->saved->slots[slot]);
    }
    kn_godot_picture picture = kn_godot_picture_of(it, node, node->saved, false);
    plan.start.frame = kn_godot_frame(it, &picture, false);
    const kn_action *action = idle_action(it, node);
    plan.action_count = action != NULL;
    plan.actions = (const kn_action **)kn_arena_copy(it->reader->arena, (void *)&action,
                                                     plan.action_count, sizeof(kn_action *));
    return plan;
}

const kn_scene *kn_godot_scene(kn_godot *it)
{
    if (it->scene)
        return it->scene;
    size_t count = it->shown.count;
    kn_node_plan *plans = KN_NEW_ARRAY(&it->arena, kn_node_plan, count);
    for (size_t i = 0; i < count; i++)
        plans[i] = plan_of(it, it->shown.items[i]);
    for (size_t i = count; i-- > 1;)
        plans[it->shown.items[i]->parent->index].descendant_count += 1 + plans[i].descendant_count;

    kn_scene *scene = KN_NEW(it->reader->arena, kn_scene);
    scene->stage = kn_default_stage();
    scene->stage.nearest = kn_godot_wants_nearest(it, it->files.items[0]);
    scene->is_layered = true;
    kn_scene_set_nodes(it->reader->arena, scene, plans, count);
    return it->scene = scene;
}
