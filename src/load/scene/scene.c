/* kineo's own format. Reading a scene only asks for the files that it loads. Linking, once those
 * are there, reads the rest, and then each scene that it can lead to. */
#include "load/scene/scene_reader.h"

#include "base/limits.h"
#include "base/path.h"
#include "roles/troupe.h"

static bool recognise(const kn_value *root)
{
    return kn_get(root, "kineo") != NULL;
}

/* A key of that name may well hold settings for kineo in another program's file. */
static bool convincing(const kn_value *root)
{
    return !kn_is_container(kn_get(root, "kineo"));
}

static bool is_known_version(const kn_value *root)
{
    return kn_number_or(kn_get(root, "kineo"), 0) == 1;
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    if (!is_known_version(root)) {
        kn_report(reader, kn_get(root, "kineo"), KN_RULE_UNKNOWN_FORMAT,
                  "'kineo' must be 1, the only version of scenes that this kineo reads");
        return;
    }
    const kn_value *load = kn_optional(reader, root, "load", KN_ARRAY);
    if (!load && kn_get(root, "load") && !kn_is(kn_get(root, "load"), KN_NULL))
        reader->file->incomplete = true;
    KN_EACH (name, load) {
        kn_reference *reference = kn_refer(reader, name, KN_LOADS);
        if (reference && !reader->options->grid.width)
            reference->picture_name = kn_path_name(reference->name);
    }
}

static void refuse_loaded_scenes(kn_file *file)
{
    for (size_t i = 0; i < file->references.count; i++) {
        const kn_reference *reference = file->references.items[i];
        if (reference->file && kn_file_holds(reference->file, KN_SCENE)) {
            kn_diags_add(&file->diags, reference->place, KN_RULE_UNKNOWN_FORMAT,
                         "'%s' is a scene, and 'load' takes sheets and animations; use pushScene",
                         reference->name);
        }
    }
}

static void read_parts(kn_scene_reader *scene, kn_scene *out)
{
    kn_reader *reader = scene->reader;
    kn_fields fields = {reader, reader->file->document.root, .owner = "a scene"};
    kn_field(&fields, "$schema", KN_OPTIONAL);
    kn_field(&fields, "kineo", KN_REQUIRED);
    kn_field(&fields, "load", KN_OPTIONAL);
    out->place = kn_whole_file(reader->file->document.source);
    out->stage = kn_read_stage(reader, kn_field_of(&fields, "stage", KN_OPTIONAL, KN_DICT));
    kn_read_scene_animations(scene, kn_field_of(&fields, "animations", KN_OPTIONAL, KN_DICT));
    const kn_value *nodes = kn_field_of(&fields, "nodes", KN_OPTIONAL, KN_ARRAY);
    kn_read_nodes(scene, nodes, kn_field_of(&fields, "roles", KN_OPTIONAL, KN_ARRAY), out);
    kn_read_map(scene, kn_field_of(&fields, "map", KN_OPTIONAL, KN_DICT), out);
    kn_fields_close(&fields);
    if (scene->cast.role_count)
        kn_scene_set_cast(out, kn_arena_copy(reader->arena, &scene->cast, 1, sizeof scene->cast));
}

/* A scene plays without a sheet or a frame, but with no other fault. */
static bool has_fatal_fault(const kn_file *file)
{
    for (size_t i = 0; i < file->diags.list.count; i++) {
        const kn_diag *diag = &file->diags.list.items[i];
        if (diag->loses && diag->rule != KN_RULE_UNKNOWN_FRAME &&
            diag->rule != KN_RULE_FILE_MISSING)
            return true;
    }
    return false;
}

static const kn_scene *read_scene(kn_scene_job *job, kn_file *file)
{
    kn_scene *out = KN_NEW(&file->arena, kn_scene);
    kn_map_put(&job->scenes_by_file, file->id.text, out);
    if (job->last_read)
        job->last_read->next_in_job = out;
    job->last_read = out;
    kn_reader reader = {file, &file->arena, job->loader->options, .catalog = job->loader->catalog};
    kn_scene_reader scene = {&reader, .job = job};
    refuse_loaded_scenes(file);
    if (is_known_version(file->document.root))
        read_parts(&scene, out);
    job->unplayable |= has_fatal_fault(file);

    KN_VECTOR_FREE(&reader.steps);
    kn_map_free(&scene.animations);
    kn_map_free(&scene.faulty_animations);
    kn_map_free(&scene.animates);
    KN_VECTOR_FREE(&scene.nodes);
    kn_map_free(&scene.node_indices);
    return out;
}

static const kn_scene *follow(kn_scene_job *job, kn_scene_link link)
{
    kn_file *file = kn_loader_follow(job->loader, link.from, &link.reference);
    if (!file || file->outcome != KN_FILE_READ)
        return NULL;
    if (!kn_file_holds(file, KN_SCENE)) {
        kn_diags_add(&link.from->diags, link.reference.place, KN_RULE_UNKNOWN_FORMAT,
                     "'%s' is not a scene; sheets and animations belong under 'load'",
                     link.reference.name);
        return NULL;
    }
    const kn_scene *known = kn_map_get(&job->scenes_by_file, file->id.text);
    return known ? known : read_scene(job, file);
}

/* Following one link may add more. */
static void follow_links(kn_scene_job *job)
{
    for (size_t i = 0; i < job->links.count; i++) {
        kn_scene_link link = job->links.items[i];
        const kn_scene *scene = follow(job, link);
        if (scene)
            *link.scene = *scene;
        else
            job->unplayable = true;
        if (job->scenes_by_file.count > KN_MAX_SCENE_FILES) {
            kn_diags_add(&link.from->diags, link.reference.place, KN_RULE_OVER_LIMIT,
                         "the scenes lead to more than the limit of %d files", KN_MAX_SCENE_FILES);
            job->unplayable = true;
            return;
        }
    }
}

static void link_scenes(kn_loader *loader, kn_file *file)
{
    kn_scene_job job = {.loader = loader};
    const kn_scene *scene = read_scene(&job, file);
    follow_links(&job);
    loader->assets->scene = job.unplayable ? NULL : scene;
    for (size_t i = 0; i < job.animations.list.count; i++)
        kn_animation_cache_add(&loader->assets->defined, job.animations.list.items[i]);

    KN_VECTOR_FREE(&job.links);
    kn_map_free(&job.scenes_by_file);
    kn_animation_cache_free(&job.animations);
}

const kn_format kn_format_scene = {
    .name = "kineo-scene",
    .content = KN_SCENE,
    .syntaxes = KN_JSON | KN_PLIST,
    .recognise = recognise,
    .convincing = convincing,
    .read = read_file,
    .link = link_scenes,
    .relaxed_json = true,
};
