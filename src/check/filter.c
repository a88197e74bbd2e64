/* From all that the jobs reported to what the user sees. */
#include "check/check.h"

#include <string.h>

kn_rule_set kn_rules_for(const kn_job_plan *plan, kn_rule_choice choice, const char *path,
                         const kn_file_id *id)
{
    kn_path_settings settings = kn_settings_for(plan->project->settings, path);
    /* A named file that is missing is no input either, yet must not pass. */
    bool excluded =
        settings.excluded && *id->text && kn_inputs_find(&plan->inputs, id) == KN_NOT_LISTED;
    if (excluded || !kn_is_in_share(&plan->inputs, path, id))
        return 0;
    return kn_apply_choice(settings.rules, choice);
}

/* One file may be reached by several paths. An input keeps its own, and any other the first. */
static const char *usual_name(const kn_inputs *inputs, kn_arena *arena, kn_map *names,
                              const char *path, const kn_file_status *file)
{
    size_t position = kn_inputs_find(inputs, &file->id);
    if (position != KN_NOT_LISTED)
        return kn_input_request(arena, &inputs->list.items[position]).path;
    const char *first = file->kind == KN_REGULAR_FILE
                            ? kn_map_add(names, kn_arena_string(arena, file->id.text), path)
                            : NULL;
    return first ? first : path;
}

static void drop_unwanted(const kn_job_plan *plan, kn_rule_choice choice, kn_diags *diags)
{
    kn_map names = {0};
    const char *path = NULL;
    const char *name = NULL;
    kn_rule_set rules = 0;
    size_t kept = 0;
    for (size_t i = 0; i < diags->list.count; i++) {
        kn_diag diag = diags->list.items[i];
        if (!path || strcmp(path, diag.file) != 0) {
            path = diag.file;
            kn_file_status file = kn_file_status_of(path);
            rules = kn_rules_for(plan, choice, path, &file.id);
            name = usual_name(&plan->inputs, &diags->arena, &names, path, &file);
        }
        diag.file = name;
        if (kn_has_rule(rules, diag.rule))
            diags->list.items[kept++] = diag;
    }
    diags->list.count = kept;
    kn_map_free(&names);
}

/* The worst of a sheet's collisions, or NULL. */
static const kn_diag *worst_collision(const kn_diag *first, const kn_diag *end)
{
    const kn_diag *worst = NULL;
    for (const kn_diag *diag = first; diag < end; diag++) {
        if (diag->rule == KN_RULE_FRAME_NAME_COLLISION &&
            (!worst || diag->severity > worst->severity))
            worst = diag;
    }
    return worst;
}

/* Jobs that load one file in different company word the same fault differently. A value can lack
 * several keys, though, and a file without lines has all its faults at one position. */
static bool is_same_fault(const kn_diag *a, const kn_diag *b)
{
    return a->rule == b->rule && a->rule != KN_RULE_MISSING_KEY &&
           a->rule != KN_RULE_SEQUENCE_GAP && a->position.line &&
           a->position.line == b->position.line && a->position.column == b->position.column &&
           a->path_length == b->path_length;
}

static void drop_repeats(kn_diags *diags)
{
    kn_diag *items = diags->list.items;
    size_t kept = 0;
    for (size_t start = 0, end = 0; start < diags->list.count; start = end) {
        while (end < diags->list.count && strcmp(items[end].file, items[start].file) == 0)
            end++;
        const kn_diag *collision = worst_collision(items + start, items + end);
        for (size_t i = start, first_kept = kept; i < end; i++) {
            bool repeats = items[i].rule == KN_RULE_FRAME_NAME_COLLISION
                               ? &items[i] != collision
                               : kept > first_kept && is_same_fault(&items[kept - 1], &items[i]);
            if (!repeats)
                items[kept++] = items[i];
        }
    }
    diags->list.count = kept;
}

void kn_filter_reports(const kn_job_plan *plan, kn_rule_choice choice, kn_diags *diags)
{
    const kn_inputs *inputs = &plan->inputs;
    kn_diags_sort(diags);
    drop_unwanted(plan, choice, diags);
    /* No setting can hide a fault in the settings. */
    if (!inputs->share.first && (inputs->share.end || !inputs->list.count))
        kn_settings_report(plan->project->settings, true, diags);
    kn_diags_sort(diags);
    drop_repeats(diags);
}
