#include "cli/output/preflight.h"

#include "base/path.h"
#include "base/threads.h"
#include "cli/console.h"
#include "load/catalog.h"

#include <string.h>

enum { OPEN_JOBS_A_THREAD = 4 };

typedef struct checker {
    const kn_preflight *request;
    bool (*visit)(struct checker *check, const char *path, const char *tidied);
    bool measuring;
    kn_exit status;

    /* Hashes keep the check small however many pictures there are. */
    KN_VECTOR(uint64_t) hashes;
    size_t side_file_count; /* their hashes come first */
    bool forgets;           /* what can only repeat a side file's path */
    uint64_t repeated_hash;
    char *first_with_hash;

    size_t first_open;
    void **open_jobs;
} checker;

static uint64_t hash_of(const char *path)
{
    return kn_hash(path, strlen(path));
}

/* `new/../hero.png` leads to an input as soon as `new` is made. */
static bool spares_inputs(checker *check, const char *path, const char *tidied)
{
    const kn_plan *plan = &check->request->inputs->plan;
    if (kn_plan_reads(plan, path) || (strstr(path, "..") && kn_plan_reads(plan, tidied))) {
        kn_error("writing '%s' would overwrite an input; choose another place", path);
        return false;
    }
    uint64_t hash = hash_of(tidied);
    bool may_repeat = !check->forgets;
    for (size_t i = 0; !may_repeat && i < check->side_file_count; i++)
        may_repeat = check->hashes.items[i] == hash;
    if (may_repeat)
        KN_PUSH(&check->hashes, hash);
    return true;
}

static bool is_not_repeated(checker *check, const char *path, const char *tidied)
{
    if (hash_of(tidied) != check->repeated_hash)
        return true;
    if (!check->first_with_hash) {
        check->first_with_hash = kn_copy_string(tidied);
        return true;
    }
    if (strcmp(check->first_with_hash, tidied) != 0)
        return true;
    kn_error("two outputs would share the path '%s'; %s", path, check->request->advice);
    return false;
}

static void visit_path(checker *check, const char *path)
{
    kn_arena scratch = {0};
    bool is_tidy = !strstr(path, "./") && !strstr(path, "//");
    if (!check->visit(check, path, is_tidy ? path : kn_path_tidied(&scratch, path)))
        check->status = KN_EXIT_USAGE;
    kn_arena_free(&scratch);
}

static void visit_job(checker *check, void *state)
{
    const kn_preflight *request = check->request;
    kn_exit measured = check->measuring ? request->measure(state, request->context) : KN_EXIT_DONE;
    check->status = KN_MAX(check->status, measured);
    if (kn_output_is_stream(request->output))
        return;
    kn_text path = {0};
    kn_diags reported_later = {0};
    while (check->status != KN_EXIT_USAGE &&
           request->source->next(state, &path, NULL, &reported_later)) {
        visit_path(check, path.bytes);
        kn_text_truncate(&path, 0);
    }
    kn_diags_free(&reported_later);
    kn_text_free(&path);
}

static void open_job(void *context, size_t index)
{
    checker *check = context;
    const kn_picture_source *source = check->request->source;
    size_t texture_count = 0;
    check->open_jobs[index] =
        source->open(source->context, check->first_open + index, &texture_count);
}

static void visit_side_files(checker *check)
{
    const kn_output *output = check->request->output;
    const char *others[] = {output->manifest, output->sharing.depfile, check->request->other_path};
    for (size_t i = 0; i < KN_COUNT(others) && check->status != KN_EXIT_USAGE; i++) {
        if (others[i])
            visit_path(check, others[i]);
    }
}

/* Jobs load a few at a time on all cores, and are looked at in order, so messages keep theirs. */
static void visit_all(checker *check)
{
    const kn_picture_source *source = check->request->source;
    size_t threads = kn_inputs_threads(check->request->inputs);
    size_t most_open = threads * OPEN_JOBS_A_THREAD;
    visit_side_files(check);
    check->side_file_count = check->hashes.count;
    check->forgets = check->request->paths_differ;
    check->open_jobs = kn_alloc(most_open, sizeof *check->open_jobs);
    for (check->first_open = source->first_job;
         check->first_open < source->end_job && check->status != KN_EXIT_USAGE;
         check->first_open += most_open) {
        size_t count = KN_MIN(most_open, source->end_job - check->first_open);
        kn_parallel_for(threads, count, open_job, check);
        for (size_t i = 0; i < count; i++) {
            if (check->status != KN_EXIT_USAGE)
                visit_job(check, check->open_jobs[i]);
            source->close(check->open_jobs[i]);
        }
        kn_catalog_tidy(check->request->inputs->plan.catalog);
    }
    free((void *)check->open_jobs);
}

kn_exit kn_run_preflight(const kn_preflight *preflight)
{
    checker check = {preflight, spares_inputs, .measuring = true};
    if (kn_check_output(preflight->output, &preflight->inputs->plan))
        return KN_EXIT_USAGE;
    visit_all(&check);

    KN_SORT(&check.hashes, kn_compare_uint64);
    check.visit = is_not_repeated;
    check.measuring = false;
    for (size_t i = 1; i < check.hashes.count && check.status != KN_EXIT_USAGE; i++) {
        check.repeated_hash = check.hashes.items[i];
        if (check.repeated_hash == check.hashes.items[i - 1])
            visit_all(&check);
        free(check.first_with_hash);
        check.first_with_hash = NULL;
    }
    KN_VECTOR_FREE(&check.hashes);
    return check.status;
}
