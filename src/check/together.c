/* Finds the inputs that belong together though no file says so: twins, and named sheets. */
#include "check/checker.h"

#include "base/threads.h"
#include "check/rules/rules.h"
#include "load/catalog.h"
#include "load/loader.h"
#include "load/twins.h"

#include <string.h>

typedef struct {
    uint64_t family; /* the hash of the path that twins share */
    size_t position;
} twin;

typedef struct {
    kn_checker *checker;
    KN_VECTOR(twin) twins; /* family by family */
} families;

typedef KN_VECTOR(kn_file *) files;

/* Without its own faults, which its job reports. */
static void open_if_sheet(kn_checker *checker, kn_file_request request, files *sheets)
{
    kn_file *file = kn_file_open(request, kn_catalog_options(checker->catalog), NULL);
    kn_diags_free(&file->diags);
    if (file->outcome == KN_FILE_READ && kn_file_holds(file, KN_SHEET) && file->document.root)
        KN_PUSH(sheets, file);
    else
        kn_file_close(file);
}

static void collect_and_close(kn_checker *checker, files *sheets)
{
    for (size_t i = 0; i < sheets->count; i++) {
        kn_checker_collect(checker, &sheets->items[i]->diags);
        kn_file_close(sheets->items[i]);
    }
    KN_VECTOR_FREE(sheets);
}

static int compare_twins(const void *first, const void *second)
{
    const twin *a = first;
    const twin *b = second;
    int order = (a->family > b->family) - (a->family < b->family);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

/* An input with a mark of resolution brings its plain twin along. */
static void add_if_marked(families *all, size_t position)
{
    const kn_roster *roster = &all->checker->roster;
    kn_arena scratch = {0};
    const char *path = kn_input_request(&scratch, &roster->inputs.items[position]).path;
    if (*kn_resolution_marks(&scratch, path)) {
        const char *plain = kn_twin_path(&scratch, path);
        uint64_t family = kn_hash(plain, strlen(plain));
        size_t plain_position = kn_roster_find_path(roster, plain);
        KN_PUSH(&all->twins, (twin){family, position});
        if (plain_position != KN_NOT_LISTED)
            KN_PUSH(&all->twins, (twin){family, plain_position});
    }
    kn_arena_free(&scratch);
}

/* Does the work only at a family's first member. */
static void check_family(void *context, size_t start)
{
    const families *all = context;
    kn_checker *checker = all->checker;
    const twin *twins = all->twins.items;
    if (start && twins[start - 1].family == twins[start].family)
        return;
    size_t end = start;
    bool has_sheet_of_ours = false;
    for (; end < all->twins.count && twins[end].family == twins[start].family; end++)
        has_sheet_of_ours |= checker->marks[twins[end].position] != 0;

    kn_arena scratch = {0};
    files sheets = {0};
    for (size_t i = start; i < end && has_sheet_of_ours && end - start > 1; i++) {
        const kn_input *input = &checker->roster.inputs.items[twins[i].position];
        if (i == start || twins[i].position != twins[i - 1].position)
            open_if_sheet(checker, kn_input_request(&scratch, input), &sheets);
    }
    kn_check_twins(sheets.items, sheets.count, checker->catalog);
    collect_and_close(checker, &sheets);
    kn_arena_free(&scratch);
}

void kn_check_twin_inputs(kn_checker *checker)
{
    families all = {.checker = checker};
    for (size_t i = 0; i < checker->roster.inputs.count; i++) {
        if (!checker->roster.inputs.items[i].repeat)
            add_if_marked(&all, i);
    }
    KN_SORT(&all.twins, compare_twins);
    kn_parallel_for(checker->request->threads, all.twins.count, check_family, &all);
    KN_VECTOR_FREE(&all.twins);
}

typedef struct {
    kn_checker *checker;
    kn_arena arena;
    kn_map listed; /* the ids of the sheets that a named file lists */
    kn_map opened;
    files sheets;
} lineup;

/* True the first time. */
static bool note_file(lineup *line, kn_map *ids, const char *path)
{
    kn_file_id *id = KN_NEW(&line->arena, kn_file_id);
    kn_file_identify(path, id);
    return !kn_map_add(ids, id->text, id);
}

static bool is_job(const kn_checker *checker, const kn_job_report *job)
{
    return !checker->roster.inputs.items[job->position].absorbed;
}

static void line_up(lineup *line, const char *path)
{
    if (note_file(line, &line->opened, path))
        open_if_sheet(line->checker, (kn_file_request){.path = path}, &line->sheets);
}

/* In the order of the command line, where a sheet that a file lists loads with that file. */
static void line_up_sheets(lineup *line)
{
    kn_checker *checker = line->checker;
    const kn_job_report *job = checker->jobs.items;
    size_t jobs_left = checker->jobs.count;
    for (size_t position = 0; position < checker->roster.inputs.count; position++) {
        const kn_input *input = &checker->roster.inputs.items[position];
        bool has_job = jobs_left && job->position == position;
        const char *path = input->named ? kn_input_request(&line->arena, input).path : NULL;
        if (path && (!input->absorbed || note_file(line, &line->listed, path)))
            line_up(line, path);
        for (size_t i = 0; has_job && is_job(checker, job) && i < job->listed_sheets.count; i++)
            line_up(line, job->listed_sheets.items[i]);
        if (has_job)
            job++, jobs_left--;
    }
}

void kn_check_named_sheets(kn_checker *checker)
{
    lineup line = {.checker = checker};
    bool apart = checker->roster.named.count < 2;
    for (size_t i = 0; i < checker->jobs.count && !apart; i++) {
        const kn_job_report *job = &checker->jobs.items[i];
        apart = job->keeps_sheets_apart;
        for (size_t j = 0; j < job->listed_sheets.count && is_job(checker, job); j++)
            note_file(&line, &line.listed, job->listed_sheets.items[j]);
    }
    if (!apart)
        line_up_sheets(&line);

    kn_frame_cache names = {0};
    for (size_t i = 0; i < line.sheets.count; i++) {
        if (!line.sheets.items[i]->format->names_are_its_own)
            kn_cache_frames(&names, line.sheets.items[i], KN_TIED_BY_COMMAND_LINE);
    }
    kn_frame_cache_free(&names);
    collect_and_close(checker, &line.sheets);
    kn_map_free(&line.listed);
    kn_map_free(&line.opened);
    kn_arena_free(&line.arena);
}
