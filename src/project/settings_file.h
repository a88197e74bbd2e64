/* One kineo.json. */
#ifndef KN_PROJECT_SETTINGS_FILE_H
#define KN_PROJECT_SETTINGS_FILE_H

#include "base/rule_set.h"
#include "folders/folder_index.h"
#include "reader/options.h"

#define KN_SETTINGS_FILE "kineo.json"

typedef struct kn_settings_file kn_settings_file;

/* What the settings say of one path. */
typedef struct kn_path_settings {
    const kn_load_options *options; /* the command line's, and then the file's */
    kn_rule_set rules;
    bool excluded;
    bool is_settings_file;
    bool has_own_grid; /* the file gives it one, which the command line may yet replace */
} kn_path_settings;

/* What is faulty is reported and left out. NULL if the file is a scene that has the name. */
const kn_settings_file *kn_settings_file_read(kn_arena *arena, const char *path,
                                              const kn_load_options *options,
                                              kn_folder_index *folders, kn_diags *diags);

/* `below` is a path from the file's folder. */
kn_path_settings kn_settings_file_apply(const kn_settings_file *file, const char *below);

#endif
