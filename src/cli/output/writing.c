#include "cli/output/writing.h"

#include "base/names.h"
#include "cli/console.h"

/* Hashes keep the check small however many pictures there are. */
typedef struct {
    const kn_plan *plan;
    KN_VECTOR(uint64_t) hashes;
    uint64_t repeated_hash;
} preflight;

typedef bool path_visitor(preflight *check, const kn_text *path);

static bool visit_paths(const kn_picture_source *source, path_visitor *visit, preflight *check)
{
    kn_text path = {0};
    kn_diags reported_later = {0};
    bool going = true;
    for (size_t job = 0; job < source->job_count && going; job++) {
        size_t texture_count = 0;
        void *state = source->open(source->context, job, &texture_count);
        for (kn_text_truncate(&path, 0); going && source->next(state, &path, NULL, &reported_later);
             kn_text_truncate(&path, 0))
            going = visit(check, &path);
        source->close(state);
    }
    kn_diags_free(&reported_later);
    kn_text_free(&path);
    return going;
}

static bool spares_inputs(preflight *check, const kn_text *path)
{
    if (kn_plan_reads(check->plan, path->bytes)) {
        kn_error("writing '%s' would overwrite an input; choose another place with -o",
                 path->bytes);
        return false;
    }
    KN_PUSH(&check->hashes, kn_hash(path->bytes, path->length));
    return true;
}

static bool name_repeated_path(preflight *check, const kn_text *path)
{
    if (kn_hash(path->bytes, path->length) != check->repeated_hash)
        return true;
    kn_error("two pictures would share the path '%s'; give -o a folder, or take the files that "
             "share a name one at a time",
             path->bytes);
    return false;
}

static int compare_hashes(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static bool paths_are_safe(const kn_picture_source *source, const kn_plan *plan)
{
    preflight check = {.plan = plan};
    bool safe = visit_paths(source, spares_inputs, &check);
    KN_SORT(&check.hashes, compare_hashes);
    for (size_t i = 1; i < check.hashes.count && safe; i++) {
        check.repeated_hash = check.hashes.items[i];
        if (check.repeated_hash == check.hashes.items[i - 1])
            safe = visit_paths(source, name_repeated_path, &check);
    }
    KN_VECTOR_FREE(&check.hashes);
    return safe;
}

kn_exit kn_write_pictures(const kn_picture_source *source, const kn_inputs *inputs, const char *out)
{
    if (!paths_are_safe(source, &inputs->plan))
        return KN_EXIT_USAGE;

    kn_diags diags = {0};
    kn_exit status = KN_EXIT_DONE;
    kn_batch_result result = kn_write_batch(source, kn_inputs_threads(inputs), &diags);
    kn_print_faults(&diags, &status);
    if (result.error) {
        kn_error("cannot write '%s': %s", result.failed_path, kn_file_problem(result.error));
        free(result.failed_path);
        return KN_EXIT_USAGE;
    }
    if (result.written)
        kn_summary("wrote %zu picture%s to %s", result.written, kn_plural(result.written), out);
    return status;
}
