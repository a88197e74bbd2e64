#include "project/settings.h"

#include "base/path.h"

#include <string.h>

struct kn_settings {
    const kn_load_options *options;
    kn_folder_index *folders;
    kn_rule_set default_rules;
    char current_folder[PATH_MAX];
    kn_memo nearest; /* by absolute folder; no data where there is no file */

    kn_lock lock; /* for those below */
    kn_strings paths;
    kn_diags diags;
};

typedef struct {
    const kn_settings_file *file;
    size_t prefix; /* the length of its folder's absolute path, with the slash */
} nearest_file;

typedef struct {
    kn_settings *settings;
    bool wants_relative;
} query;

kn_settings *kn_settings_create(const kn_load_options *options, kn_folder_index *folders)
{
    kn_settings *settings = kn_alloc(1, sizeof *settings);
    *settings = (kn_settings){options, folders, kn_default_rules(), .nearest = KN_MEMO_INITIALIZER,
                              .lock = KN_LOCK_INITIALIZER};
    if (!kn_real_path("", settings->current_folder))
        memcpy(settings->current_folder, "/", sizeof "/");
    return settings;
}

void kn_settings_destroy(kn_settings *settings)
{
    if (!settings)
        return;
    kn_memo_free(&settings->nearest);
    KN_VECTOR_FREE(&settings->paths);
    kn_diags_free(&settings->diags);
    free(settings);
}

static const nearest_file *read_file(const query *asked, kn_arena *arena, const char *absolute)
{
    kn_settings *settings = asked->settings;
    const char *path = asked->wants_relative
                           ? kn_path_relative(arena, settings->current_folder, absolute)
                           : absolute;
    kn_diags diags = {0};
    nearest_file found = {
        kn_settings_file_read(arena, path, settings->options, settings->folders, &diags),
        strlen(absolute) - strlen(KN_SETTINGS_FILE)};
    if (!found.file)
        return NULL;

    kn_lock_acquire(&settings->lock);
    KN_PUSH(&settings->paths, path);
    kn_diags_append(&settings->diags, &diags);
    kn_lock_release(&settings->lock);
    kn_diags_free(&diags);
    return kn_arena_copy(arena, &found, 1, sizeof found);
}

/* The length of a path bounds the depth. */
static void find_nearest(kn_memo_value *value, const char *folder, void *context)
{
    query *asked = context;
    const char *path = kn_path_join(&value->arena, folder, KN_SETTINGS_FILE);
    value->data = kn_is_file(path) ? read_file(asked, &value->arena, path) : NULL;
    if (!value->data && !kn_is_root(folder)) {
        const char *above = kn_path_folder(&value->arena, folder);
        value->data = kn_memo_get(&asked->settings->nearest, above, find_nearest, asked)->data;
    }
}

kn_path_settings kn_settings_for(kn_settings *settings, const char *path)
{
    kn_arena scratch = {0};
    const char *absolute =
        kn_path_tidied(&scratch, kn_path_join(&scratch, settings->current_folder, path));
    const nearest_file *nearest =
        kn_memo_get(&settings->nearest, kn_path_folder(&scratch, absolute), find_nearest,
                    &(query){settings, !kn_root_length(path)})
            ->data;
    kn_path_settings result =
        nearest ? kn_settings_file_apply(nearest->file, absolute + nearest->prefix)
                : (kn_path_settings){settings->options, .rules = settings->default_rules};
    kn_arena_free(&scratch);
    return result;
}

const kn_load_options *kn_options_for(kn_settings *settings, kn_file_request request)
{
    kn_arena scratch = {0};
    const char *path = request.gathering ? kn_path_join(&scratch, request.path, "*") : request.path;
    const kn_load_options *options = kn_settings_for(settings, path).options;
    kn_arena_free(&scratch);
    return options;
}

const kn_strings *kn_settings_paths(const kn_settings *settings)
{
    return &settings->paths;
}

void kn_settings_report(const kn_settings *settings, bool strict, kn_diags *diags)
{
    for (size_t i = 0; i < settings->diags.list.count; i++) {
        kn_diag diag = settings->diags.list.items[i];
        if (!strict)
            kn_make_warning(&diag);
        kn_diags_add_copy(diags, &diag);
    }
}
