/* The settings for each path: those of the nearest kineo.json above it, then the command line's.
 * Safe on any thread. */
#ifndef KN_CHECK_SETTINGS_H
#define KN_CHECK_SETTINGS_H

#include "base/map.h"
#include "check/project.h"

#include <pthread.h>

typedef struct kn_settings {
    const kn_load_options *options;
    kn_rule_choice choice;

    pthread_mutex_t lock; /* for all below */
    kn_arena arena;
    const char *current_folder;
    kn_map homes;     /* by absolute folder */
    kn_strings paths; /* of the files read */
    kn_diags diags;   /* their faults */
} kn_settings;

typedef struct kn_path_settings {
    const kn_load_options *options; /* lasts as long as the settings */
    kn_rule_set rules;
    bool excluded;
    bool is_project_file;
} kn_path_settings;

/* Borrows the options. */
void kn_settings_init(kn_settings *settings, const kn_load_options *options, kn_rule_choice choice);
void kn_settings_free(kn_settings *settings);

kn_path_settings kn_settings_for(kn_settings *settings, const char *path);

#endif
