/* One kineo.json: a project's settings for `check`. */
#ifndef KN_CHECK_PROJECT_H
#define KN_CHECK_PROJECT_H

#include "check/choice.h"
#include "load/options.h"

#include "base/diags.h"

#define KN_PROJECT_FILE "kineo.json"

/* Globs, relative to the project's folder. One that matches a folder matches all that is in it. */
typedef struct kn_patterns {
    const char **globs;
    size_t count;
} kn_patterns;

typedef struct kn_override {
    kn_patterns paths;
    kn_rule_choice choice;
} kn_override;

typedef struct kn_project {
    const char *path;
    kn_load_options options; /* the command line's, and then the project's search folders */
    kn_patterns excluded;
    kn_rule_choice choice;
    kn_override *overrides;
    size_t override_count;
} kn_project;

/* What is faulty is reported and left out. NULL if the file is a scene that has the name. */
kn_project *kn_project_read(kn_arena *arena, const char *path, const kn_load_options *options,
                            kn_diags *diags);

/* `below` is a path from the project's folder. */
bool kn_project_excludes(const kn_project *project, const char *below);
kn_rule_set kn_project_rules(const kn_project *project, const char *below);

#endif
