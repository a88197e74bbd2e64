/* A scene's `nodes`, then its `roles`. They are listed before they are read, so that an action can
 * name any. */
#include "formats/scene/scene_reader.h"

#include "base/limits.h"

_Static_assert(KN_MAX_DOCUMENT_DEPTH <= 2 * KN_MAX_NODE_DEPTH,
               "each node is two levels of its document, and only that limits the tree's depth");

typedef KN_VECTOR(kn_node_plan) plans;

/* False for a mere repetition of an earlier node, which is left out. */
static bool claim_name(kn_scene_reader *scene, const kn_value *node)
{
    const kn_value *name = kn_get(node, "name");
    size_t earlier = 0;
    if (!kn_string(name))
        return true;
    if (!kn_map_get_index(&scene->node_indices, kn_string(name), &earlier)) {
        kn_map_put_index(&scene->node_indices, kn_string(name), scene->nodes.count);
        return true;
    }
    if (kn_values_equal(scene->nodes.items[earlier], node))
        return false;
    kn_report(scene->reader, name, KN_RULE_DUPLICATE_KEY,
              "an earlier node is called '%s' too; rename one of them", kn_string(name));
    return true;
}

static void list_nodes(kn_scene_reader *scene, const kn_value *list, plans *listed)
{
    if (!kn_is(list, KN_ARRAY))
        return;
    KN_EACH (node, list) {
        if (!kn_expect(scene->reader, node, KN_DICT) || !claim_name(scene, node))
            continue;
        size_t index = listed->count;
        KN_PUSH(&scene->nodes, node);
        KN_PUSH(listed, (kn_node_plan){0});
        list_nodes(scene, kn_get(node, "children"), listed);
        listed->items[index].descendant_count = listed->count - index - 1;
    }
}

static const kn_value *optional(kn_fields *fields, const char *key)
{
    return kn_field(fields, key, KN_OPTIONAL);
}

static void read_pair(kn_fields *fields, const char *key, double *x, double *y)
{
    kn_point pair = kn_read_point(fields->reader, optional(fields, key), (kn_point){*x, *y});
    *x = pair.x;
    *y = pair.y;
}

static void read_placement(kn_fields *fields, kn_node *node)
{
    read_pair(fields, "position", &node->x, &node->y);
    read_pair(fields, "anchor", &node->anchor_x, &node->anchor_y);
    kn_point scale = kn_read_scale(fields->reader, optional(fields, "scale"));
    node->scale_x = scale.x;
    node->scale_y = scale.y;
    node->rotation = kn_read_number(fields->reader, optional(fields, "rotation"), 0);
    read_pair(fields, "skew", &node->skew_x, &node->skew_y);
}

static void read_appearance(kn_fields *fields, kn_node_plan *plan)
{
    kn_reader *reader = fields->reader;
    kn_node *node = &plan->start;
    node->opacity = kn_channel_of(kn_read_number(reader, optional(fields, "opacity"), UINT8_MAX));
    double color[3];
    kn_read_color(reader, optional(fields, "color"), color);
    for (size_t i = 0; i < KN_COUNT(color); i++)
        node->color[i] = kn_channel_of(color[i]);
    node->flip_x = kn_read_bool(reader, optional(fields, "flipX"), false);
    node->flip_y = kn_read_bool(reader, optional(fields, "flipY"), false);
    node->visible = kn_read_bool(reader, optional(fields, "visible"), true);
    plan->z = kn_read_whole(reader, optional(fields, "z"), INT32_MIN, INT32_MAX, 0);
    plan->additive = kn_read_either(reader, optional(fields, "blend"), "normal", "add");
    plan->cascade = kn_read_bool(reader, optional(fields, "cascade"), false);
}

static void read_actions(kn_scene_reader *scene, const kn_value *list, kn_node_plan *plan)
{
    if (!list)
        return;
    const kn_action **actions =
        KN_NEW_ARRAY(scene->reader->arena, const kn_action *, kn_count(list));
    KN_EACH (item, list) {
        const kn_action *action = kn_read_action(scene, item);
        if (action)
            actions[plan->action_count++] = action;
        else
            scene->job->unplayable = true;
    }
    plan->actions = actions;
}

static void read_node(kn_scene_reader *scene, const kn_value *dict, kn_node_plan *plan,
                      kn_role_plan *role)
{
    kn_fields fields = {scene->reader, dict, .owner = role ? "a role" : "a node"};
    plan->start = kn_node_named(kn_string(kn_field_of(&fields, "name", KN_REQUIRED, KN_STRING)));
    kn_node_show(&plan->start, kn_frame_named(scene, optional(&fields, "frame")), NULL);
    read_placement(&fields, &plan->start);
    read_appearance(&fields, plan);
    kn_field_of(&fields, "children", KN_OPTIONAL, KN_ARRAY);
    read_actions(scene, kn_field_of(&fields, "actions", KN_OPTIONAL, KN_ARRAY), plan);
    if (role)
        kn_read_role(scene, &fields, role);
    kn_fields_close(&fields);
}

/* The roles are the roots from `first` on. */
static kn_role_plan *list_roles(kn_scene_reader *scene, const plans *listed, size_t first)
{
    kn_arena *arena = scene->reader->arena;
    kn_role_plan *roles = KN_NEW_ARRAY(arena, kn_role_plan, listed->count - first);
    size_t count = 0;
    for (size_t i = first; i < listed->count; i += 1 + listed->items[i].descendant_count) {
        const char *name = kn_string(kn_get(scene->nodes.items[i], "name"));
        roles[count++] = (kn_role_plan){name ? name : "", .node = i};
    }
    kn_definitions_set_roles(arena, &scene->definitions, roles, count);
    return roles;
}

void kn_read_nodes(kn_scene_reader *scene, const kn_value *nodes, const kn_value *roles,
                   kn_scene *out)
{
    kn_arena *arena = scene->reader->arena;
    plans listed = {0};
    list_nodes(scene, nodes, &listed);
    size_t first_role = listed.count;
    list_nodes(scene, roles, &listed);
    kn_role_plan *role = list_roles(scene, &listed, first_role);
    const kn_role_plan *end = role + scene->definitions.role_count;
    for (size_t i = 0; i < listed.count; i++) {
        bool is_role = role < end && role->node == i;
        read_node(scene, scene->nodes.items[i], &listed.items[i], is_role ? role++ : NULL);
    }
    kn_scene_set_nodes(arena, out, listed.items, listed.count);
    KN_VECTOR_FREE(&listed);
}
