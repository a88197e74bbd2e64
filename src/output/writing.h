/* Carries out a plan on all cores. The files do not depend on the number of threads. */
#ifndef KN_OUTPUT_WRITING_H
#define KN_OUTPUT_WRITING_H

#include "output/plan.h"
#include "output/scheduler.h"
#include "render/paint.h"
#include "render/sketch/font.h"

/* Set the first three members and the lock, and zero the rest. */
typedef struct kn_writing {
    kn_output_plan *plan;
    void (*on_progress)(void *context, size_t done); /* called on any thread; may be NULL */
    void *context;

    kn_texture_cache *textures;
    kn_font *font; /* for contact sheets; may be NULL */
    struct kn_open_job *jobs;
    atomic_size_t pictures_done;
    atomic_size_t files_written;
    atomic_int error; /* 0, or the errno value that stopped the work */

    kn_lock lock; /* for the font, and all below */
    const char *failed_path;
    kn_diags diags;    /* of decoding and playing, in no fixed order */
    kn_map lost_paths; /* not written, because they had nothing to show */
    kn_arena arena;
} kn_writing;

/* What the progress will count up to. */
size_t kn_pictures_to_paint(const kn_output_plan *plan);

/* Writes the shard's share and its manifest, and says what went wrong, inputs that have changed
 * included. A signal stops it, so that no temporary file is left. */
void kn_write_outputs(kn_writing *writing, kn_messages *messages);

/* The rest is for the writers, and is safe on any thread. */

/* The writing of one output. A writer's own state starts with it. */
typedef struct kn_output_task {
    kn_writing *writing;
    const kn_planned_job *job;
    const kn_chosen_job *chosen;
    kn_output *output;
    kn_diags diags;
} kn_output_task;

/* There is one for each kind of output. */
typedef struct kn_writer {
    size_t task_size;
    void (*begin)(void *task);
    kn_pipeline pipeline;
    void (*end)(void *task);
} kn_writer;

extern const kn_writer kn_png_writer, kn_stream_writer, kn_animated_writer, kn_contact_sheet_writer;

static inline kn_sampler kn_task_sampler(const kn_output_task *task, size_t clip)
{
    return kn_sampler_of(&task->chosen->clips.items[task->output->clip + clip],
                         task->output->extents[clip]);
}

bool kn_writing_is_stopped(const kn_writing *writing);
void kn_writing_advance(kn_writing *writing, size_t pictures);

/* Counts a file or, with an errno value, stops the work. The first error is kept. */
void kn_writing_note_file(kn_writing *writing, const char *path, int error);
void kn_writing_note_lost(kn_writing *writing, const char *path);

/* Lists what was written as JSON, in the plan's order. Returns 0 or an errno value. */
int kn_write_manifest(const kn_writing *writing);

#endif
