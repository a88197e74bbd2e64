/* A scene's `animations`. */
#include "formats/scene/scene_reader.h"

#include "base/limits.h"
#include "reader/animation_reader.h"

/* As in the engine, a step whose frame is unknown is dropped. */
static void add_step(kn_scene_reader *scene, kn_step step, const kn_value *at)
{
    if (step.frame)
        kn_step_add(scene->reader, (kn_draft_step){step, .place = kn_place_of(scene->reader, at)});
}

static kn_step read_step(kn_scene_reader *scene, const kn_value *item)
{
    if (!kn_is(item, KN_DICT))
        return (kn_step){.frame = kn_frame_named(scene, item), .delay_units = 1};

    kn_reader *reader = scene->reader;
    kn_fields fields = {reader, item, .owner = "an animation's frame"};
    kn_step step = {.frame = kn_frame_named(scene, kn_field(&fields, "spriteframe", KN_REQUIRED))};
    step.delay_units = kn_read_time(reader, kn_field(&fields, "delayUnits", KN_OPTIONAL), 1);
    step.notification =
        kn_read_notification(reader, kn_field_of(&fields, "notification", KN_OPTIONAL, KN_DICT));
    kn_fields_close(&fields);
    return step;
}

static bool may_glob(kn_scene_reader *scene, const kn_value *glob)
{
    kn_scene_job *job = scene->job;
    if (job->names_globbed > KN_MAX_NAMES_GLOBBED)
        return false;
    job->names_globbed += job->linker->assets->frames.count;
    if (job->names_globbed <= KN_MAX_NAMES_GLOBBED)
        return true;
    kn_report(scene->reader, glob, KN_RULE_OVER_LIMIT,
              "the globs are tried on more than the limit of %d frame names; list the frames",
              KN_MAX_NAMES_GLOBBED);
    return false;
}

static void add_matches(kn_scene_reader *scene, const kn_value *glob, const char *name)
{
    const kn_linker *linker = scene->job->linker;
    if (!may_glob(scene, glob))
        return;
    kn_frames matches = {0};
    kn_frame_cache_match(&linker->assets->frames, kn_string(glob), &matches);
    if (!matches.count && !linker->incomplete) {
        kn_report(scene->reader, glob, KN_RULE_EMPTY_ANIMATION,
                  "'%s' has no frames, since no frame's name matches '%s'", name, kn_string(glob));
    }
    for (size_t i = 0; i < matches.count; i++)
        add_step(scene, (kn_step){.frame = matches.items[i], .delay_units = 1}, glob);
    KN_VECTOR_FREE(&matches);
}

static void add_steps(kn_scene_reader *scene, const kn_value *frames, const char *name)
{
    if (kn_is(frames, KN_STRING)) {
        add_matches(scene, frames, name);
    } else if (kn_expect(scene->reader, frames, KN_ARRAY) &&
               kn_expect_steps(scene->reader, frames, name)) {
        KN_EACH (item, frames)
            add_step(scene, read_step(scene, item), item);
    }
}

/* The steps have their frames already, so the draft needs no resolving. */
static const kn_animation *animation_of(kn_reader *reader, const kn_draft *draft)
{
    kn_step *steps = KN_NEW_ARRAY(reader->arena, kn_step, draft->step_count);
    for (size_t i = 0; i < draft->step_count; i++)
        steps[i] = draft->steps[i].step;
    kn_animation *animation = kn_arena_copy(reader->arena, &draft->animation, 1, sizeof *animation);
    animation->steps = steps;
    animation->step_count = draft->step_count;
    return animation;
}

static const kn_animation *read_animation(kn_scene_reader *scene, const kn_value *entry)
{
    kn_reader *reader = scene->reader;
    if (!kn_expect(reader, entry, KN_DICT))
        return NULL;
    kn_fields fields = {reader, entry, .owner = "an animation"};
    kn_animation animation = {
        .name = kn_key(entry), .in_scene = true, .place = kn_place_of_key(reader, entry)};
    add_steps(scene, kn_field(&fields, "frames", KN_REQUIRED), animation.name);
    const kn_value *delay = kn_field(&fields, "delayPerUnit", KN_REQUIRED);
    animation.delay_per_unit = kn_read_time(reader, delay, KN_DEFAULT_DELAY);
    animation.loops = kn_field(&fields, "loops", KN_OPTIONAL) ? kn_read_loops(reader, entry) : 1;
    animation.restore_original_frame =
        kn_read_bool(reader, kn_field(&fields, "restoreOriginalFrame", KN_OPTIONAL), false);
    kn_fields_close(&fields);

    kn_draft draft;
    scene->job->linker->assets->defines_animations = true;
    bool sound = kn_animation_take(reader, &animation, delay ? delay : entry, &draft);
    return sound ? animation_of(reader, &draft) : NULL;
}

void kn_read_scene_animations(kn_scene_reader *scene, const kn_value *dict)
{
    KN_EACH (entry, dict) {
        const kn_animation *animation = read_animation(scene, entry);
        if (!animation) {
            kn_map_put(&scene->faulty_animations, kn_key(entry), entry);
            continue;
        }
        kn_map_put(&scene->animations, animation->name, animation);
        if (!kn_animation_cache_find(&scene->job->animations, animation->name))
            kn_animation_cache_add(&scene->job->animations, animation);
    }
}
