/* The flags that choose and time what `play`, `render` and `trace` show. */
#ifndef KN_CLI_CHOOSING_H
#define KN_CLI_CHOOSING_H

#include "cli/inputs.h"
#include "render/selection.h"

/* Groups of flags over a kn_selection. */
extern const kn_flag kn_choosing_flags[];
extern const kn_flag kn_look_flags[];

/* NAME or NAME:NUMBERS into a kn_ease. */
kn_flag_parser kn_flag_ease;

/* One job, loaded, with what is chosen of it. */
typedef struct kn_chosen {
    const kn_job *job;
    kn_assets *assets;
    kn_arena arena;
    kn_shows shows;
} kn_chosen;

void kn_chosen_open(kn_chosen *chosen, const kn_plan *plan, size_t job,
                    const kn_selection *selection);
void kn_chosen_close(kn_chosen *chosen);

/* Reports a name that no job has, a flag that applies to nothing chosen, and having nothing at all
 * to show. `status` is that of loading; true if the command should go on. */
bool kn_check_selection(const kn_command *command, const kn_plan *plan,
                        const kn_selection *selection, kn_exit *status);

#endif
