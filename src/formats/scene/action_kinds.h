/* The actions that a scene can name, and how each reads its own keys. */
#ifndef KN_FORMATS_SCENE_ACTION_KINDS_H
#define KN_FORMATS_SCENE_ACTION_KINDS_H

#include "formats/scene/scene_reader.h"

typedef struct kn_action_kind kn_action_kind;

/* One action being read. */
typedef struct kn_action_reader {
    kn_scene_reader *scene;
    const kn_action_kind *kind;
    kn_reader *reader;
    kn_arena *arena;
    kn_fields fields;
} kn_action_reader;

struct kn_action_kind {
    const char *name;

    /* Asks for every key, whatever is wrong. NULL if the action cannot be made. */
    kn_action *(*read)(kn_action_reader *it);

    /* For the readers that several kinds share. */
    union {
        kn_aim aim;
        kn_action *(*plain)(kn_arena *arena);
        kn_action *(*timed)(kn_arena *arena, double duration);
        kn_action *(*flip)(kn_arena *arena, bool flipped);
        kn_action *(*on_node)(kn_arena *arena, size_t node);
        kn_action *(*with_scene)(kn_arena *arena, const kn_scene *scene);
    };
    bool tag_is_anothers; /* so it has none of its own */
};

/* NULL for an unknown name. */
const kn_action_kind *kn_action_kind_named(const char *name);

/* Each name in turn, then NULL. */
const char *kn_action_kind_name(size_t index);

/* composites.c: the kinds that hold other actions, and know what may stand inside them. */
kn_action *kn_read_sequence(kn_action_reader *it);
kn_action *kn_read_spawn(kn_action_reader *it);
kn_action *kn_read_repeat(kn_action_reader *it);
kn_action *kn_read_repeat_forever(kn_action_reader *it);
kn_action *kn_read_speed(kn_action_reader *it);
kn_action *kn_read_reverse(kn_action_reader *it);
kn_action *kn_read_target(kn_action_reader *it);
kn_action *kn_read_run(kn_action_reader *it);

/* keyframes.c */
kn_action *kn_read_keyframes(kn_action_reader *it);

/* Counts towards the job's limit. False once past it, which is reported once. */
bool kn_may_make_actions(kn_action_reader *it, size_t count);

static inline const kn_value *kn_argument(kn_action_reader *it, const char *key)
{
    return kn_field(&it->fields, key, KN_REQUIRED);
}

/* `times` and the like. */
int kn_count_argument(kn_action_reader *it, const char *key);

/* The optional `node`. */
size_t kn_node_argument(kn_action_reader *it);

#endif
