#include "load/plan.h"

#include "base/path.h"
#include "base/threads.h"
#include "load/catalog.h"
#include "load/walk.h"

#include <stdatomic.h>
#include <string.h>

/* Jobs stay loaded up to this much memory. The rest are loaded again when their turn comes, so
 * memory does not grow with a folder. */
enum { MOST_BYTES_KEPT = 4 << 20 };

typedef struct {
    kn_file_id id;
    const char *path;
    bool is_sheet;       /* or broken, and perhaps one */
    bool starts_a_sheet; /* it is sound, and no later part of a multipack */
} member;

/* What loading an input showed. */
typedef struct {
    kn_job *job;
    kn_glance glance;
    bool loaded;
    kn_outcome outcome;
    bool absorbed; /* into the job of another input */
    kn_arena arena;
    member *members; /* its files; the first is the input itself */
    size_t member_count;
    kn_file_id *texture_ids;
    size_t texture_count;
    kn_diags diags;
} survey;

typedef struct {
    kn_plan *plan;
    const kn_plan_request *request;
    KN_VECTOR(survey) inputs;
    kn_map positions; /* of the inputs, by file id */
    atomic_size_t bytes_kept;
} planner;

static kn_job *new_job(kn_plan *plan, kn_file_request request, const char *label)
{
    kn_job *job = KN_NEW(&plan->arena, kn_job);
    *job = (kn_job){.request = request, .label = label};
    kn_file_identify(request.path, &job->id);
    KN_PUSH(&plan->owned, job);
    return job;
}

static const char *label_of(kn_arena *arena, const char *path)
{
    size_t picture_suffix = kn_picture_suffix_length(path);
    if (picture_suffix)
        return kn_arena_substring(arena, path, strlen(path) - picture_suffix);
    return kn_path_without_suffix(arena, path);
}

static void add_input(planner *making, kn_file_request request, const char *below)
{
    kn_job *job = new_job(making->plan, request, label_of(&making->plan->arena, below));
    size_t position = 0;
    if (*job->id.text && kn_map_get_index(&making->positions, job->id.text, &position)) {
        /* Named as well as found, it must not be skipped in silence. */
        making->inputs.items[position].job->request.found_by_walk &= request.found_by_walk;
        return;
    }
    kn_map_put_index(&making->positions, job->id.text, making->inputs.count);
    KN_PUSH(&making->inputs, (survey){.job = job});
}

static void add_path(planner *making, const char *path, kn_diags *diags)
{
    kn_plan *plan = making->plan;
    if (kn_file_identify(path, NULL) != KN_FOLDER || !*path || kn_is_picture_folder(path)) {
        KN_PUSH(&plan->named, path);
        const char *name = kn_path_name(kn_path_tidied(&plan->arena, path));
        add_input(making, (kn_file_request){.path = path}, name);
        return;
    }
    const char *folder = strcmp(path, ".") == 0 || strcmp(path, "./") == 0 ? "" : path;
    size_t prefix = strlen(kn_path_join(&plan->arena, folder, ""));
    kn_strings found = {0};
    kn_walk(&plan->arena, folder, &found, diags);
    for (size_t i = 0; i < found.count; i++) {
        kn_file_request request = {.path = found.items[i], .found_by_walk = true};
        add_input(making, request, found.items[i] + prefix);
    }
    KN_VECTOR_FREE(&found);
}

static void note_members(survey *input, const kn_assets *assets)
{
    input->member_count = assets->files.count;
    input->members = KN_NEW_ARRAY(&input->arena, member, assets->files.count);
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i];
        bool sound_sheet = file->outcome == KN_FILE_READ && kn_file_holds(file, KN_SHEET);
        input->members[i] = (member){
            .id = file->id,
            .path = kn_arena_string(&input->arena, file->path),
            .is_sheet = sound_sheet || file->outcome == KN_FILE_BROKEN,
            .starts_a_sheet = sound_sheet && file->first_part == file,
        };
    }
}

static void note_textures(survey *input, const kn_assets *assets)
{
    input->texture_ids = KN_NEW_ARRAY(&input->arena, kn_file_id, assets->textures.count);
    for (size_t i = 0; i < assets->textures.count; i++) {
        const char *path = assets->textures.items[i]->path;
        if (path)
            kn_file_identify(path, &input->texture_ids[input->texture_count++]);
    }
}

static bool has_room_for(planner *making, const kn_assets *assets)
{
    size_t bytes = assets->arena.total;
    for (size_t i = 0; i < assets->files.count; i++)
        bytes +=
            assets->files.items[i]->arena.total + assets->files.items[i]->document.source->size;
    return making->inputs.count == 1 ||
           atomic_fetch_add(&making->bytes_kept, bytes) + bytes <= MOST_BYTES_KEPT;
}

static void load_input(planner *making, survey *input)
{
    kn_assets *assets = kn_assets_load(input->job->request, making->plan->catalog, &input->diags);
    input->loaded = true;
    input->outcome = kn_assets_file(assets)->outcome;
    note_members(input, assets);
    if (!making->request->faults_only) {
        note_textures(input, assets);
        if (input->outcome == KN_FILE_READ && has_room_for(making, assets))
            input->job->kept = assets;
    }
    if (!input->job->kept)
        kn_assets_destroy(assets);
}

static void load_if_it_refers(void *context, size_t index)
{
    planner *making = context;
    survey *input = &making->inputs.items[index];
    const kn_file_request *request = &input->job->request;
    input->glance = making->inputs.count > 1 || request->found_by_walk ? kn_glance_at(request->path)
                                                                       : KN_GLANCE_REFERS;
    if (input->glance == KN_GLANCE_REFERS)
        load_input(making, input);
}

static void load_if_left(void *context, size_t index)
{
    planner *making = context;
    survey *input = &making->inputs.items[index];
    bool skipped = input->glance == KN_GLANCE_FOREIGN && input->job->request.found_by_walk;
    if (!input->loaded && !input->absorbed && !skipped)
        load_input(making, input);
}

static survey *input_with_id(const planner *making, const kn_file_id *id)
{
    size_t position = 0;
    bool found = *id->text && kn_map_get_index(&making->positions, id->text, &position);
    return found ? &making->inputs.items[position] : NULL;
}

/* Of the parts of a multipack, which all name each other, the first input absorbs the rest. */
static void absorb_sheets(const planner *making)
{
    for (size_t i = 0; i < making->inputs.count; i++) {
        const survey *input = &making->inputs.items[i];
        for (size_t j = 1; j < input->member_count && !input->absorbed; j++) {
            survey *other = input_with_id(making, &input->members[j].id);
            if (other && input->members[j].is_sheet)
                other->absorbed = true;
        }
    }
}

/* True the first time. */
static bool note_id(kn_plan *plan, const kn_file_id *id)
{
    if (!*id->text || kn_map_get(&plan->input_ids, id->text))
        return false;
    kn_map_put(&plan->input_ids, kn_arena_string(&plan->arena, id->text), plan);
    return true;
}

static void add_sheet(const planner *making, const member *sheet)
{
    kn_plan *plan = making->plan;
    const survey *input = input_with_id(making, &sheet->id);
    kn_job *job = input ? input->job : NULL;
    if (!job) {
        const char *path = kn_arena_string(&plan->arena, sheet->path);
        const char *label = label_of(&plan->arena, kn_path_name(path));
        job = new_job(plan, (kn_file_request){.path = path, .picture_name = label}, label);
    }
    KN_PUSH(&plan->sheets, job);
}

static void add_job(const planner *making, const survey *input, kn_diags *diags)
{
    kn_plan *plan = making->plan;
    if (input->outcome == KN_FILE_FOREIGN && input->job->request.found_by_walk)
        return;
    kn_diags_append(diags, &input->diags);
    if (input->outcome == KN_FILE_READ)
        KN_PUSH(&plan->jobs, input->job);
    for (size_t i = 0; i < input->member_count; i++) {
        if (!note_id(plan, &input->members[i].id))
            continue;
        plan->file_count++;
        if (input->members[i].starts_a_sheet)
            add_sheet(making, &input->members[i]);
    }
    for (size_t i = 0; i < input->texture_count; i++)
        note_id(plan, &input->texture_ids[i]);
}

void kn_plan_make(kn_plan *plan, const kn_plan_request *request, kn_diags *diags)
{
    *plan = (kn_plan){0};
    planner making = {.plan = plan, .request = request};
    for (size_t i = 0; i < request->path_count; i++)
        add_path(&making, request->paths[i], diags);
    plan->catalog = kn_catalog_create(request->options, plan->named.items, plan->named.count);

    /* Files that refer to others go first, so that the sheets they load are not loaded twice. */
    kn_parallel_for(request->threads, making.inputs.count, load_if_it_refers, &making);
    absorb_sheets(&making);
    kn_parallel_for(request->threads, making.inputs.count, load_if_left, &making);
    absorb_sheets(&making);

    for (size_t i = 0; i < making.inputs.count; i++) {
        survey *input = &making.inputs.items[i];
        if (input->loaded && !input->absorbed)
            add_job(&making, input, diags);
        kn_diags_free(&input->diags);
        kn_arena_free(&input->arena);
    }
    kn_diags_sort(diags);
    KN_VECTOR_FREE(&making.inputs);
    kn_map_free(&making.positions);
}

void kn_plan_free(kn_plan *plan)
{
    for (size_t i = 0; i < plan->owned.count; i++)
        kn_assets_destroy(plan->owned.items[i]->kept);
    KN_VECTOR_FREE(&plan->owned);
    KN_VECTOR_FREE(&plan->jobs);
    KN_VECTOR_FREE(&plan->sheets);
    KN_VECTOR_FREE(&plan->named);
    kn_map_free(&plan->input_ids);
    kn_catalog_destroy(plan->catalog);
    kn_arena_free(&plan->arena);
}

kn_assets *kn_job_open(const kn_plan *plan, const kn_job *job)
{
    if (job->kept)
        return job->kept;
    kn_diags reported_before = {0};
    kn_assets *assets = kn_assets_load(job->request, plan->catalog, &reported_before);
    kn_diags_free(&reported_before);
    return assets;
}

void kn_job_close(const kn_job *job, kn_assets *assets)
{
    if (assets != job->kept)
        kn_assets_destroy(assets);
}

bool kn_plan_reads(const kn_plan *plan, const char *path)
{
    kn_file_id id;
    return kn_file_identify(path, &id) != KN_NO_FILE && kn_map_get(&plan->input_ids, id.text);
}
