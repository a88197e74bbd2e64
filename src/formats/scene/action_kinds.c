#include "formats/scene/action_kinds.h"

#include "base/limits.h"

#include <string.h>

/* Not the textbook's 0, but the engine's. */
static const double catmull_rom_tension = 0.5;

int kn_count_argument(kn_action_reader *it, const char *key)
{
    return kn_read_whole(it->reader, kn_argument(it, key), 0, KN_MAX_TIMES, 1);
}

size_t kn_node_argument(kn_action_reader *it)
{
    return kn_node_index_named(it->scene, kn_field(&it->fields, "node", KN_OPTIONAL));
}

static double duration(kn_action_reader *it)
{
    return kn_read_time(it->reader, kn_argument(it, "duration"), 0);
}

static double number(kn_action_reader *it, const char *key)
{
    return kn_read_number(it->reader, kn_argument(it, key), 0);
}

static kn_point point(kn_action_reader *it, const char *key)
{
    return kn_read_point(it->reader, kn_argument(it, key), (kn_point){0, 0});
}

static const char *by_or_to(const kn_action_reader *it)
{
    return it->kind->aim == KN_BY ? "by" : "to";
}

static kn_action *read_move(kn_action_reader *it)
{
    double seconds = duration(it);
    return kn_action_move(it->arena, seconds, it->kind->aim, point(it, by_or_to(it)));
}

static kn_action *read_jump(kn_action_reader *it)
{
    double seconds = duration(it);
    kn_point end = point(it, by_or_to(it));
    double height = number(it, "height");
    int jumps = kn_count_argument(it, "jumps");
    return kn_action_jump(it->arena, seconds, it->kind->aim, end, height, jumps);
}

static kn_action *read_bezier(kn_action_reader *it)
{
    double seconds = duration(it);
    kn_point control1 = point(it, "control1");
    kn_point control2 = point(it, "control2");
    kn_point end = point(it, by_or_to(it));
    return kn_action_bezier(it->arena, seconds, it->kind->aim, control1, control2, end);
}

static kn_action *read_spline(kn_action_reader *it, double tension)
{
    double seconds = duration(it);
    const kn_value *list = kn_field_of(&it->fields, "points", KN_REQUIRED, KN_ARRAY);
    if (list && !kn_first(list))
        kn_report(it->reader, list, KN_RULE_MISSING_KEY, "%s needs at least one point",
                  it->kind->name);
    if (!kn_first(list))
        return NULL;

    KN_VECTOR(kn_point) points = {0};
    KN_EACH (item, list)
        KN_PUSH(&points, kn_read_point(it->reader, item, (kn_point){0, 0}));
    kn_action *action =
        kn_action_spline(it->arena, seconds, it->kind->aim, points.items, points.count, tension);
    KN_VECTOR_FREE(&points);
    return action;
}

static kn_action *read_cardinal_spline(kn_action_reader *it)
{
    return read_spline(it, number(it, "tension"));
}

static kn_action *read_catmull_rom(kn_action_reader *it)
{
    return read_spline(it, catmull_rom_tension);
}

static kn_action *read_rotate(kn_action_reader *it)
{
    double seconds = duration(it);
    return kn_action_rotate(it->arena, seconds, it->kind->aim, number(it, by_or_to(it)));
}

static kn_action *read_scale(kn_action_reader *it)
{
    double seconds = duration(it);
    kn_point factors = kn_read_scale(it->reader, kn_argument(it, by_or_to(it)));
    return kn_action_scale(it->arena, seconds, it->kind->aim, factors);
}

static kn_action *read_skew(kn_action_reader *it)
{
    double seconds = duration(it);
    return kn_action_skew(it->arena, seconds, it->kind->aim, point(it, by_or_to(it)));
}

static kn_action *read_fade_to(kn_action_reader *it)
{
    double seconds = duration(it);
    return kn_action_fade_to(it->arena, seconds, number(it, "to"));
}

static kn_action *read_tint(kn_action_reader *it)
{
    double seconds = duration(it);
    double color[3];
    kn_read_color(it->reader, kn_argument(it, by_or_to(it)), color);
    return kn_action_tint(it->arena, seconds, it->kind->aim, color);
}

static kn_action *read_blink(kn_action_reader *it)
{
    double seconds = duration(it);
    return kn_action_blink(it->arena, seconds, kn_count_argument(it, "times"));
}

/* Making the action adds up the animation's steps, so that is done once for each. */
static kn_action *read_animate(kn_action_reader *it)
{
    const kn_animation *animation = kn_animation_named(it->scene, kn_argument(it, "animation"));
    if (!animation)
        return NULL;
    const kn_action *model = kn_map_get(&it->scene->animates, animation->name);
    if (!model) {
        model = kn_action_animate(it->arena, animation);
        kn_map_put(&it->scene->animates, animation->name, model);
    }
    return kn_arena_copy(it->arena, model, 1, sizeof *model);
}

static kn_action *read_place(kn_action_reader *it)
{
    return kn_action_place(it->arena, point(it, "to"));
}

static kn_action *read_set_frame(kn_action_reader *it)
{
    const kn_frame *frame = kn_frame_named(it->scene, kn_argument(it, "frame"));
    return frame ? kn_action_set_frame(it->arena, frame) : kn_action_nothing(it->arena);
}

static kn_action *read_emit(kn_action_reader *it)
{
    const kn_value *event = kn_field_of(&it->fields, "event", KN_REQUIRED, KN_STRING);
    return kn_action_emit(it->arena, kn_string(event));
}

static kn_action *read_stop(kn_action_reader *it)
{
    int tag = kn_read_whole(it->reader, kn_argument(it, "tag"), INT32_MIN, INT32_MAX, 0);
    return kn_action_stop(it->arena, kn_node_argument(it), tag);
}

static kn_action *read_time_scale(kn_action_reader *it)
{
    return kn_action_time_scale(it->arena, kn_read_time(it->reader, kn_argument(it, "rate"), 1));
}

static kn_action *read_plain(kn_action_reader *it)
{
    return it->kind->plain(it->arena);
}

static kn_action *read_timed(kn_action_reader *it)
{
    return it->kind->timed(it->arena, duration(it));
}

static kn_action *read_flip(kn_action_reader *it)
{
    return it->kind->flip(it->arena, kn_read_bool(it->reader, kn_argument(it, "to"), false));
}

static kn_action *read_on_node(kn_action_reader *it)
{
    return it->kind->on_node(it->arena, kn_node_argument(it));
}

static kn_action *read_with_scene(kn_action_reader *it)
{
    return it->kind->with_scene(it->arena, kn_scene_named(it->scene, kn_argument(it, "file")));
}

static const kn_action_kind kinds[] = {
    {"moveBy", read_move, .aim = KN_BY},
    {"moveTo", read_move, .aim = KN_TO},
    {"jumpBy", read_jump, .aim = KN_BY},
    {"jumpTo", read_jump, .aim = KN_TO},
    {"bezierBy", read_bezier, .aim = KN_BY},
    {"bezierTo", read_bezier, .aim = KN_TO},
    {"cardinalSplineBy", read_cardinal_spline, .aim = KN_BY},
    {"cardinalSplineTo", read_cardinal_spline, .aim = KN_TO},
    {"catmullRomBy", read_catmull_rom, .aim = KN_BY},
    {"catmullRomTo", read_catmull_rom, .aim = KN_TO},
    {"rotateBy", read_rotate, .aim = KN_BY},
    {"rotateTo", read_rotate, .aim = KN_TO},
    {"scaleBy", read_scale, .aim = KN_BY},
    {"scaleTo", read_scale, .aim = KN_TO},
    {"skewBy", read_skew, .aim = KN_BY},
    {"skewTo", read_skew, .aim = KN_TO},
    {"fadeIn", read_timed, .timed = kn_action_fade_in},
    {"fadeOut", read_timed, .timed = kn_action_fade_out},
    {"fadeTo", .read = read_fade_to},
    {"tintBy", read_tint, .aim = KN_BY},
    {"tintTo", read_tint, .aim = KN_TO},
    {"blink", .read = read_blink},
    {"delay", read_timed, .timed = kn_action_delay},
    {"animate", .read = read_animate},
    {"keyframes", .read = kn_read_keyframes},
    {"sequence", .read = kn_read_sequence},
    {"spawn", .read = kn_read_spawn},
    {"repeat", .read = kn_read_repeat},
    {"repeatForever", .read = kn_read_repeat_forever},
    {"speed", .read = kn_read_speed},
    {"reverse", .read = kn_read_reverse},
    {"target", .read = kn_read_target},
    {"place", .read = read_place},
    {"show", read_plain, .plain = kn_action_show},
    {"hide", read_plain, .plain = kn_action_hide},
    {"toggleVisibility", read_plain, .plain = kn_action_toggle_visibility},
    {"removeSelf", read_plain, .plain = kn_action_remove_self},
    {"flipX", read_flip, .flip = kn_action_flip_x},
    {"flipY", read_flip, .flip = kn_action_flip_y},
    {"setFrame", .read = read_set_frame},
    {"emit", .read = read_emit},
    {"run", .read = kn_read_run},
    {"stop", read_stop, .tag_is_anothers = true},
    {"stopAll", read_on_node, .on_node = kn_action_stop_all},
    {"pause", read_on_node, .on_node = kn_action_pause},
    {"resume", read_on_node, .on_node = kn_action_resume},
    {"timeScale", .read = read_time_scale},
    {"pushScene", read_with_scene, .with_scene = kn_action_push_scene},
    {"replaceScene", read_with_scene, .with_scene = kn_action_replace_scene},
    {"popScene", read_plain, .plain = kn_action_pop_scene},
    {"end", read_plain, .plain = kn_action_end},
};

const kn_action_kind *kn_action_kind_named(const char *name)
{
    for (size_t i = 0; i < KN_COUNT(kinds); i++) {
        if (strcmp(kinds[i].name, name) == 0)
            return &kinds[i];
    }
    return NULL;
}

const char *kn_action_kind_name(size_t index)
{
    return index < KN_COUNT(kinds) ? kinds[index].name : NULL;
}
