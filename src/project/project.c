#include "project/project.h"

#include "platform/paths.h"

static const char *copy_or_null(kn_arena *arena, const char *string)
{
    return string ? kn_arena_string(arena, string) : NULL;
}

kn_project *kn_project_create(const kn_load_options *options, size_t threads, bool single_pass)
{
    kn_project *project = kn_alloc(1, sizeof *project);
    *project = (kn_project){*options, threads, .findings = KN_MEMO_INITIALIZER, .users = 1};

    kn_arena *arena = &project->arena;
    const char **search = KN_NEW_ARRAY(arena, const char *, options->search_count);
    for (size_t i = 0; i < options->search_count; i++) {
        char *folder = kn_arena_string(arena, options->search[i]);
        kn_accept_path(folder);
        search[i] = folder;
    }
    project->options.search = search;
    project->options.layers = kn_strings_copy(arena, options->layers);
    project->options.ignored_layers = kn_strings_copy(arena, options->ignored_layers);
    project->options.texture = copy_or_null(arena, options->texture);
    project->options.encoding = copy_or_null(arena, options->encoding);

    project->folders = kn_folder_index_create();
    project->settings = kn_settings_create(&project->options, project->folders);
    project->store =
        kn_store_create(project->settings, project->folders, KN_STORE_BUDGET, single_pass);
    return project;
}

kn_project *kn_project_renew(const kn_project *old, const kn_load_options *options)
{
    kn_project *project = kn_project_create(options, old->threads, false);
    const kn_strings *files = kn_named_files(old->folders);
    for (size_t i = 0; i < files->count; i++)
        kn_add_named_file(project->folders, files->items[i]);
    const kn_strings *folders = kn_named_folders(old->folders);
    for (size_t i = 0; i < folders->count; i++)
        kn_add_named_folder(project->folders, folders->items[i]);
    return project;
}

kn_project *kn_project_retain(kn_project *project)
{
    project->users++;
    return project;
}

void kn_project_release(kn_project *project)
{
    if (project && --project->users == 0)
        kn_project_destroy(project);
}

void kn_project_destroy(kn_project *project)
{
    if (!project)
        return;
    kn_memo_free(&project->findings);
    kn_store_destroy(project->store);
    kn_settings_destroy(project->settings);
    kn_folder_index_destroy(project->folders);
    kn_arena_free(&project->arena);
    free(project);
}
