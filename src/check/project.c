#include "check/project.h"

#include "base/path.h"
#include "load/locate.h"
#include "load/reader.h"

#include <string.h>

static void refuse_unknown_keys(kn_reader *reader, const kn_value *dict, const char *const *known)
{
    KN_EACH (member, dict) {
        kn_nearest nearest = {.wanted = kn_key(member)};
        for (const char *const *key = known; *key; key++)
            kn_nearest_offer(&nearest, *key);
        if (!nearest.best || strcmp(nearest.best, nearest.wanted) != 0) {
            kn_report_key(reader, member, KN_RULE_UNKNOWN_NAME, "there is no setting '%s'%s",
                          nearest.wanted, kn_suggest(nearest.best).text);
        }
    }
}

static kn_rule_set read_rules(kn_reader *reader, const kn_value *dict, const char *key)
{
    kn_rule_set rules = 0;
    KN_EACH (item, kn_optional(reader, dict, key, KN_ARRAY)) {
        kn_nearest name = {.wanted = kn_string(item)};
        if (kn_expect(reader, item, KN_STRING) && !kn_add_named_rules(&name, &rules)) {
            kn_report(reader, item, KN_RULE_UNKNOWN_NAME, "there is no rule '%s'%s", name.wanted,
                      name.best ? kn_suggest(name.best).text : "; see kineo check --list-rules");
        }
    }
    return rules;
}

static kn_rule_choice read_choice(kn_reader *reader, const kn_value *dict)
{
    kn_rule_set enable = read_rules(reader, dict, "enable");
    return (kn_rule_choice){enable, read_rules(reader, dict, "ignore")};
}

static kn_patterns read_patterns(kn_reader *reader, const kn_value *list)
{
    kn_patterns patterns = {.globs = KN_NEW_ARRAY(reader->arena, const char *, kn_count(list))};
    KN_EACH (item, list) {
        if (!kn_expect(reader, item, KN_STRING))
            continue;
        const char *glob = kn_path_tidied(reader->arena, kn_string(item));
        patterns.globs[patterns.count++] = *glob ? glob + (*glob == '/') : "*";
    }
    return patterns;
}

static void read_overrides(kn_reader *reader, const kn_value *list, kn_project *project)
{
    static const char *const keys[] = {"paths", "enable", "ignore", NULL};
    project->overrides = KN_NEW_ARRAY(reader->arena, kn_override, kn_count(list));
    KN_EACH (item, list) {
        if (!kn_expect(reader, item, KN_DICT))
            continue;
        refuse_unknown_keys(reader, item, keys);
        kn_override *override = &project->overrides[project->override_count++];
        override->paths = read_patterns(reader, kn_require(reader, item, "paths", KN_ARRAY));
        override->choice = read_choice(reader, item);
    }
}

static void read_search(kn_reader *reader, const kn_value *list, kn_project *project)
{
    kn_arena *arena = reader->arena;
    kn_load_options *options = &project->options;
    const char **folders =
        KN_NEW_ARRAY(arena, const char *, options->search_count + kn_count(list));
    for (size_t i = 0; i < options->search_count; i++)
        folders[i] = options->search[i];
    options->search = folders;
    KN_EACH (item, list) {
        if (!kn_expect(reader, item, KN_STRING))
            continue;
        const char *folder =
            kn_path_join(arena, kn_path_folder(arena, project->path), kn_string(item));
        if (kn_file_identify(folder, NULL) == KN_FOLDER)
            folders[options->search_count++] = kn_usual_path(arena, folder);
        else
            kn_report(reader, item, KN_RULE_FILE_MISSING, "there is no folder '%s'%s",
                      kn_string(item), kn_suggest(kn_nearest_file(arena, folder)).text);
    }
}

static void read_settings(kn_reader *reader, const kn_value *root, kn_project *project)
{
    static const char *const keys[] = {"search", "exclude", "enable", "ignore", "overrides", NULL};
    if (!kn_expect(reader, root, KN_DICT))
        return;
    refuse_unknown_keys(reader, root, keys);
    for (size_t i = 0; i < reader->file->document.clashes.count; i++) {
        const kn_value *later = reader->file->document.clashes.items[i];
        kn_report_key(reader, later, KN_RULE_DUPLICATE_KEY,
                      "'%s' is here twice, and only the last counts; merge them", kn_key(later));
    }
    read_search(reader, kn_optional(reader, root, "search", KN_ARRAY), project);
    project->excluded = read_patterns(reader, kn_optional(reader, root, "exclude", KN_ARRAY));
    project->choice = read_choice(reader, root);
    read_overrides(reader, kn_optional(reader, root, "overrides", KN_ARRAY), project);
}

kn_project *kn_project_read(kn_arena *arena, const char *path, const kn_load_options *options,
                            kn_diags *diags)
{
    kn_project *project = KN_NEW(arena, kn_project);
    *project = (kn_project){.path = kn_arena_string(arena, path), .options = *options};
    kn_file *file = kn_alloc(1, sizeof *file);
    kn_document_open(&file->document, &file->arena, path, &file->diags);
    bool is_scene = kn_get(file->document.root, "kineo") != NULL;
    if (!is_scene) {
        read_settings(&(kn_reader){.file = file, .arena = arena}, file->document.root, project);
        kn_diags_append(diags, &file->diags);
    }
    kn_file_close(file);
    return is_scene ? NULL : project;
}

/* A leading `**` stands for any number of folders, and so for none too. */
static bool glob_matches(const char *glob, const char *path)
{
    return strcmp(glob, path) == 0 || kn_glob_matches(glob, path) ||
           (kn_starts_with(glob, "**/") && kn_glob_matches(glob + strlen("**/"), path));
}

static bool matches(kn_patterns patterns, const char *below)
{
    if (!patterns.count)
        return false;
    bool found = false;
    char *path = kn_copy_string(below);
    for (char *end = path + strlen(path); end && !found; end = strrchr(path, '/')) {
        *end = '\0';
        for (size_t i = 0; i < patterns.count && !found; i++)
            found = glob_matches(patterns.globs[i], path);
    }
    free(path);
    return found;
}

bool kn_project_excludes(const kn_project *project, const char *below)
{
    return matches(project->excluded, below);
}

kn_rule_set kn_project_rules(const kn_project *project, const char *below)
{
    kn_rule_set rules = kn_apply_choice(kn_default_rules(), project->choice);
    for (size_t i = 0; i < project->override_count; i++) {
        if (matches(project->overrides[i].paths, below))
            rules = kn_apply_choice(rules, project->overrides[i].choice);
    }
    return rules;
}
