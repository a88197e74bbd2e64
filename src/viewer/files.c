#include "viewer/files.h"

#include "base/names.h"
#include "base/path.h"
#include "platform/process.h"
#include "viewer/atlas.h"
#include "viewer/browser/browser.h"
#include "viewer/role_control.h"
#include "viewer/tuning/tuner.h"

#include <string.h>

static const double warming_seconds = 0.01;

static bool has_fault(const kn_diags *faults, const kn_diag *fault)
{
    for (size_t i = 0; i < faults->list.count; i++) {
        const kn_diag *known = &faults->list.items[i];
        if (known->position.line == fault->position.line &&
            strcmp(known->message, fault->message) == 0 && strcmp(known->file, fault->file) == 0)
            return true;
    }
    return false;
}

/* Appends the faults that drop data and are not `known`, if that is given. The screen has room
 * for a few, and `check` lists them all. */
static void add_faults(kn_diags *to, const kn_diags *from, const kn_diags *known)
{
    enum { MOST_FAULTS = 100 };
    for (size_t i = 0; i < from->list.count && to->list.count < MOST_FAULTS; i++) {
        kn_diag *fault = &from->list.items[i];
        if (fault->drops_data && !(known && has_fault(known, fault)))
            kn_diags_add_copy(to, fault);
    }
}

void kn_viewer_take_faults(kn_viewer *viewer, kn_diags *diags)
{
    kn_diags fresh = {0};
    add_faults(&fresh, diags, &viewer->faults);
    kn_diags_free(diags);
    if (!fresh.list.count)
        return;
    add_faults(&viewer->faults, &fresh, NULL);
    viewer->setup.report(viewer->setup.context, &fresh, !viewer->reloaded);
    viewer->dirty = true;
}

static void replace_faults(kn_viewer *viewer, const kn_diags *diags, bool reported)
{
    kn_diags fresh = {0};
    if (!reported)
        add_faults(&fresh, diags, &viewer->faults);
    if (fresh.list.count)
        viewer->setup.report(viewer->setup.context, &fresh, false);
    kn_diags_free(&viewer->faults);
    add_faults(&viewer->faults, diags, NULL);
    viewer->dirty = true;
}

/* A save may have been cut short, so after one the textures are read to their end. */
static void read_disk_anew(kn_viewer *viewer, bool after_save)
{
    kn_load_options options = viewer->project->options;
    options.verify_textures = after_save;
    kn_project *fresh = kn_project_renew(viewer->project, &options);
    kn_project_release(viewer->project);
    viewer->project = fresh;
}

/* A file that was dropped is shown whole, whatever the command line chose. */
kn_selection kn_viewer_selection(const kn_viewer *viewer, size_t file)
{
    kn_selection selection = *viewer->setup.selection;
    if (file >= viewer->setup.plan->jobs.count)
        selection.animations.count = selection.frame_globs.count = 0;
    return selection;
}

kn_loaded_job *kn_viewer_load(const kn_viewer *viewer, size_t file)
{
    kn_selection selection = kn_viewer_selection(viewer, file);
    const kn_job_plan *plan = viewer->setup.plan;
    kn_assets *assets = viewer->project == plan->project && file < plan->jobs.count
                            ? kn_job_open(plan, plan->jobs.items[file])
                            : kn_link(viewer->project, viewer->files.items[file]);
    return kn_loaded_job_create(assets, viewer->textures, &selection);
}

/* Only the job on screen is watched, so another may have been saved or mended since it was read. */
static kn_loaded_job *load_as_it_is_now(kn_viewer *viewer, size_t file)
{
    kn_loaded_job *loaded = kn_viewer_load(viewer, file);
    if (!kn_assets_are_stale(loaded->assets) &&
        !(viewer->loaded && kn_loaded_job_fault_count(loaded)))
        return loaded;
    kn_loaded_job_destroy(loaded);
    read_disk_anew(viewer, false);
    return kn_viewer_load(viewer, file);
}

static void adopt(kn_viewer *viewer, kn_loaded_job *loaded, size_t clip, bool saved)
{
    /* A lone file's cells borrow its clips. */
    if (viewer->files.count == 1)
        kn_cells_drop_all(&viewer->cells);
    kn_apply_tunings(viewer, kn_viewer_path(viewer), loaded);
    kn_playhead_close(&viewer->head);
    kn_draw_list_reset(&viewer->painted, 0, 0);
    kn_role_control_adopt(viewer, loaded);
    kn_loaded_job_destroy(viewer->loaded);
    viewer->loaded = loaded;
    viewer->loads++;
    viewer->outdated = false;
    if (viewer->page >= loaded->assets->textures.count)
        viewer->page = 0;
    if (viewer->view == KN_VIEW_ATLAS && !kn_atlas_texture(viewer))
        viewer->view = KN_VIEW_SINGLE;
    viewer->clip = clip;
    kn_browser_follow_file(viewer, saved);
    kn_viewer_choose(viewer, clip);
}

/* Without a name, the first that the browser would list. A folder of frames opens on what moves. */
static size_t clip_named(const kn_viewer *viewer, kn_loaded_job *loaded, const char *name)
{
    size_t clip = kn_loaded_job_find(loaded, name, SIZE_MAX);
    if (name)
        return clip != SIZE_MAX ? clip
                                : kn_loaded_job_add_frame(loaded, name, viewer->setup.selection, 0);
    bool skips_stills =
        !viewer->browser.shows_stills || kn_assets_file(loaded->assets)->status.kind == KN_FOLDER;
    for (clip = 0; skips_stills && clip < loaded->clips.count; clip++) {
        const kn_animation *animation = loaded->clips.items[clip].animation;
        if (!animation || animation->step_count > 1)
            return clip;
    }
    return 0;
}

static bool open_file(kn_viewer *viewer, size_t file, const char *name)
{
    kn_loaded_job *loaded = load_as_it_is_now(viewer, file);
    if (!loaded->clips.count) {
        if (!viewer->loaded)
            viewer->setup.report(viewer->setup.context, &loaded->diags, true);
        kn_loaded_job_destroy(loaded);
        return false;
    }
    viewer->file = file;
    kn_playhead_close(&viewer->head);
    kn_role_control_end(&viewer->control);
    memset(viewer->cameras, 0, sizeof viewer->cameras);
    kn_watch_free(&viewer->watch);
    kn_loaded_job_watch(loaded, &viewer->watch);
    replace_faults(viewer, &loaded->diags, true);
    adopt(viewer, loaded, clip_named(viewer, loaded, name), false);
    kn_atlas_follow(viewer);
    return true;
}

static bool open_from(kn_viewer *viewer, size_t file)
{
    while (file < viewer->files.count && !open_file(viewer, file, NULL))
        file++;
    return file < viewer->files.count;
}

static void add_jobs(kn_viewer *viewer, const kn_job_plan *plan)
{
    for (size_t i = 0; i < plan->jobs.count; i++)
        KN_PUSH(&viewer->files, kn_request_copy(&viewer->arena, plan->jobs.items[i]->request));
}

bool kn_viewer_open_first(kn_viewer *viewer)
{
    add_jobs(viewer, viewer->setup.plan);
    return open_from(viewer, 0);
}

bool kn_viewer_show(kn_viewer *viewer, size_t file, const char *name)
{
    if (file != viewer->file)
        return file < viewer->files.count && open_file(viewer, file, name);
    kn_playhead_close(&viewer->head);
    kn_viewer_choose(viewer, clip_named(viewer, viewer->loaded, name));
    kn_atlas_follow(viewer);
    return true;
}

size_t kn_viewer_find_file(const kn_viewer *viewer, const char *path)
{
    for (size_t i = 0; i < viewer->files.count; i++) {
        if (strcmp(viewer->files.items[i].path, path) == 0)
            return i;
    }
    return SIZE_MAX;
}

void kn_viewer_take_plan(kn_viewer *viewer, const kn_job_plan *plan)
{
    kn_file_request first = viewer->files.items[0];
    kn_project_release(viewer->project);
    viewer->project = kn_project_retain(plan->project);
    viewer->setup.plan = plan;
    viewer->setup.is_partial = false;
    viewer->files.count = 0;
    add_jobs(viewer, plan);
    viewer->file = kn_viewer_find_file(viewer, first.path);
    /* A sheet may turn out to be part of another file's job. It stays only if it was tuned. */
    if (viewer->file == SIZE_MAX &&
        (viewer->tuner.history.tunings.count || !open_from(viewer, 0))) {
        viewer->file = viewer->files.count;
        KN_PUSH(&viewer->files, first);
    }
}

bool kn_viewer_open_later(kn_viewer *viewer)
{
    if (viewer->setup.is_partial)
        kn_browser_wait(viewer);
    return open_from(viewer, viewer->file + 1);
}

void kn_viewer_turn_file(kn_viewer *viewer, int direction)
{
    if (viewer->setup.is_partial)
        kn_browser_wait(viewer);
    size_t count = viewer->files.count;
    for (size_t away = 1; away < count; away++) {
        if (open_file(viewer, (viewer->file + (direction > 0 ? away : count - away)) % count, NULL))
            return;
    }
    kn_viewer_notify(viewer, "There is no other file");
}

void kn_viewer_drop(kn_viewer *viewer, const char *path)
{
    if (viewer->setup.commands) {
        kn_viewer_notify(viewer, "With --commands or --record, this scene stays open");
        return;
    }
    kn_browser_wait(viewer);
    kn_cells_drop_all(&viewer->cells);
    kn_job_plan plan;
    kn_diags diags = {0};
    kn_plan_request request = {
        {&path, .path_count = 1, .takes_art = true}, &viewer->project->options, .threads = 1};
    size_t first = viewer->files.count;
    kn_job_plan_make(&plan, &request, &diags);
    add_jobs(viewer, &plan);
    kn_job_plan_free(&plan);
    read_disk_anew(viewer, false);
    if (!open_from(viewer, first)) {
        viewer->files.count = first;
        kn_viewer_notify(viewer, "Cannot open %s: %s", kn_path_name(path),
                         diags.list.count ? diags.list.items[0].message : "it has no frames");
    }
    kn_browser_add_files(viewer, first);
    viewer->setup.report(viewer->setup.context, &diags, false);
}

/* A picture can be damaged where only decoding shows it. */
static void try_textures(kn_loaded_job *loaded, size_t clip)
{
    kn_playhead head;
    kn_draw_list list = {0};
    kn_painter painter = {0};
    kn_playhead_open(&head, &loaded->clips.items[clip]);
    kn_player_draw(&head.player, &list);
    kn_paint(&painter, loaded->textures, &list);
    kn_texture_cache_report(loaded->textures, &loaded->assets->textures, &loaded->diags);
    kn_painter_free(&painter);
    kn_draw_list_free(&list);
    kn_playhead_close(&head);
}

static void adopt_in_place(kn_viewer *viewer, kn_loaded_job *loaded, size_t clip)
{
    bool was_animation = kn_viewer_clip(viewer)->animation;
    size_t step = kn_timebar_current(&viewer->head);
    double seconds = viewer->head.goal / kn_playhead_fps(&viewer->head);
    double scroll = viewer->grid.scroll;
    adopt(viewer, loaded, clip, true);
    viewer->grid.scroll = scroll;
    kn_viewer_lay_out(viewer, viewer->layout);

    kn_playhead *head = &viewer->head;
    if (was_animation && head->player.clip->animation) {
        kn_playhead_hold(head, KN_MIN(step, kn_timebar_count(head) - 1));
    } else if (!was_animation && !head->player.clip->animation) {
        kn_playhead_advance(head, seconds);
        head->goal = head->length ? fmin(head->goal, (double)head->length - 1) : head->goal;
    }
    kn_playhead_run(head);
    head->rejection.node = NULL;
}

static void reload(kn_viewer *viewer, bool asks)
{
    read_disk_anew(viewer, true);
    kn_loaded_job *loaded = kn_viewer_load(viewer, viewer->file);
    kn_loaded_job_watch(loaded, &viewer->watch);
    viewer->reloaded = true;
    if (viewer->setup.commands && loaded->clips.count && loaded->clips.items[0].animation)
        loaded->clips.count = 0;
    size_t clip = 0;
    if (loaded->clips.count) {
        clip = kn_loaded_job_find(loaded, kn_viewer_clip(viewer)->name,
                                  KN_MIN(viewer->clip, loaded->clips.count - 1));
        try_textures(loaded, clip);
    } else if (!kn_loaded_job_fault_count(loaded)) {
        kn_diags_add_for_file(&loaded->diags, kn_viewer_path(viewer), KN_RULE_EMPTY_ANIMATION,
                              "there is nothing to show in it now")
            ->drops_data = true;
    }
    replace_faults(viewer, &loaded->diags, false);
    if (!loaded->clips.count ||
        kn_loaded_job_fault_count(loaded) > kn_loaded_job_fault_count(viewer->loaded)) {
        viewer->outdated = true;
        kn_text_truncate(&viewer->notice, 0);
        kn_loaded_job_destroy(loaded);
        return;
    }
    if (asks && !kn_tunings_fit(viewer, loaded)) {
        viewer->tuner.question = KN_ASK_TO_RELOAD;
        kn_loaded_job_destroy(loaded);
        return;
    }
    kn_discard_unfit_tunings(viewer, loaded);
    adopt_in_place(viewer, loaded, clip);
    /* Saving into a folder of pictures reloads it, and where the file went matters more. */
    if (!kn_starts_with(kn_text_string(&viewer->notice), "Saved"))
        kn_viewer_notify(viewer, "Reloaded");
}

void kn_viewer_reload(kn_viewer *viewer)
{
    reload(viewer, true);
}

void kn_viewer_reload_anyway(kn_viewer *viewer)
{
    reload(viewer, false);
}

void kn_viewer_look_at_files(kn_viewer *viewer)
{
    if (viewer->tuner.question || viewer->pointer.drag == KN_DRAG_EDGE)
        return;
    if (kn_watch_look(&viewer->watch))
        kn_viewer_reload(viewer);
    if (viewer->watch.unsettled_looks || viewer->outdated)
        return;
    double deadline = kn_now() + warming_seconds;
    bool warms = viewer->view != KN_VIEW_GRID && !viewer->browser.typing;
    while (warms && kn_loaded_job_warm(viewer->loaded) && kn_now() < deadline)
        continue;
    kn_diags diags = {0};
    kn_texture_cache_report(viewer->textures, &viewer->loaded->assets->textures, &diags);
    kn_diags_append(&viewer->loaded->diags, &diags);
    kn_viewer_take_faults(viewer, &diags);
}
