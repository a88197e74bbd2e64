#include "viewer/browser/scanner.h"

#include "check/check.h"
#include "viewer/first_file.h"
#include "viewer/loaded_job.h"

static void describe_job(void *context, size_t index)
{
    kn_scanner *scanner = context;
    if (scanner->cancelled)
        return;
    kn_chosen_job job = {.assets = kn_job_open(scanner->plan, scanner->plan->jobs.items[index])};
    kn_viewer_clips(&job.arena, job.assets, scanner->selection, &job.clips, NULL);
    kn_describe_file(scanner->listing.files.items[index], job.assets, &job.clips,
                     !kn_selection_names_some(scanner->selection));
    kn_chosen_job_close(&job);
}

static void list_files(void *context)
{
    kn_scanner *scanner = context;
    if (!scanner->plan) {
        kn_job_plan_make(&scanner->own_plan, &scanner->request, &scanner->reports);
        scanner->plan = &scanner->own_plan;
    }
    const kn_job_plan *plan = scanner->plan;
    if (scanner->request.inputs.path_count == 1 && plan->inputs.folders.count)
        scanner->listing.root = plan->inputs.folders.items[0];
    for (size_t i = 0; i < plan->jobs.count; i++)
        kn_listing_add(&scanner->listing, plan->jobs.items[i]->request.path, i);
    kn_parallel_for(scanner->request.threads, plan->jobs.count, describe_job, scanner);
    kn_listing_sort(&scanner->listing);
    scanner->done = true;
}

static void run_check(kn_plan_request request, kn_diags *reports)
{
    kn_check_result result;
    request.inputs.takes_art = false;
    kn_check(request, (kn_rule_choice){0}, &(kn_strings){0}, &result);
    kn_diags_append(reports, &result.diags);
    kn_check_result_free(&result);
}

static void check_files(void *context)
{
    kn_scanner *scanner = context;
    run_check(scanner->request, &scanner->reports);
    scanner->done = true;
}

void kn_scanner_begin(kn_scanner *scanner, kn_scanner_stage stage)
{
    /* One core is left for drawing. */
    scanner->request.threads =
        KN_MIN(scanner->request.threads, KN_MAX(kn_core_count() - 1, (size_t)1));
    scanner->request.cancelled = &scanner->cancelled;
    scanner->stage = stage;
    scanner->done = false;
    kn_thread_start(&scanner->thread, stage == KN_SCANNER_LISTING ? list_files : check_files,
                    scanner);
}

void kn_scanner_wait(kn_scanner *scanner)
{
    kn_thread_join(&scanner->thread);
}

void kn_scanner_free(kn_scanner *scanner)
{
    scanner->cancelled = true;
    kn_scanner_wait(scanner);
    kn_diags_free(&scanner->reports);
    kn_listing_free(&scanner->listing);
    kn_job_plan_free(&scanner->own_plan);
}

void kn_scanner_check_file(const kn_scanner *scanner, const char *path, kn_diags *reports)
{
    run_check(kn_request_for_path(scanner->request, &path), reports);
}
