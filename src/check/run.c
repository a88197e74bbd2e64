#include "check/checker.h"

#include "base/path.h"
#include "base/threads.h"
#include "check/rules/rules.h"
#include "load/catalog.h"
#include "load/glance.h"
#include "load/survey.h"

#include <string.h>

/* The arguments of what runs under the lock. */
typedef struct {
    kn_checker *checker;
    const kn_file *file;
    kn_diags *diags;
    kn_job_report *job;
    const kn_assets *assets;
    bool claimed;
} errand;

bool kn_is_in_share(const kn_checker *checker, const char *path, const kn_file_id *id)
{
    size_t total = checker->roster.inputs.count;
    if (checker->end - checker->first == total)
        return true;
    size_t position = kn_roster_find(&checker->roster, id);
    /* By its name, which unlike its id is the same on every machine. */
    if (position == KN_NOT_LISTED)
        position = kn_hash(kn_path_name(path), strlen(kn_path_name(path))) % total;
    return position >= checker->first && position < checker->end;
}

static void append_reports(void *context)
{
    const errand *task = context;
    kn_diags_append(&task->checker->result->diags, task->diags);
}

void kn_checker_collect(kn_checker *checker, kn_diags *diags)
{
    if (diags->list.count)
        kn_with_lock(&checker->lock, append_reports, &(errand){checker, .diags = diags});
    kn_diags_free(diags);
}

static void note_read(kn_check_result *result, const char *path)
{
    if (path)
        KN_PUSH(&result->read, kn_arena_string(&result->arena, path));
}

static void note_reads(void *context)
{
    const errand *task = context;
    for (size_t i = 0; i < task->assets->files.count; i++)
        note_read(task->checker->result, task->assets->files.items[i]->path);
    for (size_t i = 0; i < task->assets->textures.count; i++)
        note_read(task->checker->result, task->assets->textures.items[i]->path);
}

static void claim_outsider(void *context)
{
    errand *task = context;
    kn_checker *checker = task->checker;
    kn_arena *arena = &checker->result->arena;
    const kn_file *file = task->file;
    task->claimed = !kn_map_get(&checker->outsiders, file->path);
    if (!task->claimed)
        return;
    kn_map_put(&checker->outsiders, kn_arena_string(arena, file->path), checker);
    if (*file->id.text && kn_roster_find(&checker->roster, &file->id) == KN_NOT_LISTED)
        checker->result->file_count +=
            !kn_map_add(&checker->outsiders, kn_arena_string(arena, file->id.text), checker);
}

static bool is_path_of(const kn_input *input, const char *path)
{
    kn_arena scratch = {0};
    bool same = strcmp(kn_input_request(&scratch, input).path, path) == 0;
    kn_arena_free(&scratch);
    return same;
}

/* True once for each spelling of a file, so the reports do not depend on which job came first. */
static bool claim(kn_checker *checker, const kn_file *file, kn_path_settings settings)
{
    size_t position = kn_roster_find(&checker->roster, &file->id);
    if (position != KN_NOT_LISTED) {
        atomic_uchar *marks = &checker->marks[position];
        bool usual = is_path_of(&checker->roster.inputs.items[position], file->path);
        unsigned before = atomic_fetch_or(marks, KN_LOADED | (usual ? KN_INSPECTED : 0));
        if (usual)
            return !(before & KN_INSPECTED);
    } else if (settings.excluded) {
        return false;
    }
    errand task = {checker, .file = file};
    kn_with_lock(&checker->lock, claim_outsider, &task);
    return task.claimed;
}

static void inspect_once(kn_checker *checker, kn_file *file, const kn_diags *loaded)
{
    if (!kn_is_in_share(checker, file->path, &file->id))
        return;
    kn_path_settings settings = kn_settings_for(&checker->settings, file->path);
    if (!claim(checker, file, settings))
        return;
    kn_inspect_file(file, settings.options, checker->catalog, settings.rules, loaded);
    kn_checker_collect(checker, &file->diags);
}

static void list_sheets(kn_job_report *job, const kn_assets *assets, kn_arena *arena)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i];
        job->keeps_sheets_apart |= file->format && file->format->sheets_are_apart;
        for (size_t j = 0; j < file->references.count; j++) {
            const kn_reference *reference = file->references.items[j];
            if (reference->relation != KN_BORROWS && reference->file &&
                kn_file_holds(reference->file, KN_SHEET))
                KN_PUSH(&job->listed_sheets, kn_arena_string(arena, reference->file->path));
        }
    }
}

static void keep_job(void *context)
{
    const errand *task = context;
    if (task->assets)
        list_sheets(task->job, task->assets, &task->checker->result->arena);
    KN_PUSH(&task->checker->jobs, *task->job);
}

/* Notes are off for most files, and would otherwise pile up until the end. */
static void drop_notes_that_are_off(kn_checker *checker, kn_diags *diags)
{
    size_t kept = 0;
    for (size_t i = 0; i < diags->list.count; i++) {
        const kn_diag *diag = &diags->list.items[i];
        if (diag->severity != KN_NOTE ||
            kn_has_rule(kn_settings_for(&checker->settings, diag->file).rules, diag->rule))
            diags->list.items[kept++] = *diag;
    }
    diags->list.count = kept;
}

static void visit(void *context, size_t position, kn_assets *assets, kn_diags *diags)
{
    kn_checker *checker = context;
    checker->loaded_any |= *kn_assets_file(assets)->id.text != '\0';
    for (size_t i = 0; i < assets->files.count; i++)
        inspect_once(checker, assets->files.items[i], diags);
    kn_check_animations(assets, diags);
    drop_notes_that_are_off(checker, diags);

    bool named = checker->roster.inputs.items[position].named;
    if (diags->list.count || named) {
        kn_job_report job = {position, .diags = *diags};
        *diags = (kn_diags){0};
        kn_with_lock(&checker->lock, keep_job,
                     &(errand){checker, .job = &job, .assets = named ? assets : NULL});
    }
    if (checker->request->lists_reads)
        kn_with_lock(&checker->lock, note_reads, &(errand){checker, .assets = assets});
    kn_assets_destroy(assets);
}

static const kn_load_options *options_for(void *context, const char *path)
{
    return kn_settings_for(&((kn_checker *)context)->settings, path).options;
}

static bool is_excluded(void *context, const char *path)
{
    kn_checker *checker = context;
    kn_path_settings settings = kn_settings_for(&checker->settings, path);
    checker->result->excluded_any |= settings.excluded;
    return settings.excluded || settings.is_project_file;
}

/* A hook may well name kineo.json with the other files; that checks it as settings. */
static void list_inputs(kn_checker *checker)
{
    const kn_check_request *request = checker->request;
    kn_strings paths = {0};
    size_t project_files = 0;
    for (size_t i = 0; i < request->path_count; i++) {
        if (kn_settings_for(&checker->settings, request->paths[i]).is_project_file)
            project_files++;
        else
            KN_PUSH(&paths, request->paths[i]);
    }
    kn_roster *roster = &checker->roster;
    kn_roster_make(roster,
                   &(kn_roster_request){paths.items, paths.count, true, is_excluded, checker},
                   &checker->result->diags);
    KN_VECTOR_FREE(&paths);

    request->choose_share(request->share_context, roster->inputs.count, &checker->first,
                          &checker->end);
    checker->loaded_any = project_files > 0;
    checker->result->file_count = checker->first ? 0 : project_files;
    checker->marks = kn_alloc(roster->inputs.count + 1, sizeof *checker->marks);
}

static int compare_jobs(const void *first, const void *second)
{
    const kn_job_report *a = first;
    const kn_job_report *b = second;
    return (a->position > b->position) - (a->position < b->position);
}

static void collect_jobs(kn_checker *checker)
{
    for (size_t i = 0; i < checker->jobs.count; i++) {
        kn_job_report *job = &checker->jobs.items[i];
        if (checker->roster.inputs.items[job->position].absorbed)
            kn_diags_free(&job->diags);
        kn_checker_collect(checker, &job->diags);
        KN_VECTOR_FREE(&job->listed_sheets);
    }
    KN_VECTOR_FREE(&checker->jobs);
    for (size_t i = 0; i < checker->roster.inputs.count; i++)
        checker->result->file_count += checker->marks[i] != 0;
}

/* An empty share is fine, as long as another seems to have something. */
static bool found_nothing(const kn_checker *checker)
{
    bool found = checker->loaded_any;
    for (size_t i = 0; i < checker->roster.inputs.count && !found; i++) {
        found = (i < checker->first || i >= checker->end) &&
                checker->roster.inputs.items[i].glance == KN_GLANCE_ALONE;
    }
    return !found;
}

static void note_other_reads(kn_checker *checker)
{
    const kn_strings *lists[] = {&checker->roster.folders, &checker->settings.paths};
    for (size_t list = 0; list < KN_COUNT(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++)
            note_read(checker->result, lists[list]->items[i]);
    }
}

void kn_check_run(const kn_check_request *request, kn_check_result *result)
{
    *result = (kn_check_result){0};
    kn_load_options options = request->options;
    options.verify_textures = options.defer_textures = options.spares_inference = true;
    kn_checker checker = {request, .lock = PTHREAD_MUTEX_INITIALIZER, .result = result};
    kn_settings_init(&checker.settings, &options, request->choice);
    list_inputs(&checker);
    kn_roster *roster = &checker.roster;
    checker.catalog = kn_catalog_create(&options, roster->named.items, roster->named.count);

    kn_survey_run(&(kn_survey){roster, checker.catalog, request->threads, checker.first,
                               checker.end, visit, options_for, &checker});
    KN_SORT(&checker.jobs, compare_jobs);
    kn_check_twin_inputs(&checker);
    kn_check_named_sheets(&checker);
    collect_jobs(&checker);
    kn_sift_reports(&checker);
    result->found_nothing = found_nothing(&checker);
    if (request->lists_reads)
        note_other_reads(&checker);

    free((void *)checker.marks);
    kn_map_free(&checker.outsiders);
    kn_catalog_destroy(checker.catalog);
    kn_roster_free(roster);
    kn_settings_free(&checker.settings);
}

void kn_check_result_free(kn_check_result *result)
{
    kn_diags_free(&result->diags);
    KN_VECTOR_FREE(&result->read);
    kn_arena_free(&result->arena);
}
