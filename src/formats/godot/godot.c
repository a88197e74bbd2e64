/* Godot 3 and 4: a SpriteFrames, or a scene with 2D sprites, in their text form. */
#include "formats/godot/godot.h"

#include "base/names.h"
#include "base/path.h"

typedef KN_VECTOR(const kn_godot_node *) owners;

/* Notes the node of each of the file's animations. KN_MAX_NODE_DEPTH bounds the recursion. */
static void list_animations(kn_godot *it, kn_godot_node *node, owners *nodes)
{
    if (!node->is_foreign && node->saved && node->saved->frames)
        kn_godot_list_flipbooks(it, node->saved->frames);
    if (!node->is_foreign && kn_godot_is(node->type, "AnimationPlayer"))
        kn_godot_read_player(it, node);
    while (nodes->count < it->reader->file->drafts.count)
        KN_PUSH(nodes, node);
    for (size_t i = 0; i < node->children.count; i++)
        list_animations(it, node->children.items[i], nodes);
}

static void tell_namesakes_apart(kn_godot *it, const owners *nodes)
{
    kn_draft *drafts = it->reader->file->drafts.items;
    kn_map first = {0};
    kn_map shared = {0};
    for (size_t i = 0; i < nodes->count; i++) {
        const kn_godot_node *other = kn_map_add(&first, drafts[i].animation.name, nodes->items[i]);
        if (other && other != nodes->items[i])
            kn_map_put(&shared, drafts[i].animation.name, other);
    }
    for (size_t i = 0; i < nodes->count; i++) {
        kn_animation *animation = &drafts[i].animation;
        if (kn_map_get(&shared, animation->name)) {
            animation->name = kn_arena_printf(
                it->reader->arena, "%s/%s", kn_godot_path_of(it, nodes->items[i]), animation->name);
        }
    }
    kn_map_free(&first);
    kn_map_free(&shared);
}

static void read_scene(kn_godot *it, kn_godot_file *file)
{
    kn_reader *reader = it->reader;
    reader->file->format_name = "godot-scene";
    kn_godot_build_tree(it, file);
    if (reader->over_limit)
        return;
    kn_godot_read_sprites(it);
    if (it->shown.count) {
        owners nodes = {0};
        list_animations(it, it->root, &nodes);
        tell_namesakes_apart(it, &nodes);
        KN_VECTOR_FREE(&nodes);
    } else if (!kn_diags_drop_data(reader->diags)) {
        kn_refuse(reader, NULL, "this Godot scene has no 2D sprites, so it shows no frames");
    }
}

static void read_resource(kn_godot *it, kn_godot_file *file, const char *type)
{
    kn_reader *reader = it->reader;
    if (kn_godot_is(type, "Animation") || kn_godot_is(type, "AnimationLibrary")) {
        kn_refuse(reader, NULL,
                  "this is a Godot %s, which has no sprites; open the scene that plays it", type);
    } else if (!kn_godot_is(type, "SpriteFrames")) {
        kn_refuse(reader, NULL, "this is a Godot %s; kineo opens scenes and SpriteFrames",
                  type ? type : "resource");
    } else if (!file->own) {
        kn_report(reader, NULL, KN_RULE_SYNTAX, "the file is cut short: it has no [resource]");
    } else {
        kn_godot_list_flipbooks(it, &(kn_godot_resource){file, file->own, .type = type});
    }
}

static void free_all(kn_godot *it)
{
    for (size_t i = 0; i < it->files.count; i++) {
        kn_map_free(&it->files.items[i]->externals);
        kn_map_free(&it->files.items[i]->internals);
    }
    for (size_t i = 0; i < it->nodes.count; i++)
        KN_VECTOR_FREE(&it->nodes.items[i]->children);
    KN_VECTOR_FREE(&it->files);
    KN_VECTOR_FREE(&it->nodes);
    KN_VECTOR_FREE(&it->shown);
    kn_map_free(&it->known);
    kn_arena_free(&it->arena);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    kn_file *own = reader->file;
    own->defines_animations = true;
    own->may_be_sheet = false;
    kn_godot it = {.reader = reader};
    if (!kn_find_folder_with(reader, "project.godot", &it.project))
        it.project.below = kn_path_name(own->path);
    const kn_value *first = kn_first(root);
    kn_godot_file *file = kn_godot_file_of(&it, reader->document, it.project.below);
    if (!file) {
        own->interests_walk &= !first || !kn_starts_with(kn_key(first), "gd_");
        own->foreign_kind = own->interests_walk ? NULL : "Godot 2 or newer-format file";
        own->outcome = own->interests_walk ? KN_FILE_BROKEN : KN_FILE_FOREIGN;
    } else if (kn_godot_is(kn_key(first), "gd_scene")) {
        read_scene(&it, file);
    } else {
        read_resource(&it, file, kn_string(kn_godot_heading(first, "type")));
    }
    free_all(&it);
}

static bool probe_binary(const kn_probe *file)
{
    const char *start = (const char *)file->start.data;
    return start && (kn_starts_with(start, "RSRC") || kn_starts_with(start, "RSCC"));
}

static bool probe(const kn_probe *file)
{
    const char *start = (const char *)file->start.data;
    if (!start || probe_binary(file))
        return false;
    bool has_heading = kn_starts_with(start, "[gd_scene") || kn_starts_with(start, "[gd_resource");
    return kn_ends_with_one_of(file->request.path, KN_WORDS(".tscn", ".tres")) ||
           (has_heading && !file->request.found_by_walk);
}

static void refuse_binary(kn_reader *reader, const kn_value *root)
{
    (void)root;
    kn_refuse(reader, "binary Godot resource",
              "this is a binary Godot resource; save it as .tres or .tscn");
}

const kn_format kn_format_godot = {
    .name = "godot-sprite-frames",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".tscn", ".tres"),
    .probe = probe,
    .parse = kn_parse_godot_text,
    .words = KN_WORDS("type=\"Sprite", "type=\"AnimatedSprite", "instance="),
    .read = read_file,
    .names_are_its_own = true,
    .is_cut_in_editor = true,
    .names_are_made_up = true,
};

const kn_format kn_format_godot_binary = {
    .name = "godot-binary",
    .suffixes = KN_WORDS(".scn", ".res", ".anim"),
    .probe = probe_binary,
    .read = refuse_binary,
};
