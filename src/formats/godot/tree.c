/* A scene's tree of nodes, with those that its instances bring. */
#include "formats/godot/godot.h"

#include "base/names.h"
#include "base/path.h"

#include <math.h>

typedef struct {
    kn_godot *godot;
    size_t sections;
    size_t nesting;
} builder;

static kn_godot_kind kind_of(const char *type)
{
    if (kn_godot_is(type, "Sprite") || kn_godot_is(type, "Sprite2D"))
        return KN_GODOT_SPRITE;
    if (kn_godot_is(type, "AnimatedSprite") || kn_godot_is(type, "AnimatedSprite2D"))
        return KN_GODOT_ANIMATED_SPRITE;
    bool is_group = kn_ends_with_any_case(type, "2D") || kn_godot_is(type, "YSort") ||
                    kn_godot_is(type, "TileMap") || kn_godot_is(type, "TileMapLayer");
    return is_group ? KN_GODOT_GROUP : KN_GODOT_OTHER;
}

kn_godot_value kn_godot_get(const kn_godot_node *node, const char *key)
{
    kn_godot_value found = {0};
    for (const struct kn_godot_layer *layer = node->layers; layer && !found.value;
         layer = layer->under)
        found = (kn_godot_value){layer->section.file, kn_get(layer->section.value, key)};
    return found;
}

static kn_godot_node *step_to(kn_godot *it, kn_godot_node *from, const char *name)
{
    if (!*name || kn_godot_is(name, "."))
        return from;
    if (kn_godot_is(name, ".."))
        return from->parent;
    if (*name != '%')
        return kn_godot_recall(it, "child", from, name);
    kn_godot_node *unique = kn_godot_recall(it, "unique", from, name + 1);
    return unique ? unique : kn_godot_recall(it, "unique", from->owner, name + 1);
}

kn_godot_node *kn_godot_find(kn_godot *it, kn_godot_node *from, const char *path, bool *is_certain)
{
    kn_text name = {0};
    *is_certain = *path != '/';
    from = *is_certain ? from : NULL;
    for (size_t length = 0; from && *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        kn_text_truncate(&name, 0);
        kn_text_append(&name, path, length);
        *is_certain = !from->is_opaque && !kn_godot_is(name.bytes, "..");
        from = step_to(it, from, name.bytes);
    }
    kn_text_free(&name);
    return from;
}

const char *kn_godot_path_of(kn_godot *it, const kn_godot_node *node)
{
    const char *path = kn_godot_recall(it, "path", node, "");
    if (path)
        return path;
    path = node->parent ? kn_arena_printf(it->reader->arena, "%s/%.255s",
                                          kn_godot_path_of(it, node->parent), node->name)
                        : kn_arena_printf(it->reader->arena, "%.255s", node->name);
    kn_godot_remember(it, "path", node, "", path);
    return path;
}

KN_PRINTF(3, 4) static void give_up(builder *build, kn_godot_value at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    kn_diags_vadd(at.file->reader.diags, kn_godot_place(at), KN_RULE_OVER_LIMIT, format, arguments);
    va_end(arguments);
    build->godot->reader->over_limit = true;
}

static kn_godot_node *add_node(kn_godot *it, const char *name)
{
    kn_godot_node *node = KN_NEW(&it->arena, kn_godot_node);
    *node = (kn_godot_node){name, .type = ""};
    KN_PUSH(&it->nodes, node);
    return node;
}

/* Two children of one name would be one in a trace, so the second gets a number, as in Godot. */
static kn_godot_node *add_child(kn_godot *it, kn_godot_node *parent, const char *name,
                                const kn_value *section)
{
    while (kn_godot_recall(it, "child", parent, name))
        name = kn_arena_printf(&it->arena, "%s@%zu", name, it->nodes.count);
    kn_godot_node *node = add_node(it, name);
    node->parent = parent;
    node->depth = parent->depth + 1;
    node->path_length = parent->path_length + strlen(name) + 1;
    it->work += node->path_length / KN_GODOT_BYTES_IN_A_UNIT;
    kn_godot_remember(it, "child", parent, name, node);

    size_t count = parent->children.count;
    double index = kn_number_or(kn_godot_heading(section, "index"), -1);
    size_t place = index < 0 ? count : (size_t)fmin(index, (double)count);
    KN_PUSH(&parent->children, node);
    kn_godot_node **children = parent->children.items;
    memmove((void *)(children + place + 1), (void *)(children + place),
            (count - place) * sizeof *children);
    children[place] = node;
    return node;
}

static void read_scene(builder *build, kn_godot_file *scene, kn_godot_node *root);

static void instantiate(builder *build, kn_godot_value instance, kn_godot_node *node)
{
    const kn_godot_resource *scene = kn_godot_follow_to(build->godot, instance, "PackedScene");
    if (!scene || scene->section) {
        node->is_opaque = true;
    } else if (scene->file->is_open) {
        give_up(build, instance, "'%s' holds itself through this instance; remove it",
                scene->file->name);
    } else if (build->nesting == KN_MAX_GODOT_NESTING) {
        give_up(build, instance, "scenes lie in each other deeper than the limit of %d",
                KN_MAX_GODOT_NESTING);
    } else {
        read_scene(build, scene->file, node);
    }
}

/* NULL where an instance has not brought the node or its parent. */
static kn_godot_node *node_of_section(builder *build, kn_godot_value section, kn_godot_node *root)
{
    kn_godot *it = build->godot;
    kn_reader *reader = &section.file->reader;
    const kn_value *heading = kn_get(section.value, KN_GODOT_HEADING);
    const char *name = kn_string(kn_get(heading, "name"));
    const char *path = kn_string(kn_optional(reader, heading, "parent", KN_STRING));
    if (!name) {
        kn_report(reader, section.value, KN_RULE_MISSING_KEY, "this node has no 'name'; add one");
        return NULL;
    }
    if (!path) {
        root->name = root->parent ? root->name : name;
        return root;
    }
    kn_godot_node *parent = kn_godot_find(it, root, path, &(bool){false});
    if (!parent)
        return NULL;
    if (!kn_get(heading, "type") && !kn_get(heading, "instance") &&
        !kn_get(heading, "instance_placeholder"))
        return kn_godot_recall(it, "child", parent, name);
    if (parent->depth + 1 == KN_MAX_NODE_DEPTH) {
        give_up(build, section, "nodes lie in each other deeper than the limit of %d",
                KN_MAX_NODE_DEPTH);
        return NULL;
    }
    kn_godot_node *node = add_child(it, parent, name, section.value);
    node->owner = root;
    node->is_foreign = root != it->root;
    return node;
}

static void read_node(builder *build, kn_godot_value section, kn_godot_node *root)
{
    kn_godot *it = build->godot;
    kn_godot_node *node = node_of_section(build, section, root);
    if (!node)
        return;
    const char *name = node->name;
    const char *type = kn_string(kn_godot_heading(section.value, "type"));
    const kn_value *instance = kn_godot_heading(section.value, "instance");
    if (instance) {
        instantiate(build, (kn_godot_value){section.file, instance}, node);
    } else if (type) {
        node->type = type;
        node->kind = kind_of(type);
    }
    node->name = name;
    node->is_opaque |= kn_godot_heading(section.value, "instance_placeholder") != NULL;
    struct kn_godot_layer layer = {section, node->layers};
    node->layers = kn_arena_copy(&it->arena, &layer, 1, sizeof layer);
    if (kn_bool_or(kn_get(section.value, "unique_name_in_owner"), false))
        kn_godot_remember(it, "unique", node->owner, name, node);
}

static void read_scene(builder *build, kn_godot_file *scene, kn_godot_node *root)
{
    kn_reader *reader = build->godot->reader;
    scene->is_open = true;
    build->nesting++;
    const kn_value *section = kn_first(scene->reader.document->root);
    for (; section && kn_godot_spend(build->godot, 1, (kn_godot_value){scene, section});
         section = kn_next(section)) {
        if (!kn_godot_is(kn_key(section), "node"))
            continue;
        if (++build->sections > KN_MAX_GODOT_NODES) {
            give_up(build, (kn_godot_value){build->godot->files.items[0], NULL},
                    "with its instances, '%s' has more than the limit of %d nodes",
                    kn_path_name(reader->file->path), KN_MAX_GODOT_NODES);
        } else if (kn_godot_spend_on(build->godot, scene, section)) {
            read_node(build, (kn_godot_value){scene, section}, root);
        }
    }
    build->nesting--;
    scene->is_open = false;
}

void kn_godot_build_tree(kn_godot *it, kn_godot_file *scene)
{
    it->root = add_node(it, "Root");
    struct kn_godot_layer no_values = {.section.file = scene};
    it->root->layers = kn_arena_copy(&it->arena, &no_values, 1, sizeof no_values);
    read_scene(&(builder){.godot = it}, scene, it->root);
}
