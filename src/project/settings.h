/* The settings for each path: the command line's, and those of the nearest kineo.json above it.
 * Safe on any thread; what it returns lasts as long as it does. */
#ifndef KN_PROJECT_SETTINGS_H
#define KN_PROJECT_SETTINGS_H

#include "project/settings_file.h"
#include "reader/request.h"

typedef struct kn_settings kn_settings;

/* Borrows its arguments. */
kn_settings *kn_settings_create(const kn_load_options *options, kn_folder_index *folders);

/* Accepts NULL. */
void kn_settings_destroy(kn_settings *settings);

kn_path_settings kn_settings_for(kn_settings *settings, const char *path);

/* Gathered pictures take the settings that hold inside their folder. */
const kn_load_options *kn_options_for(kn_settings *settings, kn_file_request request);

/* These two are about the files that it has read so far, and no other thread may be using it.
 * Unless their faults are `strict`, they become warnings. */
const kn_strings *kn_settings_paths(const kn_settings *settings);
void kn_settings_report(const kn_settings *settings, bool strict, kn_diags *diags);

#endif
