/* What every action has: `do`, `ease` and `tag`. */
#include "formats/scene/action_kinds.h"

#include "base/limits.h"

bool kn_may_make_actions(kn_action_reader *it, size_t count)
{
    kn_scene_job *job = it->scene->job;
    if (job->actions_made > KN_MAX_ACTIONS)
        return false;
    job->actions_made += count;
    if (job->actions_made <= KN_MAX_ACTIONS)
        return true;
    kn_report(it->reader, it->fields.dict, KN_RULE_OVER_LIMIT,
              "there are more than the limit of %d actions, counting reversed copies",
              KN_MAX_ACTIONS);
    return false;
}

static const kn_action_kind *read_kind(kn_reader *reader, const kn_value *value)
{
    if (!kn_expect(reader, value, KN_DICT))
        return NULL;
    const kn_value *name = kn_require(reader, value, "do", KN_STRING);
    const kn_action_kind *kind = name ? kn_action_kind_named(kn_string(name)) : NULL;
    if (name && !kind)
        kn_report_unknown_name(reader, name, "action", kn_action_kind_name);
    return kind;
}

static kn_action *with_ease(kn_action_reader *it, kn_action *action, bool has_sequence)
{
    const kn_value *value = kn_field(&it->fields, "ease", KN_OPTIONAL);
    kn_ease ease = kn_read_ease(it->reader, value);
    if (!action || kn_ease_is_linear(&ease))
        return action;
    if (kn_action_is_instant(action) || kn_action_has_own_clock(action)) {
        kn_report(it->reader, value, KN_RULE_BAD_NESTING, "%s cannot be eased; %s", it->kind->name,
                  kn_action_is_instant(action) ? "it takes no time" : "ease the action inside it");
        return NULL;
    }
    if (has_sequence && kn_ease_swings(&ease)) {
        kn_report(it->reader, value, KN_RULE_EASE_ON_SEQUENCE,
                  "'%s' turns time back, so steps of the sequence inside can run again or go too "
                  "far; ease the steps instead",
                  kn_ease_name(ease.curve));
    }
    kn_action *eased = kn_action_eased(it->arena, action, &ease);
    eased->place = action->place;
    return eased;
}

static void read_tag(kn_action_reader *it, kn_action *action)
{
    const kn_value *value = kn_field(&it->fields, "tag", KN_OPTIONAL);
    int tag = kn_read_whole(it->reader, value, INT32_MIN, INT32_MAX, 0);
    if (action) {
        action->has_tag = value != NULL;
        action->tag = tag;
    }
}

static bool within_limits(kn_action_reader *it, const kn_action *action)
{
    if (action->depth <= KN_MAX_ACTION_DEPTH)
        return kn_may_make_actions(it, 1);
    kn_report(it->reader, it->fields.dict, KN_RULE_OVER_LIMIT,
              "this %s is deeper than the limit of %d levels; a spawn takes up to two for each "
              "member, so split a long one into several",
              it->kind->name, KN_MAX_ACTION_DEPTH);
    return false;
}

kn_action *kn_read_action(kn_scene_reader *scene, const kn_value *value)
{
    kn_reader *reader = scene->reader;
    const kn_action_kind *kind = read_kind(reader, value);
    if (!kind)
        return NULL;
    kn_action_reader it = {
        scene, kind, reader, reader->arena, {reader, value, .owner = kind->name}};
    kn_field(&it.fields, "do", KN_REQUIRED);

    size_t sequences_before = scene->sequences_read;
    kn_action *action = kind->read(&it);
    if (action)
        action->place = kn_place_of(reader, value);
    action = with_ease(&it, action, scene->sequences_read > sequences_before);
    if (!kind->tag_is_anothers)
        read_tag(&it, action);
    kn_fields_close(&it.fields);
    return action && within_limits(&it, action) ? action : NULL;
}
