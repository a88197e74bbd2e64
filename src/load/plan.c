#include "load/plan.h"

#include "base/path.h"
#include "base/threads.h"
#include "load/catalog.h"
#include "load/survey.h"

#include <string.h>

/* A few jobs stay loaded, up to this much memory. The rest are loaded again when their turn comes,
 * so in a folder of any size each file costs about the same, and memory stays level. */
enum { MOST_JOBS_KEPT = 16, MOST_BYTES_KEPT = 4 << 20 };

/* What loading an input showed. */
typedef struct {
    bool is_job;
    kn_assets *kept;
    const char **paths; /* its sheets, a multipack counting once, then all else that was read */
    size_t sheet_count, path_count;
    kn_diags *diags; /* NULL if there are none */
} finding;

typedef struct {
    kn_plan *plan;
    pthread_mutex_t lock; /* for the plan and all below */
    kn_arena arena;
    finding **findings; /* by input */
    size_t bytes_kept;

    kn_job **jobs;    /* by input */
    bool *is_sheet;   /* by input: it is among the plan's sheets */
    kn_map outsiders; /* the ids of the other sheets there */
    kn_strings read;
} planner;

typedef struct {
    planner *making;
    size_t position;
    kn_assets *assets;
    kn_diags *diags;
} arrival;

static bool has_room_for(planner *making, const kn_assets *assets)
{
    if (making->plan->kept.count == MOST_JOBS_KEPT)
        return false;
    making->bytes_kept += assets->arena.total;
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i];
        making->bytes_kept += file->arena.total + file->document.source->size;
    }
    return making->plan->roster.inputs.count == 1 || making->bytes_kept <= MOST_BYTES_KEPT;
}

static bool starts_a_sheet(const kn_file *file)
{
    return file->outcome == KN_FILE_READ && kn_file_holds(file, KN_SHEET) &&
           file->first_part == file;
}

static void note_path(planner *making, finding *found, const char *path)
{
    if (path)
        found->paths[found->path_count++] = kn_arena_string(&making->plan->arena, path);
}

static void note_paths(planner *making, finding *found, const kn_assets *assets)
{
    size_t most = assets->files.count + assets->textures.count;
    found->paths = KN_NEW_ARRAY(&making->arena, const char *, most);
    for (size_t i = 0; i < assets->files.count; i++) {
        if (starts_a_sheet(assets->files.items[i]))
            note_path(making, found, assets->files.items[i]->path);
    }
    found->sheet_count = found->path_count;
    for (size_t i = 0; i < assets->files.count; i++) {
        if (!starts_a_sheet(assets->files.items[i]))
            note_path(making, found, assets->files.items[i]->path);
    }
    for (size_t i = 0; i < assets->textures.count; i++)
        note_path(making, found, assets->textures.items[i]->path);
}

static void note_finding(void *context)
{
    arrival *loaded = context;
    planner *making = loaded->making;
    finding *found = KN_NEW(&making->arena, finding);
    making->findings[loaded->position] = found;
    found->is_job = kn_assets_file(loaded->assets)->outcome == KN_FILE_READ;
    note_paths(making, found, loaded->assets);
    if (loaded->diags->list.count) {
        found->diags = kn_arena_copy(&making->arena, loaded->diags, 1, sizeof *loaded->diags);
        *loaded->diags = (kn_diags){0};
    }
    if (found->is_job && has_room_for(making, loaded->assets)) {
        found->kept = loaded->assets;
        KN_PUSH(&making->plan->kept, found->kept);
        loaded->assets = NULL;
    }
}

static void visit(void *context, size_t position, kn_assets *assets, kn_diags *diags)
{
    arrival loaded = {context, position, assets, diags};
    kn_with_lock(&loaded.making->lock, note_finding, &loaded);
    kn_assets_destroy(loaded.assets);
}

static kn_job *new_job(kn_plan *plan, kn_file_request request, const char *below)
{
    size_t suffix = kn_picture_suffix_length(below);
    kn_job *job = KN_NEW(&plan->arena, kn_job);
    job->request = request;
    job->label = suffix ? kn_arena_substring(&plan->arena, below, strlen(below) - suffix)
                        : kn_path_without_suffix(&plan->arena, below);
    kn_file_identify(request.path, &job->id);
    return job;
}

static kn_job *job_of_input(planner *making, size_t position)
{
    kn_plan *plan = making->plan;
    if (!making->jobs[position]) {
        const kn_input *input = &plan->roster.inputs.items[position];
        kn_file_request request = kn_input_request(&plan->arena, input);
        making->jobs[position] = new_job(plan, request, request.path + input->label_start);
    }
    return making->jobs[position];
}

static void add_sheet(planner *making, const char *path)
{
    kn_plan *plan = making->plan;
    kn_file_id id;
    kn_file_identify(path, &id);
    size_t position = kn_roster_find(&plan->roster, &id);
    if (position != KN_NOT_LISTED && !making->is_sheet[position]) {
        making->is_sheet[position] = true;
        KN_PUSH(&plan->sheets, job_of_input(making, position));
    } else if (position == KN_NOT_LISTED && !kn_map_get(&making->outsiders, id.text)) {
        kn_job *job = new_job(plan, (kn_file_request){.path = path}, kn_path_name(path));
        job->request.picture_name = job->label;
        kn_map_put(&making->outsiders, job->id.text, job);
        KN_PUSH(&plan->sheets, job);
    }
}

static void add_job(planner *making, size_t position, kn_diags *diags)
{
    kn_plan *plan = making->plan;
    const finding *found = making->findings[position];
    if (found->diags)
        kn_diags_append(diags, found->diags);
    if (found->is_job) {
        kn_job *job = job_of_input(making, position);
        job->kept = found->kept;
        KN_PUSH(&plan->jobs, job);
    }
    for (size_t i = 0; i < found->sheet_count; i++)
        add_sheet(making, found->paths[i]);
    for (size_t i = 0; i < found->path_count; i++)
        KN_PUSH(&making->read, found->paths[i]);
}

static void add_jobs(planner *making, kn_diags *diags)
{
    const kn_roster *roster = &making->plan->roster;
    making->jobs = KN_NEW_ARRAY(&making->arena, kn_job *, roster->inputs.count);
    making->is_sheet = KN_NEW_ARRAY(&making->arena, bool, roster->inputs.count);
    for (size_t i = 0; i < roster->inputs.count; i++) {
        const finding *found = making->findings[i];
        if (found && !roster->inputs.items[i].absorbed)
            add_job(making, i, diags);
        if (found && found->diags)
            kn_diags_free(found->diags);
    }
    kn_plan_note_reads(making->plan, roster->folders.items, roster->folders.count);
    kn_plan_note_reads(making->plan, making->read.items, making->read.count);
}

void kn_plan_make(kn_plan *plan, const kn_plan_request *request, kn_diags *diags)
{
    *plan = (kn_plan){0};
    kn_roster *roster = &plan->roster;
    kn_roster_make(roster, &(kn_roster_request){request->paths, .path_count = request->path_count},
                   diags);
    plan->catalog = kn_catalog_create(request->options, roster->named.items, roster->named.count);

    planner making = {.plan = plan, .lock = PTHREAD_MUTEX_INITIALIZER};
    making.findings = KN_NEW_ARRAY(&making.arena, finding *, roster->inputs.count);
    kn_survey_run(&(kn_survey){roster, plan->catalog, request->threads, 0, roster->inputs.count,
                               visit, .context = &making});
    add_jobs(&making, diags);
    kn_diags_sort(diags);
    KN_VECTOR_FREE(&making.read);
    kn_map_free(&making.outsiders);
    kn_arena_free(&making.arena);
}

void kn_plan_free(kn_plan *plan)
{
    for (size_t i = 0; i < plan->kept.count; i++)
        kn_assets_destroy(plan->kept.items[i]);
    KN_VECTOR_FREE(&plan->kept);
    KN_VECTOR_FREE(&plan->jobs);
    KN_VECTOR_FREE(&plan->sheets);
    KN_VECTOR_FREE(&plan->read_paths);
    KN_VECTOR_FREE(&plan->read_keys);
    kn_catalog_destroy(plan->catalog);
    kn_roster_free(&plan->roster);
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

void kn_plan_note_reads(kn_plan *plan, const char *const *paths, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        kn_file_id id;
        kn_file_kind kind = kn_file_identify(paths[i], &id);
        if (kind != KN_NO_FILE)
            KN_PUSH(&plan->read_paths, paths[i]);
        if (kind == KN_REGULAR_FILE)
            KN_PUSH(&plan->read_keys, kn_file_key(&id));
    }
    KN_SORT(&plan->read_keys, kn_compare_uint64);
}

bool kn_plan_reads(const kn_plan *plan, const char *path)
{
    kn_file_id id;
    if (!plan->read_keys.count || kn_file_identify(path, &id) == KN_NO_FILE)
        return false;
    uint64_t key = kn_file_key(&id);
    return bsearch(&key, plan->read_keys.items, plan->read_keys.count, sizeof key,
                   kn_compare_uint64);
}
