#include "project/settings_file.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/path.h"
#include "document/encoding.h"
#include "folders/locate.h"
#include "reader/reader.h"

#include <string.h>

static const double longest_delay = 86400;

/* Globs, relative to the file's folder. One that matches a folder matches all that is in it. */
typedef struct {
    const char **globs;
    size_t count;
} pattern_list;

typedef struct {
    pattern_list paths;
    kn_rule_choice choice;
} rule_override;

typedef struct {
    pattern_list paths;
    kn_load_options options;
} grid_entry;

struct kn_settings_file {
    const char *path;
    kn_load_options options;
    pattern_list excluded;
    kn_rule_choice choice;
    rule_override *overrides;
    size_t override_count;
    grid_entry *grids;
    size_t grid_count;
};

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
                      name.best ? kn_suggest(name.best).text
                                : "; 'kineo check --list-rules' lists them");
        }
    }
    return rules;
}

static kn_rule_choice read_choice(kn_reader *reader, const kn_value *dict)
{
    kn_rule_set enable = read_rules(reader, dict, "enable");
    return (kn_rule_choice){enable, read_rules(reader, dict, "ignore")};
}

static pattern_list read_patterns(kn_reader *reader, const kn_value *list)
{
    pattern_list patterns = {.globs = KN_NEW_ARRAY(reader->arena, const char *, kn_count(list))};
    KN_EACH (item, list) {
        if (!kn_expect(reader, item, KN_STRING))
            continue;
        const char *glob = kn_path_tidied(reader->arena, kn_string(item));
        patterns.globs[patterns.count++] = *glob ? glob + (*glob == '/') : "*";
    }
    return patterns;
}

static void read_overrides(kn_reader *reader, const kn_value *list, kn_settings_file *settings)
{
    static const char *const keys[] = {"paths", "enable", "ignore", NULL};
    settings->overrides = KN_NEW_ARRAY(reader->arena, rule_override, kn_count(list));
    KN_EACH (item, list) {
        if (!kn_expect(reader, item, KN_DICT))
            continue;
        refuse_unknown_keys(reader, item, keys);
        rule_override *override = &settings->overrides[settings->override_count++];
        override->paths = read_patterns(reader, kn_require(reader, item, "paths", KN_ARRAY));
        override->choice = read_choice(reader, item);
    }
}

static void read_search(kn_reader *reader, const kn_value *list, kn_settings_file *settings)
{
    kn_arena *arena = reader->arena;
    kn_load_options *options = &settings->options;
    const char **folders =
        KN_NEW_ARRAY(arena, const char *, options->search_count + kn_count(list));
    for (size_t i = 0; i < options->search_count; i++)
        folders[i] = options->search[i];
    options->search = folders;
    KN_EACH (item, list) {
        if (!kn_expect(reader, item, KN_STRING))
            continue;
        const char *folder =
            kn_path_join(arena, kn_path_folder(arena, settings->path), kn_string(item));
        if (kn_file_status_of(folder).kind == KN_FOLDER)
            folders[options->search_count++] = kn_usual_path(arena, folder);
        else
            kn_report(reader, item, KN_RULE_FILE_MISSING, "there is no folder '%s'%s",
                      kn_string(item), kn_suggest(kn_nearest_file(reader->folders, folder)).text);
    }
}

static void read_delay(kn_reader *reader, const kn_value *value, kn_load_options *options)
{
    double delay = kn_number(value);
    if (delay > 0 && delay <= longest_delay)
        options->delay = delay;
    else if (value)
        kn_report(reader, value, KN_RULE_BAD_DELAY,
                  "'delay' is %g; use the seconds of a frame, above 0 and at most %g", delay,
                  longest_delay);
}

static void read_encoding(kn_reader *reader, const kn_value *name, kn_load_options *options)
{
    if (name && !kn_is_encoding(kn_string(name)))
        kn_report(reader, name, KN_RULE_UNKNOWN_NAME,
                  "there is no encoding '%s'; 'iconv -l' lists them", kn_string(name));
    else if (name && !options->encoding)
        options->encoding = kn_arena_string(reader->arena, kn_string(name));
}

/* A number, "X,Y" or [X, Y]. */
static kn_gap read_gap(kn_reader *reader, const kn_value *dict, const char *key)
{
    const kn_value *value = kn_get(dict, key);
    const char *text = kn_string(value);
    kn_gap gap = {0};
    if (kn_is(value, KN_ARRAY) && kn_count(value) == 2)
        text = kn_arena_printf(reader->arena, "%g,%g", kn_number_or(kn_first(value), -1),
                               kn_number_or(kn_next(kn_first(value)), -1));
    if (!value || kn_is(value, KN_NULL) || (text && kn_parse_gap(text, &gap)))
        return gap;
    kn_report(reader, value, KN_RULE_BAD_NUMBER,
              "'%s' must be a whole number of pixels from 0 to %d, or two as in \"2,0\"", key,
              KN_MAX_PICTURE_SIDE);
    return (kn_gap){0};
}

static bool read_grid(kn_reader *reader, const kn_value *item, kn_grid *grid)
{
    *grid = (kn_grid){.margin = read_gap(reader, item, "margin"),
                      .spacing = read_gap(reader, item, "spacing"),
                      .by_rows = kn_optional_bool(reader, item, "rows", false)};
    bool counts = kn_get(item, "cells") != NULL;
    const kn_value *value = kn_require(reader, item, counts ? "cells" : "grid", KN_STRING);
    if (!value)
        return false;
    if (counts && kn_get(item, "grid"))
        kn_report_key(reader, value, KN_RULE_DUPLICATE_KEY,
                      "give either 'grid' or 'cells', not both");
    else if (counts && !kn_parse_cell_count(kn_string(value), grid))
        kn_report(reader, value, KN_RULE_BAD_NUMBER,
                  "'cells' must be columns and rows such as \"8x1\", at most %d each",
                  KN_MAX_PICTURE_SIDE);
    else if (!counts && !kn_parse_cell_size(kn_string(value), grid))
        kn_report(reader, value, KN_RULE_BAD_NUMBER,
                  "'grid' must be \"auto\" or a cell's size such as \"32x32\", at most %d a side",
                  KN_MAX_PICTURE_SIDE);
    else if (grid->is_guessed && kn_grid_has_gaps(grid))
        kn_report(reader, value, KN_RULE_BAD_NUMBER,
                  "'margin' and 'spacing' need a size or a count of cells, not \"auto\"");
    else
        return true;
    return false;
}

/* A grid on the command line stands for every picture. */
static void read_grids(kn_reader *reader, const kn_value *list, kn_settings_file *settings)
{
    static const char *const keys[] = {"paths", "grid", "cells", "margin", "spacing", "rows", NULL};
    const kn_grid *given = &settings->options.grid;
    settings->grids = KN_NEW_ARRAY(reader->arena, grid_entry, kn_count(list));
    KN_EACH (item, list) {
        if (!kn_expect(reader, item, KN_DICT))
            continue;
        refuse_unknown_keys(reader, item, keys);
        grid_entry entry = {read_patterns(reader, kn_require(reader, item, "paths", KN_ARRAY)),
                            settings->options};
        if (!read_grid(reader, item, &entry.options.grid))
            continue;
        entry.options.grid.by_rows |= given->by_rows;
        if (kn_grid_cuts(given))
            entry.options.grid = *given;
        settings->grids[settings->grid_count++] = entry;
    }
}

static void read_settings(kn_reader *reader, const kn_value *root, kn_settings_file *settings)
{
    static const char *const keys[] = {"search", "delay",  "encoding",  "grids", "exclude",
                                       "enable", "ignore", "overrides", NULL};
    if (!kn_expect(reader, root, KN_DICT))
        return;
    refuse_unknown_keys(reader, root, keys);
    for (size_t i = 0; i < reader->document->clashes.count; i++) {
        const kn_value *later = reader->document->clashes.items[i];
        kn_report_key(reader, later, KN_RULE_DUPLICATE_KEY,
                      "'%s' is here twice, and only the last counts; merge them", kn_key(later));
    }
    read_search(reader, kn_optional(reader, root, "search", KN_ARRAY), settings);
    read_delay(reader, kn_optional(reader, root, "delay", KN_NUMBER), &settings->options);
    read_encoding(reader, kn_optional(reader, root, "encoding", KN_STRING), &settings->options);
    read_grids(reader, kn_optional(reader, root, "grids", KN_ARRAY), settings);
    settings->excluded = read_patterns(reader, kn_optional(reader, root, "exclude", KN_ARRAY));
    settings->choice = read_choice(reader, root);
    read_overrides(reader, kn_optional(reader, root, "overrides", KN_ARRAY), settings);
}

const kn_settings_file *kn_settings_file_read(kn_arena *arena, const char *path,
                                              const kn_load_options *options,
                                              kn_folder_index *folders, kn_diags *diags)
{
    kn_settings_file *settings = KN_NEW(arena, kn_settings_file);
    *settings = (kn_settings_file){.path = kn_arena_string(arena, path), .options = *options};
    kn_document document;
    kn_document_open(&document, arena, path, diags);
    bool is_scene = kn_get(document.root, "kineo") != NULL;
    if (!is_scene)
        read_settings(&(kn_reader){&document, diags, arena, .folders = folders}, document.root,
                      settings);
    kn_document_close(&document);
    return is_scene ? NULL : settings;
}

/* A leading `**` stands for any number of folders, and so for none too. */
static bool glob_matches(const char *glob, const char *path)
{
    return strcmp(glob, path) == 0 || kn_glob_matches(glob, path) ||
           (kn_starts_with(glob, "**/") && kn_glob_matches(glob + strlen("**/"), path));
}

static bool matches(pattern_list patterns, const char *below)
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

kn_path_settings kn_settings_file_apply(const kn_settings_file *file, const char *below)
{
    kn_path_settings settings = {&file->options, kn_apply_choice(kn_default_rules(), file->choice),
                                 matches(file->excluded, below),
                                 .is_settings_file = strcmp(below, KN_SETTINGS_FILE) == 0};
    for (size_t i = 0; i < file->override_count; i++) {
        if (matches(file->overrides[i].paths, below))
            settings.rules = kn_apply_choice(settings.rules, file->overrides[i].choice);
    }
    for (size_t i = 0; i < file->grid_count; i++) {
        if (matches(file->grids[i].paths, below)) {
            settings.options = &file->grids[i].options;
            settings.has_own_grid = true;
        }
    }
    return settings;
}
