/* Actions side by side: pairs folded from the left, the shorter of each padded with a delay. */
#include "timeline/actions/family.h"

typedef struct pair {
    const kn_action *members[2];
    size_t offsets[2];
} pair;

static kn_run member_of(const kn_run *run, size_t index)
{
    const pair *both = run->action->description;
    return kn_run_member(run, both->members[index], both->offsets[index]);
}

static void spawn_begin(const kn_run *run)
{
    for (size_t i = 0; i < 2; i++) {
        kn_run member = member_of(run, i);
        kn_run_begin(&member);
    }
}

static void spawn_seek(const kn_run *run, double t)
{
    for (size_t i = 0; i < 2; i++) {
        kn_run member = member_of(run, i);
        kn_run_seek(&member, t);
    }
}

static void spawn_finish(const kn_run *run)
{
    for (size_t i = 0; i < 2; i++) {
        kn_run member = member_of(run, i);
        kn_run_finish(&member);
    }
}

static kn_action *create(kn_arena *arena, double duration, const kn_action *first,
                         const kn_action *second);

/* The padding is reversed too, so the shorter member starts late. */
static kn_action *spawn_reverse(kn_arena *arena, const kn_action *action)
{
    const pair *both = action->description;
    return create(arena, action->duration, kn_action_reversed(arena, both->members[0]),
                  kn_action_reversed(arena, both->members[1]));
}

static const kn_action_type spawn_type = {
    .begin = spawn_begin,
    .seek = spawn_seek,
    .finish = spawn_finish,
    .reverse = spawn_reverse,
};

static kn_action *create(kn_arena *arena, double duration, const kn_action *first,
                         const kn_action *second)
{
    size_t aligned = (first->state_size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    pair both = {{first, second}, {0, aligned}};
    kn_action *action = kn_interval_create(arena, &spawn_type, duration, &both, sizeof both);
    kn_action_include(action, first, 0);
    kn_action_include(action, second, aligned);
    return action;
}

static const kn_action *padded(kn_arena *arena, const kn_action *member, double duration)
{
    if (!kn_clearly_less(member->duration, duration))
        return member;
    const kn_action *parts[] = {member, kn_action_delay(arena, duration - member->duration)};
    return kn_action_sequence(arena, parts, KN_COUNT(parts));
}

static kn_action *join(kn_arena *arena, const kn_action *first, const kn_action *second)
{
    double duration = fmax(first->duration, second->duration);
    return create(arena, duration, padded(arena, first, duration), padded(arena, second, duration));
}

kn_action *kn_action_spawn(kn_arena *arena, const kn_action *const *members, size_t count)
{
    kn_action *folded = join(arena, members[0], count > 1 ? members[1] : kn_action_nothing(arena));
    for (size_t i = 2; i < count; i++)
        folded = join(arena, folded, members[i]);
    return folded;
}
