/* Everything that `render` or `unpack` will write, worked out before anything is. The preflight,
 * the writers and the manifest all read it. It holds no file, so it is small beside the jobs. */
#ifndef KN_OUTPUT_PLAN_H
#define KN_OUTPUT_PLAN_H

#include "output/animated_format.h"
#include "output/pattern.h"
#include "player/selection.h"
#include "player/span.h"

typedef enum kn_output_kind {
    KN_OUTPUT_PICTURES,
    KN_OUTPUT_STREAM,
    KN_OUTPUT_ANIMATED_FILES,
    KN_OUTPUT_CONTACT_SHEETS,
    KN_OUTPUT_FRAMES, /* those of `unpack` */
} kn_output_kind;

typedef struct kn_output_request {
    kn_output_kind kind;
    const char *out;
    const char *manifest, *depfile, *recording; /* each may be NULL */
    kn_compression compression;
    kn_shard shard;

    bool trimmed; /* this is for `unpack`, and the rest for `render` */
    const kn_animated_format *format;
    kn_selection selection;
    kn_span span;
    double at_tick; /* negative if not given */
} kn_output_request;

typedef struct kn_planned_picture {
    size_t index; /* of its step, its tick, or its frame in the sheet */
    double seconds;
    const char *frame; /* NULL for a blank step or a scene */
    const char *part;  /* of its path, made from that name; NULL if the path has none */
} kn_planned_picture;

/* The pictures of one clip or sheet, or one file that holds whole clips. */
typedef struct kn_output {
    size_t clip, clip_count; /* more than one only on a contact sheet */
    kn_extent *extents;      /* one for each clip */
    const char *name;        /* of the clip, if there is one and it has a name */
    int width, height;
    uint32_t plays; /* of an animated file; 0 is for ever */

    kn_path_parts parts;
    const kn_planned_picture *pictures; /* NULL for a scene, whose ticks need no list */
    double seconds;    /* of a scene's tick; for a whole file, its writer sets it */
    size_t dropped;    /* pictures too short for an animated file; its writer sets it */
    size_t file_count; /* its writer lowers it if a scene ends early */
} kn_output;

typedef struct kn_planned_job {
    const kn_job *job;
    uint64_t fingerprint;
    const char **textures; /* their identities */
    size_t texture_count;
    KN_VECTOR(kn_output) outputs;
    kn_messages messages; /* until the plan is made */
    kn_diags renamings;   /* for the shard that writes it */
    kn_arena arena;
} kn_planned_job;

typedef struct kn_output_plan {
    const kn_output_request *request;
    const kn_job_plan *inputs;
    kn_planned_job *jobs; /* of all shards, so that they agree on what is refused */
    size_t job_count;
    kn_share share;
} kn_output_plan;

/* Borrows its arguments. It is refused if a file would be past a limit, replace an input or be
 * written twice; a clip that is only faulty is left out. Free it either way. */
bool kn_output_plan_make(kn_output_plan *plan, const kn_output_request *request,
                         const kn_job_plan *inputs, kn_messages *messages);
void kn_output_plan_free(kn_output_plan *plan);

/* Both are about one of an output's files. The second appends. */
kn_planned_picture kn_output_picture(const kn_output *output, size_t file);
void kn_output_path(const kn_output_request *request, const kn_output *output, size_t file,
                    kn_text *path);

static inline bool kn_writes_whole_clips(const kn_output_request *request)
{
    return request->kind == KN_OUTPUT_ANIMATED_FILES || request->kind == KN_OUTPUT_CONTACT_SHEETS;
}

/* What a depfile's rule is for. NULL where no one file or folder stands for the output. */
const char *kn_output_target(const kn_output_request *request);

/* The steps of making it: render_plan.c, preflight.c and stale_pictures.c. */
void kn_plan_rendering(const kn_output_plan *plan, kn_planned_job *job,
                       const kn_chosen_job *chosen);
bool kn_preflight(const kn_output_plan *plan, kn_messages *messages);
void kn_warn_of_stale_pictures(const kn_output_plan *plan, kn_messages *messages);

#endif
