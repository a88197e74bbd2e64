#include "diff/version.h"

#include "base/names.h"
#include "base/path.h"

#include <string.h>

typedef struct {
    kn_version *version;
    kn_map files;      /* by path */
    kn_map animations; /* by key, since several scenes may load one file */
} gathering;

/* Aseprite's names may repeat. */
static const char *key_of(kn_arena *arena, const kn_frame *frame)
{
    return kn_arena_printf(arena, "%d %d %s\n%s", frame->whole.x, frame->whole.y,
                           frame->place.source->path, frame->name);
}

/* Godot scenes that hold one scene each have its frames, under the same keys. */
static const char *address_of(kn_arena *arena, const kn_frame *frame)
{
    return kn_arena_printf(arena, "%p", (const void *)frame);
}

const kn_item *kn_version_frame(const kn_version *version, const kn_frame *frame)
{
    kn_arena scratch = {0};
    size_t position = 0;
    const kn_map *positions = &version->frame_positions;
    bool found = kn_map_get_index(positions, address_of(&scratch, frame), &position) ||
                 kn_map_get_index(positions, key_of(&scratch, frame), &position);
    kn_arena_free(&scratch);
    return found ? &version->frames.items[position] : NULL;
}

static kn_item item_in(const gathering *all, const kn_file *file)
{
    const char *root = all->version->root;
    const kn_strings *folders = &all->version->plan.inputs.folders;
    const char *below =
        kn_starts_with(file->path, root) ? file->path + strlen(root) : kn_path_name(file->path);
    /* A folder without sheets is itself the sheet of its pictures. */
    if (folders->count && strcmp(file->path, folders->items[0]) == 0)
        below = ".";
    return (kn_item){
        .file = file, .path = below, .label = kn_path_without_suffix(&all->version->arena, below)};
}

static void add_frames(gathering *all, const kn_file *file, const kn_page *page)
{
    kn_version *version = all->version;
    kn_item item = item_in(all, file);
    item.page = version->textures.count;
    KN_PUSH(&version->textures, &page->texture);
    for (size_t i = 0; i < page->frame_count; i++) {
        item.frame = file->frames.items[page->first_frame + i];
        kn_map_put_index(&version->frame_positions, key_of(&version->arena, item.frame),
                         version->frames.count);
        kn_map_put_index(&version->frame_positions, address_of(&version->arena, item.frame),
                         version->frames.count);
        for (size_t name = 0; name <= item.frame->alias_count; name++) {
            item.name = kn_frame_name_at(item.frame, name);
            KN_PUSH(&version->frames, item);
        }
    }
}

static void add_job(gathering *all, const kn_assets *assets)
{
    kn_map linked = {0};
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i]->file;
        kn_map_put(&linked, file->path, file);
        all->version->incomplete |= file->incomplete;
        if (kn_map_add(&all->files, file->path, file))
            continue;
        for (size_t page = 0; page < file->pages.count; page++)
            add_frames(all, file, file->pages.items[page]);
    }
    for (size_t i = 0; i < assets->defined.list.count; i++) {
        const kn_animation *animation = assets->defined.list.items[i];
        const kn_file *file = kn_map_get(&linked, animation->place.source->path);
        /* A Godot scene makes its own those of the scenes and libraries that it holds. */
        file = file ? file : kn_assets_file(assets);
        const char *key =
            kn_arena_printf(&all->version->arena, "%s\n%s", file->path, animation->name);
        if (kn_map_add(&all->animations, key, key))
            continue;
        kn_item item = item_in(all, file);
        item.name = animation->name;
        item.animation = animation;
        KN_PUSH(&all->version->animations, item);
    }
    kn_map_free(&linked);
}

static bool loses_a_file(const kn_diags *diags)
{
    for (size_t i = 0; i < diags->list.count; i++) {
        kn_rule rule = diags->list.items[i].rule;
        if (diags->list.items[i].drops_data &&
            (rule == KN_RULE_SYNTAX || rule == KN_RULE_UNKNOWN_FORMAT ||
             rule == KN_RULE_FILE_MISSING || rule == KN_RULE_OVER_LIMIT))
            return true;
    }
    return false;
}

void kn_version_load(kn_version *version, const kn_plan_request *request, kn_diags *diags)
{
    *version = (kn_version){0};
    kn_job_plan_make(&version->plan, request, diags);
    version->incomplete = loses_a_file(diags);
    const kn_strings *folders = &version->plan.inputs.folders;
    const kn_project *project = version->plan.project;
    /* A plain picture is not among the project's named files. */
    const kn_strings *files = kn_named_files(project->folders);
    const char *named = files->count ? files->items[0] : request->inputs.paths[0];
    const char *root = folders->count ? folders->items[0] : kn_path_folder(&version->arena, named);
    version->root = kn_path_join(&version->arena, root, "");
    gathering all = {.version = version};
    for (size_t i = 0; i < version->plan.jobs.count; i++) {
        kn_assets *assets = kn_job_open(&version->plan, version->plan.jobs.items[i]);
        KN_PUSH(&version->jobs, assets);
        add_job(&all, assets);
    }
    kn_map_free(&all.animations);
    kn_map_free(&all.files);
}

void kn_version_free(kn_version *version)
{
    KN_VECTOR_FREE(&version->textures);
    for (size_t i = 0; i < version->jobs.count; i++)
        kn_assets_release(version->jobs.items[i]);
    KN_VECTOR_FREE(&version->jobs);
    KN_VECTOR_FREE(&version->frames);
    KN_VECTOR_FREE(&version->animations);
    kn_map_free(&version->frame_positions);
    kn_arena_free(&version->arena);
    kn_job_plan_free(&version->plan);
}
