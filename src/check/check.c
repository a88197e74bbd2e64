#include "check/check.h"

#include "check/code/code.h"
#include "check/rules/rules.h"

typedef struct {
    const kn_job_plan *plan;
    kn_rule_choice choice;
    kn_lock lock; /* for those below */
    kn_arena arena;
    KN_VECTOR(kn_named_job *) named_jobs; /* by input */
} checker;

static void check_file(void *context, const kn_file *file, kn_diags *diags)
{
    const checker *it = context;
    kn_rule_set rules = kn_rules_for(it->plan, it->choice, file->path, &file->status.id);
    if (rules)
        kn_inspect_file(file, it->plan->project, rules, diags);
}

static kn_named_job *describe_named_job(kn_arena *arena, const kn_assets *assets)
{
    kn_named_job *job = KN_NEW(arena, kn_named_job);
    kn_strings sheets = {0};
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_linked_file *part = assets->files.items[i];
        job->keeps_sheets_apart |= part->file->format && part->file->format->sheets_are_apart;
        for (size_t j = 0; j < part->file->references.count; j++) {
            const kn_file *target = part->targets[j];
            if (target && target->content == KN_SHEET &&
                part->file->references.items[j]->relation != KN_BORROWS)
                KN_PUSH(&sheets, target->record->path);
        }
    }
    job->listed_sheets = kn_arena_copy(arena, (void *)sheets.items, sheets.count, sizeof(char *));
    job->listed_count = sheets.count;
    KN_VECTOR_FREE(&sheets);
    return job;
}

static void reach_input(checker *it, size_t count)
{
    while (it->named_jobs.count < count)
        KN_PUSH(&it->named_jobs, NULL);
}

static bool is_on_for_any_file(const checker *it, const kn_assets *assets, kn_rule rule)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i]->file;
        if (kn_has_rule(kn_rules_for(it->plan, it->choice, file->path, &file->status.id), rule))
            return true;
    }
    return false;
}

static void check_job(void *context, size_t position, const kn_assets *assets, kn_diags *diags)
{
    checker *it = context;
    kn_check_frame_order(assets, diags);
    if (is_on_for_any_file(it, assets, KN_RULE_SIZE_JITTER))
        kn_check_frame_sizes(assets, diags);
    if (!it->plan->inputs.list.items[position].named)
        return;
    kn_lock_acquire(&it->lock);
    reach_input(it, position + 1);
    it->named_jobs.items[position] = describe_named_job(&it->arena, assets);
    kn_lock_release(&it->lock);
}

static size_t count_files(const kn_job_plan *plan)
{
    kn_map ids = {0};
    for (size_t i = 0; i < plan->files.count; i++) {
        const kn_file_record *record = plan->files.items[i];
        const kn_file_id *id = &record->status.id;
        kn_rule_choice everything = {.enable = kn_all_rules()};
        if (!*id->text || !kn_rules_for(plan, everything, record->path, id))
            continue;
        if (record->status.kind != KN_FOLDER)
            kn_map_put(&ids, id->text, record);
        for (size_t j = 0; j < record->picture_count && record->status.kind == KN_FOLDER; j++)
            kn_map_put(&ids, record->pictures[j].status.id.text, record);
    }
    size_t count = ids.count + (plan->inputs.share.first ? 0 : plan->inputs.settings_files);
    kn_map_free(&ids);
    return count;
}

static void keep_grids(kn_check_result *result)
{
    for (size_t i = 0; i < result->diags.list.count; i++) {
        if (result->diags.list.items[i].rule == KN_RULE_GRID_CHOSEN)
            kn_diags_add_copy(&result->grids, &result->diags.list.items[i]);
    }
}

void kn_check(kn_plan_request request, kn_rule_choice choice, const kn_strings *code,
              kn_check_result *result)
{
    *result = (kn_check_result){0};
    checker it = {&result->plan, choice, .lock = KN_LOCK_INITIALIZER};
    kn_load_options options = *request.options;
    options.verify_textures = true;
    request.options = &options;
    request.inputs.for_check = true;
    request.visitor = &(kn_plan_visitor){check_file, check_job, &it};
    kn_job_plan_make(&result->plan, &request, &result->diags);

    reach_input(&it, result->plan.inputs.list.count);
    kn_check_variant_inputs(&result->plan, &result->diags);
    kn_check_named_sheets(&result->plan, it.named_jobs.items, &result->diags);
    if (code->count)
        kn_check_code(&result->plan, code, choice, &result->diags);
    keep_grids(result);
    kn_filter_reports(&result->plan, choice, &result->diags);
    result->file_count = count_files(&result->plan);
    KN_VECTOR_FREE(&it.named_jobs);
    kn_arena_free(&it.arena);
}

void kn_check_result_free(kn_check_result *result)
{
    kn_diags_free(&result->diags);
    kn_diags_free(&result->grids);
    kn_job_plan_free(&result->plan);
}
