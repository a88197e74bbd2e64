#include "check/diff/version.h"

#include "base/names.h"
#include "base/path.h"

#include <string.h>

typedef struct {
    kn_version *version;
    const char *root; /* with its slash */
    kn_map files;     /* by path */
    uint32_t texture_count;
} gathering;

/* Each job has its own copy of a sheet that several load, and Aseprite's names may repeat. */
static const char *key_of(kn_arena *arena, const kn_frame *frame)
{
    return kn_arena_printf(arena, "%d %d %s\n%s", frame->whole.x, frame->whole.y,
                           frame->place.source->path, frame->name);
}

const kn_item *kn_version_frame(const kn_version *version, const kn_frame *frame)
{
    kn_arena scratch = {0};
    size_t position = 0;
    bool found = kn_map_get_index(&version->frame_positions, key_of(&scratch, frame), &position);
    kn_arena_free(&scratch);
    return found ? &version->frames.items[position] : NULL;
}

static kn_item item_in(const gathering *all, const kn_file *file)
{
    const char *below = kn_starts_with(file->path, all->root) ? file->path + strlen(all->root)
                                                              : kn_path_name(file->path);
    return (kn_item){
        .file = file, .path = below, .label = kn_path_without_suffix(&all->version->arena, below)};
}

static void add_frames(gathering *all, const kn_file *file, const kn_page *page)
{
    kn_version *version = all->version;
    kn_texture *texture = kn_arena_copy(&version->arena, &page->texture, 1, sizeof *texture);
    texture->id = all->texture_count++;
    kn_item item = item_in(all, file);
    item.texture = texture;
    for (size_t i = 0; i < page->frame_count; i++) {
        item.frame = file->frames.items[page->first_frame + i];
        kn_map_put_index(&version->frame_positions, key_of(&version->arena, item.frame),
                         version->frames.count);
        for (size_t name = 0; name <= item.frame->alias_count; name++) {
            item.name = name ? item.frame->aliases[name - 1] : item.frame->name;
            KN_PUSH(&version->frames, item);
        }
    }
}

static void add_job(gathering *all, const kn_assets *assets)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i];
        all->version->incomplete |= file->incomplete;
        if (kn_map_add(&all->files, file->path, file))
            continue;
        for (size_t page = 0; page < file->pages.count; page++)
            add_frames(all, file, file->pages.items[page]);
    }
    for (size_t i = 0; i < assets->defined.list.count; i++) {
        const kn_animation *animation = assets->defined.list.items[i];
        const kn_file *file = kn_map_get(&all->files, animation->place.source->path);
        if (!file || file->document.source != animation->place.source)
            continue;
        kn_item item = item_in(all, file);
        item.name = animation->name;
        item.animation = animation;
        KN_PUSH(&all->version->animations, item);
    }
}

static bool loses_a_file(const kn_diags *diags)
{
    for (size_t i = 0; i < diags->list.count; i++) {
        kn_rule rule = diags->list.items[i].rule;
        if (diags->list.items[i].loses &&
            (rule == KN_RULE_SYNTAX || rule == KN_RULE_UNKNOWN_FORMAT ||
             rule == KN_RULE_FILE_MISSING || rule == KN_RULE_OVER_LIMIT))
            return true;
    }
    return false;
}

void kn_version_load(kn_version *version, const kn_plan_request *request, kn_diags *diags)
{
    *version = (kn_version){0};
    kn_plan_make(&version->plan, request, diags);
    version->incomplete = loses_a_file(diags);
    const kn_roster *roster = &version->plan.roster;
    const char *root = roster->folders.count
                           ? roster->folders.items[0]
                           : kn_path_folder(&version->arena, roster->named.items[0]);
    gathering all = {version, .root = kn_path_join(&version->arena, root, "")};
    for (size_t i = 0; i < version->plan.jobs.count; i++) {
        kn_assets *assets = kn_job_open(&version->plan, version->plan.jobs.items[i]);
        KN_PUSH(&version->jobs, assets);
        add_job(&all, assets);
    }
    version->textures = kn_texture_cache_create(all.texture_count, KN_TEXTURE_BUDGET / 4);
    kn_map_free(&all.files);
}

void kn_version_free(kn_version *version)
{
    kn_texture_cache_destroy(version->textures);
    for (size_t i = 0; i < version->jobs.count; i++)
        kn_job_close(version->plan.jobs.items[i], version->jobs.items[i]);
    KN_VECTOR_FREE(&version->jobs);
    KN_VECTOR_FREE(&version->frames);
    KN_VECTOR_FREE(&version->animations);
    kn_map_free(&version->frame_positions);
    kn_arena_free(&version->arena);
    kn_plan_free(&version->plan);
}
