/* Finds the inputs that belong together though no file says so: resolution variants of one sheet,
 * and sheets that are named on one command line. */
#include "check/check.h"

#include "check/rules/rules.h"
#include "folders/variants.h"

#include <string.h>

typedef struct {
    uint64_t family; /* the hash of the path that the variants share */
    size_t position;
} variant;

typedef struct {
    const kn_job_plan *plan;
    KN_VECTOR(variant) variants; /* family by family */
    kn_lock lock;
    kn_diags *diags;
} families;

typedef KN_VECTOR(const kn_file *) files;

typedef struct {
    const kn_job_plan *plan;
    kn_arena arena;
    kn_map listed; /* the ids of the sheets that a named file lists */
    kn_map opened;
    files sheets;
} load_order;

static void borrow_if_sheet(const kn_job_plan *plan, kn_file_request request, files *sheets)
{
    const kn_file *file = kn_store_borrow(plan->project->store, request);
    if (file && file->outcome == KN_FILE_READ && file->content == KN_SHEET && file->document.root)
        KN_PUSH(sheets, file);
    else if (file)
        kn_store_return(plan->project->store, file);
}

static void return_all(const kn_job_plan *plan, files *sheets)
{
    for (size_t i = 0; i < sheets->count; i++)
        kn_store_return(plan->project->store, sheets->items[i]);
    KN_VECTOR_FREE(sheets);
}

static int compare_variants(const void *first, const void *second)
{
    const variant *a = first;
    const variant *b = second;
    int order = (a->family > b->family) - (a->family < b->family);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

/* An input with a mark of resolution brings the plain one along. */
static void add_if_marked(families *all, size_t position)
{
    const kn_inputs *inputs = &all->plan->inputs;
    kn_arena scratch = {0};
    const char *path = kn_input_request(&scratch, &inputs->list.items[position]).path;
    if (*kn_resolution_marks(&scratch, path)) {
        const char *plain = kn_without_resolution(&scratch, path);
        uint64_t family = kn_hash(plain, strlen(plain));
        kn_file_id id = kn_file_status_of(plain).id;
        size_t plain_position = kn_inputs_find(inputs, &id);
        KN_PUSH(&all->variants, (variant){family, position});
        if (plain_position != KN_NOT_LISTED)
            KN_PUSH(&all->variants, (variant){family, plain_position});
    }
    kn_arena_free(&scratch);
}

/* Does the work only at a family's first member. */
static void check_family(void *context, size_t start)
{
    families *all = context;
    const kn_inputs *inputs = &all->plan->inputs;
    const variant *variants = all->variants.items;
    if (start && variants[start - 1].family == variants[start].family)
        return;
    size_t end = start;
    bool is_ours = false;
    for (; end < all->variants.count && variants[end].family == variants[start].family; end++)
        is_ours |= kn_share_holds(inputs->share, variants[end].position);

    kn_arena scratch = {0};
    files sheets = {0};
    for (size_t i = start; i < end && is_ours && end - start > 1; i++) {
        const kn_input *input = &inputs->list.items[variants[i].position];
        if (i == start || variants[i].position != variants[i - 1].position)
            borrow_if_sheet(all->plan, kn_input_request(&scratch, input), &sheets);
    }
    kn_diags found = {0};
    kn_check_variants(sheets.items, sheets.count, all->plan->project, &found);
    kn_lock_acquire(&all->lock);
    kn_diags_append(all->diags, &found);
    kn_lock_release(&all->lock);
    kn_diags_free(&found);
    return_all(all->plan, &sheets);
    kn_arena_free(&scratch);
}

void kn_check_variant_inputs(const kn_job_plan *plan, kn_diags *diags)
{
    families all = {plan, .lock = KN_LOCK_INITIALIZER, .diags = diags};
    for (size_t i = 0; i < plan->inputs.list.count; i++) {
        if (!plan->inputs.list.items[i].repeat)
            add_if_marked(&all, i);
    }
    KN_SORT(&all.variants, compare_variants);
    kn_parallel_for(plan->project->threads, all.variants.count, check_family, &all);
    KN_VECTOR_FREE(&all.variants);
}

/* True the first time. */
static bool note_file(load_order *order, kn_map *ids, const char *path)
{
    const char *id = kn_arena_string(&order->arena, kn_file_status_of(path).id.text);
    return !kn_map_add(ids, id, id);
}

static void add_sheet(load_order *order, const char *path)
{
    if (note_file(order, &order->opened, path))
        borrow_if_sheet(order->plan, (kn_file_request){.path = path}, &order->sheets);
}

/* In the order of the command line, where a sheet that a file lists loads with that file. */
static void add_sheets(load_order *order, kn_named_job *const *jobs)
{
    const kn_inputs *inputs = &order->plan->inputs;
    for (size_t position = 0; position < inputs->list.count; position++) {
        const kn_input *input = &inputs->list.items[position];
        const kn_named_job *job = input->absorbed ? NULL : jobs[position];
        const char *path = input->named ? kn_input_request(&order->arena, input).path : NULL;
        if (path && (!input->absorbed || note_file(order, &order->listed, path)))
            add_sheet(order, path);
        for (size_t i = 0; job && i < job->listed_count; i++)
            add_sheet(order, job->listed_sheets[i]);
    }
}

static void note_animation_names(const kn_file *sheet, kn_map *owners, kn_diags *diags)
{
    for (size_t i = 0; i < sheet->drafts.count && sheet->format->shares_animation_names; i++) {
        const kn_animation *animation = &sheet->drafts.items[i].animation;
        const kn_file *owner =
            animation->implied ? NULL : kn_map_add(owners, animation->name, sheet);
        if (owner && owner != sheet && !kn_are_variants(sheet->path, owner->path)) {
            kn_diags_add(diags, animation->place, KN_RULE_DUPLICATE_ANIMATION,
                         "'%s' is also in '%s', and Phaser keeps only the first in its one table "
                         "of animations; rename one of them",
                         animation->name, owner->path);
        }
    }
}

void kn_check_named_sheets(const kn_job_plan *plan, kn_named_job *const *jobs, kn_diags *diags)
{
    load_order order = {.plan = plan};
    bool apart = kn_named_files(plan->project->folders)->count < 2;
    for (size_t i = 0; i < plan->inputs.list.count && !apart; i++) {
        const kn_named_job *job = plan->inputs.list.items[i].absorbed ? NULL : jobs[i];
        apart = job && job->keeps_sheets_apart;
        for (size_t j = 0; job && j < job->listed_count; j++)
            note_file(&order, &order.listed, job->listed_sheets[j]);
    }
    if (!apart)
        add_sheets(&order, jobs);

    kn_frame_cache names = {0};
    kn_map animations = {0};
    for (size_t i = 0; i < order.sheets.count; i++) {
        note_animation_names(order.sheets.items[i], &animations, diags);
        if (!order.sheets.items[i]->format->names_are_its_own)
            kn_cache_frames(&names, order.sheets.items[i], KN_TIED_BY_COMMAND_LINE, diags);
    }
    kn_map_free(&animations);
    kn_frame_cache_free(&names);
    return_all(plan, &order.sheets);
    kn_map_free(&order.listed);
    kn_map_free(&order.opened);
    kn_arena_free(&order.arena);
}
