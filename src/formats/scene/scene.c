/* kineo's own format. Reading a scene only asks for the files that it loads. Linking, once those
 * are there, reads the rest, and then each scene that it can lead to. */
#include "formats/scene/scene_reader.h"

#include "base/limits.h"
#include "base/path.h"
#include "roles/role_system.h"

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
        if (reference && !kn_grid_cuts(&reader->options->grid))
            reference->picture_name = kn_path_name(reference->name);
    }
}

static void refuse_loaded_scenes(kn_assets *assets, const kn_file *file)
{
    const kn_file **targets = kn_assets_link_of(assets, file)->targets;
    for (size_t i = 0; i < file->references.count; i++) {
        const kn_reference *reference = file->references.items[i];
        if (targets[i] && targets[i]->content == KN_SCENE) {
            kn_diags_add(&assets->diags, reference->place, KN_RULE_UNKNOWN_FORMAT,
                         "'%s' is a scene, and 'load' takes sheets and animations; use pushScene",
                         reference->name);
        }
    }
}

static void read_parts(kn_scene_reader *scene, kn_scene *out)
{
    kn_reader *reader = scene->reader;
    kn_fields fields = {reader, reader->document->root, .owner = "a scene"};
    kn_field(&fields, "$schema", KN_OPTIONAL);
    kn_field(&fields, "kineo", KN_REQUIRED);
    kn_field(&fields, "load", KN_OPTIONAL);
    out->place = kn_whole_file(reader->document->source);
    out->stage = kn_read_stage(reader, kn_field_of(&fields, "stage", KN_OPTIONAL, KN_DICT));
    kn_read_scene_animations(scene, kn_field_of(&fields, "animations", KN_OPTIONAL, KN_DICT));
    const kn_value *nodes = kn_field_of(&fields, "nodes", KN_OPTIONAL, KN_ARRAY);
    kn_read_nodes(scene, nodes, kn_field_of(&fields, "roles", KN_OPTIONAL, KN_ARRAY), out);
    kn_read_map(scene, kn_field_of(&fields, "map", KN_OPTIONAL, KN_DICT), out);
    kn_fields_close(&fields);
    if (scene->definitions.role_count)
        kn_scene_set_roles(
            out, kn_arena_copy(reader->arena, &scene->definitions, 1, sizeof scene->definitions));
}

/* A scene plays without a sheet or a frame, but with no other fault. */
static bool has_fatal_fault(const kn_diags *diags, size_t first, const kn_file *file)
{
    for (size_t i = first; i < diags->list.count; i++) {
        const kn_diag *diag = &diags->list.items[i];
        if (diag->drops_data && strcmp(diag->file, file->path) == 0 &&
            diag->rule != KN_RULE_UNKNOWN_FRAME && diag->rule != KN_RULE_FILE_MISSING)
            return true;
    }
    return false;
}

static const kn_scene *read_scene(kn_scene_job *job, const kn_file *file)
{
    kn_assets *assets = job->linker->assets;
    kn_scene *out = KN_NEW(&assets->arena, kn_scene);
    kn_map_put(&job->scenes_by_file, file->path, out);
    if (job->last_read)
        job->last_read->next_in_job = out;
    job->last_read = out;
    size_t earlier_reports = assets->diags.list.count;
    kn_reader reader = {&file->document, &assets->diags, &assets->arena,
                        .options = assets->options};
    kn_scene_reader scene = {&reader, file, .job = job};
    refuse_loaded_scenes(assets, file);
    if (is_known_version(file->document.root))
        read_parts(&scene, out);
    job->unplayable |= has_fatal_fault(&file->diags, 0, file) ||
                       has_fatal_fault(&assets->diags, earlier_reports, file);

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
    const kn_file *file = job->linker->follow(job->linker, link.from, &link.reference);
    if (!file || file->outcome != KN_FILE_READ)
        return NULL;
    if (file->content != KN_SCENE) {
        kn_diags_add(&job->linker->assets->diags, link.reference.place, KN_RULE_UNKNOWN_FORMAT,
                     "'%s' is not a scene; sheets and animations belong under 'load'",
                     link.reference.name);
        return NULL;
    }
    const kn_scene *known = kn_map_get(&job->scenes_by_file, file->path);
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
            kn_diags_add(&job->linker->assets->diags, link.reference.place, KN_RULE_OVER_LIMIT,
                         "the scenes lead to more than the limit of %d files", KN_MAX_SCENE_FILES);
            job->unplayable = true;
            return;
        }
    }
}

static void link_scenes(kn_linker *linker, const kn_file *file)
{
    kn_scene_job job = {.linker = linker};
    const kn_scene *scene = read_scene(&job, file);
    follow_links(&job);
    linker->assets->scene = job.unplayable ? NULL : scene;
    for (size_t i = 0; i < job.animations.list.count; i++)
        kn_animation_cache_add(&linker->assets->defined, job.animations.list.items[i]);

    KN_VECTOR_FREE(&job.links);
    kn_map_free(&job.scenes_by_file);
    kn_animation_cache_free(&job.animations);
}

const kn_format kn_format_scene = {
    .name = "kineo-scene",
    .content = KN_SCENE,
    .suffixes = KN_WORDS(".json", ".plist"),
    .syntaxes = KN_JSON | KN_PLIST,
    .words = KN_WORDS("kineo"),
    .key = "kineo",
    .recognise = recognise,
    .convincing = convincing,
    .read = read_file,
    .link = link_scenes,
    .relaxed_json = true,
};
