/* From the paths on a command line to jobs, for every command. Each input is linked here, on all
 * cores, so that the faults and the number of jobs are known before anything is written. The result
 * does not depend on the threads. */
#ifndef KN_PROJECT_JOB_PLAN_H
#define KN_PROJECT_JOB_PLAN_H

#include "project/inputs.h"
#include "project/link.h"
#include "project/skipped.h"

typedef struct kn_job {
    kn_file_request request;
    kn_file_id id;
    const char *label; /* its stem, or its path below a walked folder without the suffix */
    bool has_scene;
} kn_job;

typedef KN_VECTOR(kn_job *) kn_jobs;

/* How `check` adds its rules. Both run on any thread, and report to `diags`. */
typedef struct kn_plan_visitor {
    /* Once for each spelling of a file. */
    void (*file)(void *context, const kn_file *file, kn_diags *diags);
    /* The reports are dropped if another job turns out to absorb this one. */
    void (*job)(void *context, size_t position, const kn_assets *assets, kn_diags *diags);
    void *context;
} kn_plan_visitor;

typedef struct kn_plan_request {
    kn_inputs_request inputs;
    const kn_load_options *options;
    size_t threads;
    const kn_plan_visitor *visitor; /* may be NULL */
    const atomic_bool *cancelled;   /* may be NULL; once it is set, no more inputs are linked */
} kn_plan_request;

typedef struct kn_job_plan {
    kn_project *project;
    kn_inputs inputs;
    kn_jobs jobs;       /* in order; a sheet that another input takes frames from is none */
    kn_jobs sheets;     /* one for each sheet that the jobs hold, a multipack counting once */
    bool found_any;     /* in any share, be it sound or not */
    kn_skipped skipped; /* in this share */

    KN_VECTOR(const kn_file_record *) files; /* of all the jobs, by path */
    kn_strings read_paths;         /* every file read and folder walked; some may repeat */
    KN_VECTOR(uint64_t) read_keys; /* sorted */
    kn_assets *only_job;           /* a lone input stays linked, since a scene is costly to link */
    kn_arena arena;
} kn_job_plan;

/* Borrows the paths. `diags` gets the faults of all inputs, sorted, each once. The plan
 * must stay where it is. */
void kn_job_plan_make(kn_job_plan *plan, const kn_plan_request *request, kn_diags *diags);

/* Accepts one that is zeroed. */
void kn_job_plan_free(kn_job_plan *plan);

/* Never NULL, and safe on any thread. Give it back with kn_assets_release. */
kn_assets *kn_job_open(const kn_job_plan *plan, const kn_job *job);

/* Adds to what the plan has read, borrowing the paths. Those that do not exist are left out. */
void kn_job_plan_note_reads(kn_job_plan *plan, const char *const *paths, size_t count);

/* Whether writing to that path would replace one of the inputs. */
bool kn_job_plan_reads(const kn_job_plan *plan, const char *path);

/* Reports each file and texture that has changed or vanished since it was read. Where that has
 * brought a fault, the fault is the report, as it would have been beforehand. */
void kn_job_plan_report_changes(const kn_job_plan *plan, kn_diags *diags);
void kn_report_change(kn_diags *diags, const char *path, bool vanished);

#endif
