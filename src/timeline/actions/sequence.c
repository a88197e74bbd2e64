/* The engine folds a sequence into pairs from the left, (((a, b), c), d), and reversing it gives
 * pairs folded from the right. Here it is one list, so that a seek costs a search and no recursion,
 * however long the list is. The fold still shows wherever a seek changes member. */
#include "timeline/actions/family.h"

#define NO_MEMBER SIZE_MAX

typedef struct timed_member {
    const kn_action *action;
    double start; /* seconds */
} timed_member;

typedef struct sequence {
    const timed_member *members;
    size_t count; /* at least 2 */
    bool folded_from_right;
} sequence;

/* One member is under way at a time, so all share the state that follows. */
typedef struct sequence_state {
    size_t current;
} sequence_state;

static size_t current_index(const kn_run *run)
{
    return ((const sequence_state *)run->state)->current;
}

static kn_run current_member(const kn_run *run)
{
    const sequence *list = run->action->description;
    return kn_run_member(run, list->members[current_index(run)].action, 0);
}

static void seek_current(const kn_run *run, double t, bool even_if_spent)
{
    kn_run member = current_member(run);
    if (even_if_spent || !kn_run_is_spent(&member))
        kn_run_seek(&member, t);
}

static void sequence_begin(const kn_run *run)
{
    ((sequence_state *)run->state)->current = NO_MEMBER;
}

static void sequence_finish(const kn_run *run)
{
    if (current_index(run) == NO_MEMBER)
        return;
    kn_run member = current_member(run);
    kn_run_finish(&member);
}

static void change_to(const kn_run *run, size_t index, double t)
{
    sequence_finish(run);
    ((sequence_state *)run->state)->current = index;
    kn_run member = current_member(run);
    kn_run_begin(&member);
    kn_run_seek(&member, t);
}

/* Plays the members from `first` up to `selected` in full, then begins that one. */
static void play_from(const kn_run *run, size_t first, size_t selected, double t)
{
    for (size_t i = first; i < selected; i++)
        change_to(run, i, 1);
    change_to(run, selected, t);
}

/* The first of a pair is always sought to its end, but the second not if it is spent. */
static void go_forwards(const kn_run *run, size_t selected, double t)
{
    const sequence *list = run->action->description;
    size_t current = current_index(run);
    seek_current(run, 1, current == 0 || list->folded_from_right);
    play_from(run, current + 1, selected, t);
}

/* All that came before is one member of a pair, which begins afresh. */
static void go_back_in_left_fold(const kn_run *run, size_t selected, double t)
{
    seek_current(run, 0, true);
    play_from(run, 0, selected, t);
}

/* All that comes after is one member of a pair. Seeking it to 0 visits each member on the way back
 * that takes time. */
static void go_back_in_right_fold(const kn_run *run, size_t selected, double t)
{
    const sequence *list = run->action->description;
    size_t current = current_index(run);
    size_t before = current - 1;
    bool last_pair_turns =
        current == list->count - 1 &&
        (before == selected || !kn_action_is_instant(list->members[before].action));
    seek_current(run, 0, last_pair_turns);
    for (size_t i = before; i > selected; i--) {
        if (kn_world_spend(run->world, 1) && !kn_action_is_instant(list->members[i].action))
            change_to(run, i, 0);
    }
    change_to(run, selected, t);
}

/* The last member that has started by then, or else the first. */
static size_t member_at(const sequence *list, double seconds)
{
    size_t low = 0;
    size_t high = list->count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (kn_clearly_less(seconds, list->members[middle].start))
            high = middle;
        else
            low = middle;
    }
    return low;
}

static double progress_of(const timed_member *member, double seconds)
{
    double duration = member->action->duration;
    if (duration == 0 || kn_nearly_equal(seconds, member->start + duration))
        return 1;
    return kn_bounded(kn_difference(seconds, member->start) / duration);
}

static void sequence_seek(const kn_run *run, double t)
{
    const sequence *list = run->action->description;
    double seconds = t * run->action->duration;
    size_t selected = member_at(list, seconds);
    double progress = progress_of(&list->members[selected], seconds);

    size_t current = current_index(run);
    if (current == selected)
        seek_current(run, progress, false);
    else if (current == NO_MEMBER)
        play_from(run, 0, selected, progress);
    else if (current < selected)
        go_forwards(run, selected, progress);
    else if (list->folded_from_right)
        go_back_in_right_fold(run, selected, progress);
    else
        go_back_in_left_fold(run, selected, progress);
}

static kn_action *create(kn_arena *arena, timed_member *members, size_t count, bool from_right);

static kn_action *sequence_reverse(kn_arena *arena, const kn_action *action)
{
    const sequence *list = action->description;
    timed_member *members = KN_NEW_ARRAY(arena, timed_member, list->count);
    for (size_t i = 0; i < list->count; i++)
        members[i].action = kn_action_reversed(arena, list->members[list->count - 1 - i].action);
    return create(arena, members, list->count, !list->folded_from_right);
}

static const kn_action_type sequence_type = {
    .state_size = sizeof(sequence_state),
    .begin = sequence_begin,
    .seek = sequence_seek,
    .finish = sequence_finish,
    .reverse = sequence_reverse,
};

/* Returns the duration. The innermost pair takes a moment even if both members are instants. */
static double set_starts(timed_member *members, size_t count, bool from_right)
{
    size_t innermost_end = from_right ? count - 1 : 1;
    double seconds = 0;
    for (size_t i = 0; i < count; i++) {
        members[i].start = seconds;
        seconds += members[i].action->duration;
        if (i == innermost_end && kn_action_is_instant(members[i].action) &&
            kn_action_is_instant(members[i - 1].action))
            seconds += KN_EPSILON;
    }
    return seconds;
}

static kn_action *create(kn_arena *arena, timed_member *members, size_t count, bool from_right)
{
    sequence list = {members, count, from_right};
    double duration = set_starts(members, count, from_right);
    kn_action *action = kn_interval_create(arena, &sequence_type, duration, &list, sizeof list);
    for (size_t i = 0; i < count; i++)
        kn_action_include(action, members[i].action, 0);
    return action;
}

kn_action *kn_action_sequence(kn_arena *arena, const kn_action *const *members, size_t count)
{
    size_t paired = KN_MAX(count, 2);
    timed_member *timed = KN_NEW_ARRAY(arena, timed_member, paired);
    for (size_t i = 0; i < paired; i++)
        timed[i].action = i < count ? members[i] : kn_action_nothing(arena);
    return create(arena, timed, paired, false);
}

static const kn_action_type delay_type = {0};

kn_action *kn_action_delay(kn_arena *arena, double duration)
{
    return kn_interval_create(arena, &delay_type, duration, NULL, 0);
}
