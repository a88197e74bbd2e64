#include "viewer/files.h"

#include "base/path.h"
#include "viewer/atlas.h"
#include "viewer/clock.h"
#include "viewer/rehearsal.h"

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

/* Appends the faults that lose something and are not `known`, if that is given. The screen has room
 * for a few, and `check` lists them all. */
static void add_losses(kn_diags *to, const kn_diags *from, const kn_diags *known)
{
    enum { MOST_FAULTS = 100 };
    for (size_t i = 0; i < from->list.count && to->list.count < MOST_FAULTS; i++) {
        kn_diag *fault = &from->list.items[i];
        if (fault->loses && !(known && has_fault(known, fault)))
            kn_diags_append(to, &(kn_diags){.list = {fault, 1, 1}});
    }
}

void kn_viewer_take_faults(kn_viewer *viewer, kn_diags *diags)
{
    kn_diags fresh = {0};
    add_losses(&fresh, diags, &viewer->faults);
    kn_diags_free(diags);
    if (!fresh.list.count)
        return;
    add_losses(&viewer->faults, &fresh, NULL);
    viewer->setup.report(viewer->setup.context, &fresh, !viewer->reloaded);
    viewer->dirty = true;
}

static void replace_faults(kn_viewer *viewer, const kn_diags *diags, bool reported)
{
    kn_diags fresh = {0};
    if (!reported)
        add_losses(&fresh, diags, &viewer->faults);
    if (fresh.list.count)
        viewer->setup.report(viewer->setup.context, &fresh, false);
    kn_diags_free(&viewer->faults);
    add_losses(&viewer->faults, diags, NULL);
    viewer->dirty = true;
}

/* A file that was dropped is shown whole, whatever the command line chose. */
static kn_edition *load(const kn_viewer *viewer, size_t file, const kn_load_options *options)
{
    kn_selection selection = *viewer->setup.selection;
    if (file >= viewer->setup.plan->jobs.count)
        selection.animations.count = selection.frame_globs.count = 0;
    return kn_edition_load(viewer->files.items[file], &viewer->setup.plan->roster.named, options,
                           &selection);
}

static void adopt(kn_viewer *viewer, kn_edition *edition, size_t show)
{
    kn_grid_stop(&viewer->grid);
    kn_playhead_close(&viewer->head);
    kn_draw_list_reset(&viewer->painted, 0, 0);
    kn_rehearsal_adopt(viewer, edition);
    kn_edition_destroy(viewer->edition);
    viewer->edition = edition;
    viewer->editions++;
    viewer->outdated = false;
    if (viewer->page >= edition->assets->textures.count)
        viewer->page = 0;
    if (viewer->view == KN_VIEW_ATLAS && !kn_atlas_texture(viewer))
        viewer->view = KN_VIEW_SINGLE;
    kn_viewer_choose(viewer, show);
}

static bool open_file(kn_viewer *viewer, size_t file)
{
    kn_edition *edition = load(viewer, file, viewer->setup.options);
    if (!edition->shows.count) {
        if (!viewer->edition)
            viewer->setup.report(viewer->setup.context, &edition->diags, true);
        kn_edition_destroy(edition);
        return false;
    }
    viewer->file = file;
    kn_grid_stop(&viewer->grid);
    kn_playhead_close(&viewer->head);
    kn_rehearsal_end(&viewer->rehearsal);
    viewer->grid.scroll = 0;
    memset(viewer->cameras, 0, sizeof viewer->cameras);
    kn_watch_free(&viewer->watch);
    kn_edition_watch(edition, &viewer->watch);
    replace_faults(viewer, &edition->diags, true);
    adopt(viewer, edition, 0);
    kn_atlas_follow(viewer);
    return true;
}

static bool open_from(kn_viewer *viewer, size_t file)
{
    while (file < viewer->files.count && !open_file(viewer, file))
        file++;
    return file < viewer->files.count;
}

static void add_jobs(kn_viewer *viewer, const kn_plan *plan)
{
    for (size_t i = 0; i < plan->jobs.count; i++) {
        const char *path = kn_arena_string(&viewer->arena, plan->jobs.items[i]->request.path);
        KN_PUSH(&viewer->files, (kn_file_request){.path = path});
    }
}

bool kn_viewer_open_first(kn_viewer *viewer)
{
    add_jobs(viewer, viewer->setup.plan);
    return open_from(viewer, 0);
}

bool kn_viewer_open_later(kn_viewer *viewer)
{
    return open_from(viewer, viewer->file + 1);
}

void kn_viewer_turn_file(kn_viewer *viewer, int direction)
{
    size_t count = viewer->files.count;
    for (size_t away = 1; away < count; away++) {
        if (open_file(viewer, (viewer->file + (direction > 0 ? away : count - away)) % count))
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
    kn_plan plan;
    kn_diags diags = {0};
    kn_plan_request request = {
        .paths = &path, .path_count = 1, .options = viewer->setup.options, .threads = 1};
    size_t first = viewer->files.count;
    kn_plan_make(&plan, &request, &diags);
    add_jobs(viewer, &plan);
    kn_plan_free(&plan);
    if (!open_from(viewer, first)) {
        viewer->files.count = first;
        kn_viewer_notify(viewer, "Cannot open %s: %s", kn_path_name(path),
                         diags.list.count ? diags.list.items[0].message : "it has no frames");
        viewer->notice_ends += 3;
    }
    viewer->setup.report(viewer->setup.context, &diags, false);
}

/* A picture can be damaged where only decoding shows it. */
static void try_textures(kn_edition *edition, size_t show)
{
    kn_playhead head;
    kn_draw_list list = {0};
    kn_painter painter = {0};
    kn_playhead_open(&head, &edition->shows.items[show]);
    kn_playhead_draw(&head, &list);
    kn_paint(&painter, edition->textures, &list);
    kn_texture_cache_report(edition->textures, &edition->diags);
    kn_painter_free(&painter);
    kn_draw_list_free(&list);
    kn_playhead_close(&head);
}

static void adopt_in_place(kn_viewer *viewer, kn_edition *edition, size_t show)
{
    bool was_animation = kn_viewer_show(viewer)->animation;
    size_t step = kn_timebar_current(&viewer->head);
    double seconds = viewer->head.goal / kn_playhead_fps(&viewer->head);
    double scroll = viewer->grid.scroll;
    adopt(viewer, edition, show);
    viewer->grid.scroll = scroll;
    kn_viewer_lay_out(viewer, viewer->layout);

    kn_playhead *head = &viewer->head;
    if (was_animation && head->show->animation) {
        kn_playhead_hold(head, KN_MIN(step, kn_timebar_count(head) - 1));
    } else if (!was_animation && !head->show->animation) {
        kn_playhead_advance(head, seconds);
        head->goal = head->length ? fmin(head->goal, (double)head->length - 1) : head->goal;
    }
    kn_playhead_run(head);
    head->rejection.node = NULL;
}

void kn_viewer_reload(kn_viewer *viewer)
{
    kn_edition *edition = load(viewer, viewer->file, &viewer->options);
    kn_edition_watch(edition, &viewer->watch);
    viewer->reloaded = true;
    if (viewer->setup.commands && edition->shows.count && edition->shows.items[0].animation)
        edition->shows.count = 0;
    size_t show = 0;
    if (edition->shows.count) {
        show = kn_edition_find(edition, kn_viewer_show(viewer)->name,
                               KN_MIN(viewer->show, edition->shows.count - 1));
        try_textures(edition, show);
    } else if (!kn_edition_losses(edition)) {
        kn_diags_add_for_file(&edition->diags, kn_viewer_path(viewer), KN_RULE_EMPTY_ANIMATION,
                              "there is nothing to show in it now")
            ->loses = true;
    }
    replace_faults(viewer, &edition->diags, false);
    if (!edition->shows.count || kn_edition_losses(edition) > kn_edition_losses(viewer->edition)) {
        viewer->outdated = true;
        kn_text_truncate(&viewer->notice, 0);
        kn_edition_destroy(edition);
        return;
    }
    adopt_in_place(viewer, edition, show);
    kn_viewer_notify(viewer, "Reloaded");
}

void kn_viewer_look_at_files(kn_viewer *viewer)
{
    if (kn_watch_look(&viewer->watch))
        kn_viewer_reload(viewer);
    if (viewer->watch.unsettled_looks || viewer->outdated)
        return;
    double deadline = kn_now() + warming_seconds;
    while (kn_edition_warm(viewer->edition) && kn_now() < deadline)
        continue;
    kn_diags diags = {0};
    kn_texture_cache_report(viewer->edition->textures, &diags);
    kn_diags_append(&viewer->edition->diags, &diags);
    kn_viewer_take_faults(viewer, &diags);
}
