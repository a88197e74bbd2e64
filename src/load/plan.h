/* From the paths on a command line to jobs. Every input is loaded once here, on all cores, so that
 * the faults and the number of jobs are known before anything is written. */
#ifndef KN_LOAD_PLAN_H
#define KN_LOAD_PLAN_H

#include "load/assets.h"
#include "load/roster.h"

typedef struct kn_job {
    kn_file_request request;
    kn_file_id id;
    const char *label; /* its stem, or its path below a walked folder without the suffix */
    kn_assets *kept;   /* NULL if it must be loaded again */
} kn_job;

typedef KN_VECTOR(kn_job *) kn_jobs;

typedef struct kn_plan {
    kn_jobs jobs;          /* in order; a sheet that another input takes frames from is none */
    kn_jobs sheets;        /* one for each sheet that the jobs hold, a multipack counting once */
    kn_strings read_paths; /* every file read and folder walked; some may repeat */

    kn_arena arena;
    kn_roster roster;
    kn_catalog *catalog;
    KN_VECTOR(uint64_t) read_keys; /* sorted */
    KN_VECTOR(kn_assets *) kept;
} kn_plan;

typedef struct kn_plan_request {
    const char *const *paths; /* files and folders */
    size_t path_count;
    const kn_load_options *options;
    size_t threads;
} kn_plan_request;

/* Borrows the paths and options. `diags` gets the faults of all inputs, sorted, each once. */
void kn_plan_make(kn_plan *plan, const kn_plan_request *request, kn_diags *diags);
void kn_plan_free(kn_plan *plan);

/* Safe on any thread. Give the result back with kn_job_close. */
kn_assets *kn_job_open(const kn_plan *plan, const kn_job *job);
void kn_job_close(const kn_job *job, kn_assets *assets);

/* Adds to what the plan has read, borrowing the paths. Those that do not exist are left out. */
void kn_plan_note_reads(kn_plan *plan, const char *const *paths, size_t count);

/* Whether writing to that path would replace one of the inputs. */
bool kn_plan_reads(const kn_plan *plan, const char *path);

#endif
