#include "project/job_plan.h"

#include "base/path.h"
#include "project/art_inputs.h"

#include <string.h>

/* A file that some job uses. Its own faults are taken once, however many do. */
typedef struct {
    const kn_file_record *record;
    kn_diags *diags; /* NULL if it has none */
    bool taken;
} used_file;

/* What linking an input showed. */
typedef struct {
    bool is_job;
    bool has_scene;
    size_t file_count;
    struct file_use {
        used_file *file;
        bool starts_sheet; /* a multipack counts once */
    } * files;             /* its own comes first */
    kn_diags *diags;
} finding;

typedef struct {
    kn_job_plan *plan;
    const kn_plan_visitor *visitor;
    const atomic_bool *cancelled;
    finding **findings; /* by input; NULL for one that was not linked */
    bool plans_art;

    kn_lock lock; /* for these two */
    kn_arena arena;
    kn_map files_seen; /* by their records' keys */

    kn_job **jobs;     /* by input */
    kn_map sheet_jobs; /* by id */
} planner;

/* The ids of the job's files that lead back to its own, as the parts of a multipack do. */
static void find_partners(const kn_assets *assets, kn_map *partners)
{
    kn_map_put(partners, kn_assets_file(assets)->status.id.text, assets);
    for (size_t before = 0; before != partners->count;) {
        before = partners->count;
        for (size_t i = assets->files.count; i-- > 1;) {
            const kn_linked_file *part = assets->files.items[i];
            for (size_t j = 0; j < part->file->references.count; j++) {
                if (part->targets[j] && kn_map_get(partners, part->targets[j]->status.id.text))
                    kn_map_put(partners, part->file->status.id.text, assets);
            }
        }
    }
}

/* A sheet that a job uses is no job of its own. Where sheets use each other, the one that comes
 * first among the inputs stays a job. */
static void absorb_sheets(kn_inputs *inputs, size_t position, const kn_assets *assets)
{
    kn_map partners = {0};
    if (kn_assets_file(assets)->content == KN_SHEET && assets->files.count > 1)
        find_partners(assets, &partners);
    for (size_t i = 1; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i]->file;
        size_t other = kn_inputs_find(inputs, &file->status.id);
        if (other != KN_NOT_LISTED &&
            (file->outcome == KN_FILE_BROKEN || file->content == KN_SHEET) &&
            (other > position || !kn_map_get(&partners, file->status.id.text)))
            inputs->list.items[other].absorbed = true;
    }
    kn_map_free(&partners);
}

/* Most files have no faults, and so cost only a pointer. */
static kn_diags *keep_if_any(kn_diags *diags)
{
    if (diags->list.count)
        return memcpy(kn_alloc(1, sizeof *diags), diags, sizeof *diags);
    kn_diags_free(diags);
    return NULL;
}

/* `to` may be NULL. */
static void hand_over(kn_diags **kept, kn_diags *to)
{
    if (*kept && to)
        kn_diags_append(to, *kept);
    if (*kept)
        kn_diags_free(*kept);
    free(*kept);
    *kept = NULL;
}

static used_file *use_file(planner *it, const kn_file *file)
{
    kn_lock_acquire(&it->lock);
    used_file *used = kn_map_get(&it->files_seen, file->record->key);
    bool is_new = !used;
    if (is_new) {
        used = KN_NEW(&it->arena, used_file);
        used->record = file->record;
        kn_map_put(&it->files_seen, file->record->key, used);
    }
    kn_lock_release(&it->lock);
    if (!is_new)
        return used;

    const kn_plan_visitor *visitor = it->visitor;
    kn_diags diags = {0};
    kn_diags_append(&diags, &file->diags);
    if (visitor)
        visitor->file(visitor->context, file, &diags);
    used->diags = keep_if_any(&diags);
    return used;
}

static void take_job(planner *it, size_t position, const kn_assets *assets)
{
    kn_lock_acquire(&it->lock);
    finding *found = it->findings[position] = KN_NEW(&it->arena, finding);
    found->files = KN_NEW_ARRAY(&it->arena, struct file_use, assets->files.count);
    kn_lock_release(&it->lock);

    found->is_job = kn_assets_file(assets)->outcome == KN_FILE_READ;
    found->has_scene = assets->scene != NULL;
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_linked_file *part = assets->files.items[i];
        const kn_file *file = part->file;
        found->files[found->file_count++] = (struct file_use){
            use_file(it, file),
            file->outcome == KN_FILE_READ && file->content == KN_SHEET && part->first_part == file};
    }

    const kn_plan_visitor *visitor = it->visitor;
    kn_diags diags = {0};
    kn_diags_append(&diags, &assets->diags);
    if (visitor)
        visitor->job(visitor->context, position, assets, &diags);
    found->diags = keep_if_any(&diags);
}

static void plan_input(void *context, size_t position)
{
    planner *it = context;
    kn_job_plan *plan = it->plan;
    const kn_input *input = &plan->inputs.list.items[position];
    if (input->repeat || input->absorbed || input->waits_for_sheets != it->plans_art ||
        (it->cancelled && *it->cancelled))
        return;
    kn_arena scratch = {0};
    kn_assets *assets = kn_link(plan->project, kn_input_request(&scratch, input));
    kn_arena_free(&scratch);
    if (!assets)
        return;

    absorb_sheets(&plan->inputs, position, assets);

    take_job(it, position, assets);
    if (plan->inputs.list.count == 1)
        plan->only_job = assets;
    else
        kn_assets_release(assets);
}

static void note_textures(const finding *found, kn_map *ids)
{
    for (size_t i = 0; found && i < found->file_count; i++) {
        const kn_file_record *record = found->files[i].file->record;
        if (kn_map_add(ids, record->key, record))
            continue;
        for (size_t j = 0; j < record->picture_count; j++)
            kn_map_put(ids, record->pictures[j].status.id.text, record);
    }
}

/* Art is what the sheets have left. */
static void plan_art(planner *it, size_t threads)
{
    kn_inputs *inputs = &it->plan->inputs;
    for (size_t i = 0; i < inputs->list.count; i++)
        it->plans_art |= inputs->list.items[i].waits_for_sheets;
    if (!it->plans_art)
        return;
    kn_map used = {0};
    for (size_t i = 0; i < inputs->list.count; i++)
        note_textures(it->findings[i], &used);
    for (kn_input *input = inputs->list.items; input < inputs->list.items + inputs->list.count;
         input++) {
        if (input->waits_for_sheets && !input->named &&
            !kn_settle_art_input(inputs, input, it->plan->project, &used))
            input->absorbed = true;
    }
    kn_map_free(&used);
    kn_parallel_for(threads, inputs->list.count, plan_input, it);
}

static kn_job *new_job(kn_job_plan *plan, kn_file_request request, const kn_file_record *record,
                       const char *below)
{
    kn_job job = {request, record->status.id, .label = kn_path_label(&plan->arena, below)};
    return kn_arena_copy(&plan->arena, &job, 1, sizeof job);
}

/* A walk has vetted it, so from here on it is opened whatever has become of it. */
static kn_job *job_of_input(planner *it, size_t position, const kn_file_record *record)
{
    kn_job_plan *plan = it->plan;
    if (!it->jobs[position]) {
        const kn_input *input = &plan->inputs.list.items[position];
        kn_file_request request = kn_input_request(&plan->arena, input);
        request.found_by_walk = false;
        it->jobs[position] = new_job(plan, request, record,
                                     request.gathering ? request.gathering->label
                                                       : request.path + input->label_start);
    }
    return it->jobs[position];
}

static void add_sheet(planner *it, const kn_file_record *record)
{
    kn_job_plan *plan = it->plan;
    if (kn_map_add(&it->sheet_jobs, record->status.id.text, record))
        return;
    size_t position = kn_inputs_find(&plan->inputs, &record->status.id);
    kn_job *job = NULL;
    if (position != KN_NOT_LISTED) {
        job = job_of_input(it, position, record);
    } else {
        job = new_job(plan, (kn_file_request){.path = record->path}, record,
                      kn_path_name(record->path));
        job->request.picture_name = job->label;
    }
    KN_PUSH(&plan->sheets, job);
}

static void add_job(planner *it, size_t position, kn_diags *diags)
{
    kn_job_plan *plan = it->plan;
    finding *found = it->findings[position];
    const kn_file_record *own = found->files[0].file->record;
    plan->found_any |= own->status.kind != KN_NO_FILE;
    hand_over(&found->diags, diags);
    if (found->is_job) {
        KN_PUSH(&plan->jobs, job_of_input(it, position, own));
        it->jobs[position]->has_scene = found->has_scene;
    }
    for (const struct file_use *use = found->files; use < found->files + found->file_count; use++) {
        if (use->starts_sheet)
            add_sheet(it, use->file->record);
        if (!use->file->taken)
            KN_PUSH(&plan->files, use->file->record);
        use->file->taken = true;
        hand_over(&use->file->diags, diags);
    }
}

/* An input may have been linked before another absorbed it, and then leaves no trace. */
static void add_jobs(planner *it, kn_diags *diags)
{
    const kn_inputs *inputs = &it->plan->inputs;
    it->jobs = KN_NEW_ARRAY(&it->arena, kn_job *, inputs->list.count);
    for (size_t position = 0; position < inputs->list.count; position++) {
        if (it->findings[position] && !inputs->list.items[position].absorbed)
            add_job(it, position, diags);
    }
    for (size_t position = 0; position < inputs->list.count; position++) {
        finding *found = it->findings[position];
        for (size_t i = 0; found && i < found->file_count; i++)
            hand_over(&found->files[i].file->diags, NULL);
        if (found)
            hand_over(&found->diags, NULL);
    }
}

static void count_skipped(const planner *it)
{
    kn_job_plan *plan = it->plan;
    for (size_t i = plan->inputs.share.first; i < plan->inputs.share.end; i++) {
        const kn_input *input = &plan->inputs.list.items[i];
        if (it->findings[i] || input->repeat || input->absorbed)
            continue;
        kn_arena scratch = {0};
        const char *kind =
            kn_store_foreign_kind(plan->project->store, kn_input_request(&scratch, input).path);
        if (kind)
            kn_skipped_add(&plan->skipped, kind);
        kn_arena_free(&scratch);
    }
}

static int compare_records(const void *a, const void *b)
{
    return strcmp((*(const kn_file_record *const *)a)->path,
                  (*(const kn_file_record *const *)b)->path);
}

static void note_read(kn_job_plan *plan, const char *path, kn_file_status status)
{
    if (status.kind != KN_NO_FILE)
        KN_PUSH(&plan->read_paths, path);
    if (status.kind == KN_REGULAR_FILE)
        KN_PUSH(&plan->read_keys, kn_file_key(&status.id));
}

/* Named pictures go by their folder, but nothing else in it matters to them. */
static bool stands_for_named_pictures(const kn_inputs *inputs, const kn_file_record *record)
{
    size_t position = record->status.kind == KN_FOLDER ? kn_inputs_find(inputs, &record->status.id)
                                                       : KN_NOT_LISTED;
    const kn_gathering *gathering =
        position == KN_NOT_LISTED ? NULL : inputs->list.items[position].gathering;
    return gathering && gathering->kind == KN_GATHER_NAMED;
}

static void note_all_reads(kn_job_plan *plan)
{
    KN_SORT(&plan->files, compare_records);
    for (size_t i = 0; i < plan->files.count; i++) {
        const kn_file_record *record = plan->files.items[i];
        if (!stands_for_named_pictures(&plan->inputs, record))
            note_read(plan, record->path, record->status);
        for (size_t j = 0; j < record->picture_count; j++)
            note_read(plan, record->pictures[j].path, record->pictures[j].status);
    }
    const kn_strings *settings = kn_settings_paths(plan->project->settings);
    kn_job_plan_note_reads(plan, settings->items, settings->count);
    kn_job_plan_note_reads(plan, plan->inputs.folders.items, plan->inputs.folders.count);
}

static bool is_in_share(const void *inputs, const kn_file *file)
{
    return kn_is_in_share(inputs, file->path, &file->status.id);
}

void kn_job_plan_make(kn_job_plan *plan, const kn_plan_request *request, kn_diags *diags)
{
    bool for_check = request->inputs.for_check;
    *plan =
        (kn_job_plan){.project = kn_project_create(request->options, request->threads, for_check)};
    kn_inputs_list(&plan->inputs, plan->project, &request->inputs, diags);
    plan->project->verifies = is_in_share;
    plan->project->context = &plan->inputs;

    planner it = {plan, request->visitor, request->cancelled, .lock = KN_LOCK_INITIALIZER};
    it.findings = KN_NEW_ARRAY(&it.arena, finding *, plan->inputs.list.count);
    kn_parallel_for(request->threads, plan->inputs.list.count, plan_input, &it);
    plan_art(&it, request->threads);
    add_jobs(&it, diags);
    count_skipped(&it);
    note_all_reads(plan);
    if (!for_check)
        kn_settings_report(plan->project->settings, false, diags);
    kn_diags_sort(diags);

    kn_map_free(&it.files_seen);
    kn_map_free(&it.sheet_jobs);
    kn_arena_free(&it.arena);
}

void kn_job_plan_free(kn_job_plan *plan)
{
    if (plan->project)
        plan->project->verifies = NULL;
    kn_assets_release(plan->only_job);
    kn_project_release(plan->project);
    kn_inputs_free(&plan->inputs);
    KN_VECTOR_FREE(&plan->jobs);
    KN_VECTOR_FREE(&plan->sheets);
    KN_VECTOR_FREE(&plan->skipped);
    KN_VECTOR_FREE(&plan->files);
    KN_VECTOR_FREE(&plan->read_paths);
    KN_VECTOR_FREE(&plan->read_keys);
    kn_arena_free(&plan->arena);
}

kn_assets *kn_job_open(const kn_job_plan *plan, const kn_job *job)
{
    bool is_kept = plan->only_job && plan->jobs.count && job == plan->jobs.items[0];
    return is_kept ? kn_assets_retain(plan->only_job) : kn_link(plan->project, job->request);
}

void kn_job_plan_note_reads(kn_job_plan *plan, const char *const *paths, size_t count)
{
    for (size_t i = 0; i < count; i++)
        note_read(plan, paths[i], kn_file_status_of(paths[i]));
    KN_SORT(&plan->read_keys, kn_compare_uint64);
}

bool kn_job_plan_reads(const kn_job_plan *plan, const char *path)
{
    kn_file_id id = kn_file_status_of(path).id;
    uint64_t key = kn_file_key(&id);
    return *id.text && plan->read_keys.count &&
           bsearch(&key, plan->read_keys.items, plan->read_keys.count, sizeof key,
                   kn_compare_uint64);
}
