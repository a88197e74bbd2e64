/* One line of JSON that commands a role of a loaded scene. */
#ifndef KN_FORMATS_SCENE_COMMAND_JSON_H
#define KN_FORMATS_SCENE_COMMAND_JSON_H

#include "reader/assets.h"
#include "roles/definitions.h"

typedef struct kn_line {
    const char *path;
    uint32_t number;
    const char *text; /* without its end */
    size_t length;
} kn_line;

/* Its `at` is negative if the line has none. The command's names belong to the assets, and its
 * lists to the arena. False, with a report, for a bad line. */
bool kn_read_command_json(const kn_assets *assets, kn_line line, kn_arena *arena, kn_diags *diags,
                          kn_timed_command *out);

/* Reports the line as a whole. */
KN_PRINTF(4, 5)
void kn_report_line(kn_diags *diags, kn_line line, kn_rule rule, const char *format, ...);

#endif
