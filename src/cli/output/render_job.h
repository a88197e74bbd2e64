/* One job of `render`, and the files that it gives. */
#ifndef KN_CLI_OUTPUT_RENDER_JOB_H
#define KN_CLI_OUTPUT_RENDER_JOB_H

#include "cli/choosing.h"
#include "cli/commands.h"
#include "cli/output/writing.h"
#include "cli/span.h"
#include "export/contact_sheet.h"
#include "export/file_names.h"
#include "export/film.h"
#include "export/source.h"

extern const kn_command kn_render_command;

typedef enum kn_render_kind {
    KN_RENDER_PICTURES,
    KN_RENDER_STREAM,
    KN_RENDER_FILMS,
    KN_RENDER_CONTACT_SHEETS,
} kn_render_kind;

typedef KN_VECTOR(kn_extent) kn_extents;

typedef struct kn_rendering {
    kn_inputs inputs;
    kn_selection selection;
    kn_span span;
    kn_output output;
    kn_role_commands commands;
    double at_tick; /* negative if not given */
    bool contact_sheet;

    kn_render_kind kind;
    const kn_film_format *film_format; /* NULL unless it writes films */
    kn_extents *extents; /* for each job, one for each show; of no pictures where it is faulty */
} kn_rendering;

/* One file, or one picture of a stream. */
typedef struct kn_render_item {
    size_t show;
    size_t show_count; /* more than one only on a contact sheet */
    kn_shot shot;      /* of a picture */
} kn_render_item;

typedef struct kn_render_job {
    const kn_rendering *run;
    size_t index;
    kn_chosen chosen;
    const char *file; /* what {file} stands for */
    kn_file_name *show_names;
    bool only_paths; /* nothing will be drawn */
    size_t next_show;
    kn_reel reel;
} kn_render_job;

kn_render_job *kn_render_job_open(const kn_rendering *run, size_t index);
void kn_render_job_close(kn_render_job *job);

/* Appends the next item's path. False after the last. The job's extents must be known. */
bool kn_render_job_next(kn_render_job *job, kn_render_item *item, kn_text *path, kn_diags *diags);

static inline const kn_show *kn_render_show(const kn_render_job *job, size_t show)
{
    return &job->chosen.shows.items[show];
}

static inline kn_extent kn_render_extent(const kn_render_job *job, size_t show)
{
    return job->run->extents[job->index].items[show];
}

/* The loop count of a show's film; 0 is for ever. */
uint32_t kn_render_plays(const kn_render_job *job, size_t show);

kn_contact_sheet kn_render_contact_sheet(const kn_render_job *job, const kn_render_item *item);

/* Its states are kn_render_jobs. It draws only pictures, but gives the paths of every kind. */
kn_picture_source kn_render_source(const kn_rendering *run, kn_share jobs);

#endif
