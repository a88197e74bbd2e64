/* Looks over every path of a plan before any is written. */
#include "output/plan.h"

#include "base/path.h"
#include "output/depfile.h"

#include <string.h>

typedef struct checker {
    const kn_output_plan *plan;
    kn_messages *messages;
    bool (*visit)(struct checker *check, const char *path, const char *tidied);
    KN_VECTOR(uint64_t) hashes; /* they keep the check small however many pictures there are */
    uint64_t repeated_hash;
    char *first_with_hash;
} checker;

static uint64_t hash_of(const char *path)
{
    return kn_hash(path, strlen(path));
}

/* `new/../hero.png` leads to an input as soon as `new` is made. */
static bool spares_inputs(checker *check, const char *path, const char *tidied)
{
    const kn_job_plan *inputs = check->plan->inputs;
    if (kn_job_plan_reads(inputs, path) ||
        (strstr(path, "..") && kn_job_plan_reads(inputs, tidied)))
        return kn_say(check->messages, KN_REFUSAL,
                      "writing '%s' would overwrite an input; choose another place", path);
    KN_PUSH(&check->hashes, hash_of(tidied));
    return true;
}

static const char *advice_on_shared_paths(const kn_output_plan *plan)
{
    const kn_output_request *request = plan->request;
    const char *out = request->out;
    bool several = plan->job_count > 1;
    if (request->kind == KN_OUTPUT_FRAMES)
        return "unpack those sheets into different folders";
    if (several && !kn_pattern_has(out, KN_FILE_PART) && !kn_pattern_is_folder(out))
        return "put {file} in -o";
    if (request->format && !kn_pattern_has(out, KN_ANIMATION_PART))
        return "choose one animation with -a, or put {animation} in -o";
    if (request->kind == KN_OUTPUT_PICTURES && !kn_pattern_is_folder(out))
        return "give -o a folder, or a pattern with {animation} and {index}";
    return several ? "take files that share a name one at a time" : "give each its own";
}

static bool is_not_repeated(checker *check, const char *path, const char *tidied)
{
    if (hash_of(tidied) != check->repeated_hash)
        return true;
    if (!check->first_with_hash) {
        check->first_with_hash = kn_copy_string(tidied);
        return true;
    }
    return strcmp(check->first_with_hash, tidied) != 0 ||
           kn_say(check->messages, KN_REFUSAL, "two outputs would share the path '%s'; %s", path,
                  advice_on_shared_paths(check->plan));
}

static bool visit_path(checker *check, const char *path)
{
    kn_arena scratch = {0};
    bool is_tidy = !strstr(path, "./") && !strstr(path, "//");
    bool sound = check->visit(check, path, is_tidy ? path : kn_path_tidied(&scratch, path));
    kn_arena_free(&scratch);
    return sound;
}

static bool visit_job(checker *check, const kn_planned_job *job)
{
    bool sound = true;
    kn_text path = {0};
    for (size_t i = 0; i < job->outputs.count; i++) {
        const kn_output *output = &job->outputs.items[i];
        for (size_t file = 0; file < output->file_count && sound; file++) {
            kn_text_truncate(&path, 0);
            kn_output_path(check->plan->request, output, file, &path);
            sound = visit_path(check, path.bytes);
        }
    }
    kn_text_free(&path);
    return sound;
}

static bool visit_all(checker *check)
{
    const kn_output_request *request = check->plan->request;
    const char *others[] = {request->manifest, request->depfile, request->recording};
    bool sound = true;
    for (size_t i = 0; i < KN_COUNT(others) && sound; i++)
        sound = !others[i] || visit_path(check, others[i]);
    for (size_t i = 0; i < check->plan->job_count && sound && request->kind != KN_OUTPUT_STREAM;
         i++)
        sound = visit_job(check, &check->plan->jobs[i]);
    return sound;
}

static bool has_one_size(const kn_output_plan *plan, kn_messages *messages)
{
    const kn_output *first = NULL;
    for (const kn_planned_job *job = plan->jobs; job < plan->jobs + plan->job_count; job++) {
        for (size_t i = 0; i < job->outputs.count; i++) {
            const kn_output *output = &job->outputs.items[i];
            first = first ? first : output;
            if (output->width != first->width || output->height != first->height)
                return kn_say(messages, KN_REFUSAL,
                              "a stream has one size, but '%s' is %dx%d after pictures of %dx%d; "
                              "choose one animation with -a, or one file",
                              output->name ? output->name : job->job->request.path, output->width,
                              output->height, first->width, first->height);
        }
    }
    return true;
}

bool kn_preflight(const kn_output_plan *plan, kn_messages *messages)
{
    const kn_output_request *request = plan->request;
    if ((request->depfile &&
         !kn_check_depfile(request->depfile, kn_output_target(request), plan->inputs, messages)) ||
        (request->kind == KN_OUTPUT_STREAM && !has_one_size(plan, messages)))
        return false;

    checker check = {plan, messages, .visit = spares_inputs};
    bool sound = visit_all(&check);
    KN_SORT(&check.hashes, kn_compare_uint64);
    check.visit = is_not_repeated;
    for (size_t i = 1; i < check.hashes.count && sound; i++) {
        check.repeated_hash = check.hashes.items[i];
        sound = check.repeated_hash != check.hashes.items[i - 1] || visit_all(&check);
        free(check.first_with_hash);
        check.first_with_hash = NULL;
    }
    KN_VECTOR_FREE(&check.hashes);
    return sound;
}
