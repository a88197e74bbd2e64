/* Writes a command's pictures, after making sure that none replaces an input or another. */
#ifndef KN_CLI_OUTPUT_WRITING_H
#define KN_CLI_OUTPUT_WRITING_H

#include "cli/inputs.h"
#include "export/batch.h"

/* `out` is what the user asked for, for the messages. */
kn_exit kn_write_pictures(const kn_picture_source *source, const kn_inputs *inputs,
                          const char *out);

#endif
