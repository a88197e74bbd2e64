/* What the stages of one run share. */
#ifndef KN_CHECK_CHECKER_H
#define KN_CHECK_CHECKER_H

#include "check/run.h"

/* The reports that one job made. They are dropped if another job absorbs it. */
typedef struct kn_job_report {
    size_t position;
    kn_diags diags;
    kn_strings listed_sheets; /* of a named job: those that its files list, in order */
    bool keeps_sheets_apart;  /* see kn_format */
} kn_job_report;

/* An input that was loaded under another spelling has only the first mark. */
enum { KN_LOADED = 1, KN_INSPECTED = 2 };

typedef struct kn_checker {
    const kn_check_request *request;
    kn_settings settings;
    kn_roster roster;
    kn_catalog *catalog;
    size_t first, end; /* this run's share of the roster */
    atomic_bool loaded_any;
    atomic_uchar *marks; /* by input */

    pthread_mutex_t lock; /* for all below */
    kn_check_result *result;
    KN_VECTOR(kn_job_report) jobs;
    kn_map outsiders; /* the files inspected that are no inputs, by path and by id */
} kn_checker;

/* Each file is in exactly one share, whoever loads it. */
bool kn_is_in_share(const kn_checker *checker, const char *path, const kn_file_id *id);

/* Moves the reports to the result. Safe on any thread. */
void kn_checker_collect(kn_checker *checker, kn_diags *diags);

/* The rules that compare inputs which no file joins. */
void kn_check_twin_inputs(kn_checker *checker);
void kn_check_named_sheets(kn_checker *checker);

/* Leaves in the result what is on and in this share, with each cause once. */
void kn_sift_reports(kn_checker *checker);

#endif
