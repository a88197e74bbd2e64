/* What surrounds the writing of `render` and `unpack`: progress, Ctrl-C, messages, the depfile. */
#ifndef KN_CLI_OUTPUT_WRITING_H
#define KN_CLI_OUTPUT_WRITING_H

#include "cli/inputs.h"
#include "cli/output/progress.h"
#include "cli/output/sharing.h"
#include "export/export.h"

typedef struct kn_output {
    const char *out;
    bool is_pattern;
    const char *manifest; /* may be NULL */
    kn_compression compression;
    kn_sharing sharing;
} kn_output;

/* A group of flags over a kn_output. */
extern const kn_flag kn_compression_flags[];

bool kn_output_is_stream(const kn_output *output);

/* Refuses a depfile that cannot serve. */
kn_exit kn_check_output(const kn_output *output, const kn_plan *plan);

typedef struct kn_writing {
    const kn_output *output;
    const kn_plan *plan;
    kn_export export;
    kn_progress progress;
} kn_writing;

/* `pictures` is what the export's progress will count. From here on a signal stops the export, so
 * that no temporary file is left. */
void kn_writing_begin(kn_writing *writing, const kn_output *output, const kn_inputs *inputs,
                      size_t pictures);

/* Prints the faults, writes the depfile, and returns the worse of `status` and its own. After a
 * signal it ends the program instead. */
kn_exit kn_writing_end(kn_writing *writing, kn_exit status);

#endif
