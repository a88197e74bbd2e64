#include "diff/keyframes.h"

#include "timeline/keyframes.h"

#include <string.h>

static bool same_key(const kn_keyframe *a, const kn_keyframe *b, size_t width)
{
    for (size_t i = 0; i < width; i++) {
        if (a->value[i] != b->value[i])
            return false;
    }
    return a->time == b->time && a->transition == b->transition;
}

static bool same_track(const kn_track *a, const kn_track *b)
{
    bool same = a->property == b->property && a->width == b->width &&
                a->interpolation == b->interpolation && a->by_angle == b->by_angle &&
                a->wraps == b->wraps && a->captures == b->captures && a->key_count == b->key_count;
    for (size_t i = 0; same && i < a->key_count; i++)
        same = same_key(&a->keys[i], &b->keys[i], a->width);
    return same;
}

/* NULL after the last. */
static const kn_track *next_track(const kn_tree_animation *tree, size_t *position)
{
    while (tree && *position < tree->keyframes.track_count) {
        const kn_track *track = &tree->keyframes.tracks[(*position)++];
        if (track->property != KN_FRAME)
            return track;
    }
    return NULL;
}

/* Without the root's name, which changes no picture. */
static const char *node_of(const kn_tree_animation *tree, const kn_track *track)
{
    const char *path = tree->scene->nodes[track->node].start.name;
    return path + strcspn(path, "/");
}

bool kn_same_keyframes(const kn_animation *old, const kn_animation *new)
{
    if (old->tree && new->tree && old->tree->keyframes.looping != new->tree->keyframes.looping &&
        old->loops == new->loops)
        return false;
    for (size_t i = 0, j = 0;;) {
        const kn_track *before = next_track(old->tree, &i);
        const kn_track *after = next_track(new->tree, &j);
        if (!before || !after || !old->tree || !new->tree)
            return before == after;
        if (!same_track(before, after) ||
            strcmp(node_of(old->tree, before), node_of(new->tree, after)) != 0)
            return false;
    }
}
