#include "check/settings.h"

#include "base/file.h"
#include "base/path.h"
#include "base/threads.h"

#include <string.h>
#include <unistd.h>

/* The project that a folder is in. */
typedef struct {
    const kn_project *project; /* NULL if there is none */
    size_t prefix;             /* the length of its folder's absolute path, with the slash */
} home;

typedef struct {
    kn_settings *settings;
    const char *folder; /* absolute */
    bool wants_relative;
    const home *answer;
} query;

void kn_settings_init(kn_settings *settings, const kn_load_options *options, kn_rule_choice choice)
{
    *settings = (kn_settings){options, choice, .lock = PTHREAD_MUTEX_INITIALIZER};
    char *current = getcwd(NULL, 0);
    settings->current_folder = kn_arena_string(&settings->arena, current ? current : "/");
    free(current);
}

void kn_settings_free(kn_settings *settings)
{
    kn_map_free(&settings->homes);
    KN_VECTOR_FREE(&settings->paths);
    kn_diags_free(&settings->diags);
    kn_arena_free(&settings->arena);
}

/* The way from one absolute folder to an absolute path. */
static const char *relative_path(kn_arena *arena, const char *folder, const char *path)
{
    const char *up = "";
    while (!kn_starts_with(path, kn_path_join(arena, folder, ""))) {
        folder = kn_path_folder(arena, folder);
        up = kn_path_join(arena, "..", up);
    }
    return kn_path_join(arena, up, path + strlen(kn_path_join(arena, folder, "")));
}

static const home *read_home(const query *asked, const char *folder)
{
    kn_settings *settings = asked->settings;
    kn_arena scratch = {0};
    const char *path = kn_path_join(&scratch, folder, KN_PROJECT_FILE);
    size_t prefix = strlen(path) - strlen(KN_PROJECT_FILE);
    const kn_project *project = NULL;
    if (kn_is_file(path)) {
        if (asked->wants_relative)
            path = relative_path(&scratch, settings->current_folder, path);
        project = kn_project_read(&settings->arena, path, settings->options, &settings->diags);
    }
    kn_arena_free(&scratch);
    if (!project)
        return NULL;
    KN_PUSH(&settings->paths, project->path);
    return kn_arena_copy(&settings->arena, &(home){project, prefix}, 1, sizeof(home));
}

/* The length of a path bounds the depth. */
static const home *home_of(const query *asked, const char *folder)
{
    static const home homeless = {0};
    kn_settings *settings = asked->settings;
    const home *found = kn_map_get(&settings->homes, folder);
    if (found)
        return found;
    found = read_home(asked, folder);
    if (!found) {
        kn_arena scratch = {0};
        found = folder[1] ? home_of(asked, kn_path_folder(&scratch, folder)) : &homeless;
        kn_arena_free(&scratch);
    }
    kn_map_put(&settings->homes, kn_arena_string(&settings->arena, folder), found);
    return found;
}

static void answer(void *context)
{
    query *asked = context;
    asked->answer = home_of(asked, asked->folder);
}

kn_path_settings kn_settings_for(kn_settings *settings, const char *path)
{
    kn_arena scratch = {0};
    const char *absolute =
        kn_path_tidied(&scratch, kn_path_join(&scratch, settings->current_folder, path));
    query asked = {settings, kn_path_folder(&scratch, absolute), .wants_relative = *path != '/'};
    kn_with_lock(&settings->lock, answer, &asked);

    kn_path_settings result = {settings->options, .rules = kn_default_rules()};
    const kn_project *project = asked.answer->project;
    if (project) {
        const char *below = absolute + asked.answer->prefix;
        result = (kn_path_settings){&project->options, kn_project_rules(project, below),
                                    kn_project_excludes(project, below),
                                    strcmp(below, KN_PROJECT_FILE) == 0};
    }
    result.rules = kn_apply_choice(result.rules, settings->choice);
    kn_arena_free(&scratch);
    return result;
}
