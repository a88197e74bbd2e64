/* Actions that hold others. Reading them recurses as deep as the document, which is bounded. */
#include "formats/scene/action_kinds.h"

/* What a composite does with its member, which decides what the member may be. */
typedef enum usage { TIMES_IT, SEEKS_IT, STEPS_IT, SPEEDS_IT } usage;

static bool fits_inside(kn_action_reader *it, const kn_action *member, usage use)
{
    kn_diags *diags = it->reader->diags;
    const char *outer = it->kind->name;
    bool for_ever = kn_action_repeats_forever(member);
    if (for_ever && use == TIMES_IT) {
        kn_diags_add(diags, member->place, KN_RULE_ENDLESS_IN_SEQUENCE,
                     "repeatForever never runs inside %s; start it with 'run'", outer);
    } else if (kn_action_has_own_clock(member) && !(for_ever && use == SPEEDS_IT)) {
        kn_diags_add(diags, member->place, KN_RULE_BAD_NESTING,
                     "%s cannot stand inside %s; make it outermost, or start it with 'run'",
                     for_ever ? "repeatForever" : "speed", outer);
    } else if (kn_action_is_instant(member) && (use == STEPS_IT || use == SPEEDS_IT)) {
        kn_diags_add(diags, member->place, KN_RULE_BAD_NESTING,
                     "%s needs an action that takes time; put this instant in a sequence", outer);
    } else {
        return true;
    }
    return false;
}

static const kn_action *read_member(kn_action_reader *it, const kn_value *value, usage use)
{
    const kn_action *member = kn_read_action(it->scene, value);
    return member && fits_inside(it, member, use) ? member : NULL;
}

static kn_action *read_list(kn_action_reader *it,
                            kn_action *(*join)(kn_arena *, const kn_action *const *, size_t))
{
    const kn_value *list = kn_field_of(&it->fields, "actions", KN_REQUIRED, KN_ARRAY);
    if (list && !kn_first(list))
        kn_report(it->reader, list, KN_RULE_MISSING_KEY, "%s needs at least one action",
                  it->kind->name);

    KN_VECTOR(const kn_action *) members = {0};
    bool sound = kn_first(list) != NULL;
    KN_EACH (item, list) {
        const kn_action *member = read_member(it, item, TIMES_IT);
        sound = sound && member;
        KN_PUSH(&members, member);
    }
    kn_action *action = sound ? join(it->arena, members.items, members.count) : NULL;
    KN_VECTOR_FREE(&members);
    return action;
}

kn_action *kn_read_sequence(kn_action_reader *it)
{
    it->scene->sequences_read++;
    return read_list(it, kn_action_sequence);
}

kn_action *kn_read_spawn(kn_action_reader *it)
{
    return read_list(it, kn_action_spawn);
}

kn_action *kn_read_repeat(kn_action_reader *it)
{
    const kn_action *member = read_member(it, kn_argument(it, "action"), TIMES_IT);
    size_t times = (size_t)kn_count_argument(it, "times");
    return member ? kn_action_repeat(it->arena, member, times) : NULL;
}

kn_action *kn_read_repeat_forever(kn_action_reader *it)
{
    const kn_action *member = read_member(it, kn_argument(it, "action"), STEPS_IT);
    return member ? kn_action_repeat_forever(it->arena, member) : NULL;
}

kn_action *kn_read_speed(kn_action_reader *it)
{
    const kn_action *member = read_member(it, kn_argument(it, "action"), SPEEDS_IT);
    double rate = kn_read_time(it->reader, kn_argument(it, "rate"), 1);
    return member ? kn_action_speed(it->arena, member, rate) : NULL;
}

kn_action *kn_read_target(kn_action_reader *it)
{
    size_t node = kn_node_index_named(it->scene, kn_argument(it, "node"));
    const kn_action *member = read_member(it, kn_argument(it, "action"), SEEKS_IT);
    return member ? kn_action_target(it->arena, node, member) : NULL;
}

/* A place's trail is the start of the value that stands there. */
static const char *kind_at(kn_place place)
{
    return kn_string(kn_get((const kn_value *)place.trail, "do"));
}

kn_action *kn_read_reverse(kn_action_reader *it)
{
    const kn_action *member = kn_read_action(it->scene, kn_argument(it, "action"));
    if (!member)
        return NULL;
    if (member->irreversible) {
        kn_place place = member->irreversible->place;
        kn_diags_add(it->reader->diags, place, KN_RULE_NOT_REVERSIBLE,
                     "%s has no reverse, since it does not know where it started; use a relative "
                     "action inside 'reverse'",
                     kind_at(place));
        return NULL;
    }
    return kn_may_make_actions(it, member->size) ? kn_action_reversed(it->arena, member) : NULL;
}

/* What it starts has its own clock, so an ease round the `run` does not reach its sequences. */
kn_action *kn_read_run(kn_action_reader *it)
{
    size_t sequences_before = it->scene->sequences_read;
    const kn_action *started = kn_read_action(it->scene, kn_argument(it, "action"));
    it->scene->sequences_read = sequences_before;
    size_t node = kn_node_argument(it);
    return started ? kn_action_run(it->arena, node, started) : NULL;
}
