/* An AnimationPlayer's libraries and animations. */
#include "formats/godot/godot.h"

#include "base/names.h"

#include <math.h>

/* Godot's own limit. */
static const double shortest_seconds = 0.001;

typedef struct {
    kn_godot *godot;
    kn_godot_node *node;
    kn_godot_node *root; /* of its tracks' paths; NULL if that is outside the scene */
    double speed;
    kn_map seen; /* keys, since a layer replaces those of the layers under it */
} player;

static kn_looping read_looping(kn_reader *reader, const kn_value *animation)
{
    double mode = kn_optional_number(reader, animation, "loop_mode",
                                     kn_optional_bool(reader, animation, "loop", false));
    return mode == 2 ? KN_PINGPONG : mode == 1 ? KN_LOOPED : KN_ONCE;
}

static void read_animation(const player *it, const char *library, const char *name,
                           kn_godot_value reference)
{
    kn_godot *godot = it->godot;
    kn_reader *own = godot->reader;
    const kn_godot_resource *source =
        kn_godot_is(name, "RESET") ? NULL : kn_godot_follow_to(godot, reference, "Animation");
    /* Each animation plays the whole tree. */
    if (!source || !kn_godot_spend(godot, 100 + godot->shown.count, reference) ||
        !kn_godot_spend_on(godot, source->file, source->section))
        return;
    kn_reader *reader = &source->file->reader;
    kn_tree_animation *tree = KN_NEW(own->arena, kn_tree_animation);
    kn_keyframes *keyframes = &tree->keyframes;
    double length = 1;
    kn_optional_time(reader, source->section, "length", &length);
    if (length > KN_MAX_ANIMATED_SECONDS) {
        kn_report(reader, kn_get(source->section, "length"), KN_RULE_OVER_LIMIT,
                  "'%s' lasts longer than the limit of %d s", name, KN_MAX_ANIMATED_SECONDS);
        return;
    }
    keyframes->length = fmax(length, shortest_seconds);
    keyframes->looping = read_looping(reader, source->section);

    kn_godot_tracks tracks = {0};
    if (it->root)
        kn_godot_read_tracks(godot, source, it->root, keyframes->length, &tracks);
    kn_godot_make_keyframes(godot, &tracks, keyframes);
    KN_VECTOR_FREE(&tracks);
    tree->scene = kn_godot_scene(godot);
    tree->speed = it->speed;
    tree->idle_seconds = godot->idle_seconds;

    kn_animation animation = {
        .name = *library ? kn_arena_printf(own->arena, "%.255s/%s", library, name) : name,
        .delay_per_unit = 1 / it->speed,
        .loops = keyframes->looping == KN_ONCE ? 1 : KN_LOOP_FOR_EVER,
        .has_loops = true,
        .place = kn_place_of(reader, source->section),
        .tree = tree,
        .changes_no_frame = !own->steps.count,
    };
    if (animation.changes_no_frame)
        kn_step_add(
            own, (kn_draft_step){.step.delay_units = keyframes->length, .place = animation.place});
    kn_animation_end(own, &animation, NULL);
}

static void read_library(const player *it, const char *name, kn_godot_value reference)
{
    const kn_godot_resource *library = kn_godot_follow_to(it->godot, reference, "AnimationLibrary");
    if (!library || !kn_godot_spend_on(it->godot, library->file, library->section))
        return;
    KN_EACH (member, kn_optional(&library->file->reader, library->section, "_data", KN_DICT))
        read_animation(it, name, kn_key(member), (kn_godot_value){library->file, member});
}

/* A library is known by its name, in whichever of the two ways a layer gives it. */
static bool is_new(player *it, const char *prefix, const char *name)
{
    return !kn_map_add(&it->seen, kn_arena_printf(&it->godot->arena, "%s%s", prefix, name), it);
}

static void read_key(player *it, kn_godot_value at)
{
    static const char animations[] = "anims/";
    static const char libraries[] = "libraries/";
    const char *key = kn_key(at.value);
    if (kn_starts_with(key, animations) && is_new(it, "", key)) {
        read_animation(it, "", key + strlen(animations), at);
    } else if (kn_starts_with(key, libraries) && is_new(it, "", key)) {
        read_library(it, key + strlen(libraries), at);
    } else if (kn_godot_is(key, "libraries") && is_new(it, "", key) &&
               kn_expect(&at.file->reader, at.value, KN_DICT)) {
        KN_EACH (member, at.value) {
            if (is_new(it, libraries, kn_key(member)))
                read_library(it, kn_key(member), (kn_godot_value){at.file, member});
        }
    }
}

/* A player that is saved still or running backwards is set going by a script. */
static double speed_of(const kn_godot_node *node)
{
    const double slowest = 1e-6, fastest = 1e6;
    double speed = kn_number_or(kn_godot_get(node, "speed_scale").value,
                                kn_number_or(kn_godot_get(node, "playback_speed").value, 1));
    return fabs(speed) < slowest ? 1 : fmin(fabs(speed), fastest);
}

void kn_godot_read_player(kn_godot *it, kn_godot_node *node)
{
    const char *root = kn_godot_node_path(kn_godot_get(node, "root_node").value);
    player own = {it, node, kn_godot_find(it, node, root ? root : "..", &(bool){false}),
                  .speed = speed_of(node)};
    for (const struct kn_godot_layer *layer = node->layers; layer; layer = layer->under) {
        KN_EACH (member, layer->section.value) {
            kn_godot_value at = {layer->section.file, member};
            if (kn_godot_spend(it, 1, at))
                read_key(&own, at);
        }
    }
    kn_map_free(&own.seen);
}
