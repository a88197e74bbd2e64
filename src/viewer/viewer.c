#include "viewer/viewer.h"

#include "viewer/atlas.h"
#include "viewer/browser/browser.h"
#include "viewer/files.h"
#include "viewer/role_control.h"
#include "viewer/tuning/tuner.h"

static const double look_interval = 0.08;
static const double loading_interval = 1. / 60;

/* A notice stays for as long as it takes to read. */
static const double notice_seconds = 1.8;
static const double seconds_a_letter = 0.07;

/* However fast the ticks, no screen shows more pictures than this. */
static const double shortest_sleep = 1. / 240;

bool kn_viewer_open(kn_viewer *viewer, const kn_viewer_setup *setup)
{
    *viewer = (kn_viewer){
        .setup = *setup,
        .project = kn_project_retain(setup->plan->project),
        .textures = kn_texture_cache_create(KN_TEXTURE_BUDGET),
        .speed = 1,
        .layout = kn_layout_of_stage(1, 1),
        .now = NAN,
        .cells.lock = KN_LOCK_INITIALIZER,
        .browser = {.scanner = {setup->request, setup->selection,
                                .plan = setup->is_partial ? NULL : setup->plan},
                    .listing.root = setup->is_partial ? setup->request.inputs.paths[0] : NULL,
                    .shows_panel = setup->browses,
                    .shows_stills = !setup->browses},
    };

    return kn_viewer_open_first(viewer);
}

void kn_viewer_close(kn_viewer *viewer)
{
    viewer->browser.scanner.cancelled = true;
    kn_cells_free(&viewer->cells);
    kn_playhead_close(&viewer->head);
    kn_role_control_end(&viewer->control);
    KN_VECTOR_FREE(&viewer->bar);
    kn_loaded_job_destroy(viewer->loaded);
    kn_texture_cache_destroy(viewer->textures);
    kn_project_release(viewer->project);
    kn_browser_free(&viewer->browser);
    kn_history_free(&viewer->tuner.history);
    kn_map_free(&viewer->tuner.saved_as);
    kn_watch_free(&viewer->watch);
    kn_diags_free(&viewer->faults);
    kn_text_free(&viewer->notice);
    kn_painter_free(&viewer->painter);
    kn_draw_list_free(&viewer->painted);
    kn_draw_list_free(&viewer->scratch);
    KN_VECTOR_FREE(&viewer->files);
    kn_arena_free(&viewer->arena);
}

/* A lone file's cells play the version that is open, which may be the last good one. */
static kn_cell_order order_for(const kn_viewer *viewer, size_t index)
{
    const kn_match *match = &viewer->browser.matches.list.items[index];
    kn_box room = kn_grid_picture(&viewer->grid, &viewer->layout, index);
    size_t job = match->file->job;
    size_t clip = viewer->files.count == 1
                      ? kn_loaded_job_find(viewer->loaded, match->entry->name, SIZE_MAX)
                      : SIZE_MAX;
    return (kn_cell_order){match->entry,
                           viewer->project,
                           viewer->files.items[job],
                           kn_viewer_selection(viewer, job),
                           viewer->textures,
                           room.width,
                           room.height,
                           clip == SIZE_MAX ? NULL : &viewer->loaded->clips.items[clip]};
}

/* True if some are still to be loaded. */
static bool start_cells(kn_viewer *viewer)
{
    bool waits = false;
    for (size_t i = 0; i < viewer->cells.list.count; i++) {
        kn_cell *cell = viewer->cells.list.items[i];
        bool is_loaded = cell->loaded;
        waits |= !is_loaded;
        if (!is_loaded || kn_cell_plays(cell) || !cell->clip.scene)
            continue;
        const kn_tuning *tuning =
            kn_history_find(&viewer->tuner.history, cell->order.request.path, cell->name);
        if (cell->job)
            cell->clip = kn_tuned_clip(&cell->job->arena, &cell->clip, tuning);
        kn_playhead_open(&cell->head, &cell->clip);
        viewer->dirty = true;
    }
    return waits;
}

static void arrange_grid(kn_viewer *viewer)
{
    kn_grid_view *grid = &viewer->grid;
    kn_grid_arrange(grid, &viewer->layout, viewer->browser.matches.list.count,
                    viewer->files.count > 1);
    kn_cell_order *orders = kn_alloc(grid->end - grid->first, sizeof *orders);
    for (size_t i = grid->first; i < grid->end; i++)
        orders[i - grid->first] = order_for(viewer, i);
    kn_cells_order(&viewer->cells, orders, grid->end - grid->first);
    free(orders);
    start_cells(viewer);
}

void kn_viewer_lay_out(kn_viewer *viewer, kn_layout layout)
{
    const kn_browser *browser = &viewer->browser;
    bool had_list = viewer->layout.list.height;
    bool panel = browser->shows_panel || browser->typing || browser->query.length;
    viewer->layout =
        kn_layout_with_sides(&layout, panel, viewer->tuner.shows_inspector, browser->typing);
    if (!had_list && viewer->layout.list.height && !browser->typing)
        kn_browser_follow_clip(viewer);
    kn_browser_scroll(viewer, 0);
    if (viewer->view == KN_VIEW_GRID)
        arrange_grid(viewer);
}

void kn_viewer_reveal_cursor(kn_viewer *viewer)
{
    kn_viewer_lay_out(viewer, viewer->layout);
    if (viewer->view == KN_VIEW_GRID && viewer->browser.cursor != KN_NO_MATCH) {
        kn_grid_reveal(&viewer->grid, viewer->browser.cursor);
        kn_viewer_lay_out(viewer, viewer->layout);
    }
}

void kn_viewer_quit(kn_viewer *viewer)
{
    if (kn_history_unsaved(&viewer->tuner.history))
        viewer->tuner.question = KN_ASK_TO_QUIT;
    else
        viewer->quit = true;
    viewer->dirty = true;
}

void kn_viewer_choose(kn_viewer *viewer, size_t clip)
{
    viewer->clip = clip;
    kn_playhead_close(&viewer->head);
    kn_playhead_open(&viewer->head, kn_viewer_clip(viewer));
    kn_playhead_scout(&viewer->head);
    kn_timebar_measure(&viewer->bar, kn_viewer_clip(viewer));
    kn_browser_follow_clip(viewer);
    kn_viewer_reveal_cursor(viewer);
}

void kn_viewer_set_view(kn_viewer *viewer, kn_view view)
{
    if (view == KN_VIEW_ATLAS && !kn_atlas_texture(viewer)) {
        kn_viewer_notify(viewer, "There is no texture to show");
        view = KN_VIEW_SINGLE;
    }
    kn_cells_drop_all(&viewer->cells);
    viewer->view = view;
    kn_atlas_follow(viewer);
    kn_viewer_reveal_cursor(viewer);
}

void kn_viewer_go_to(kn_viewer *viewer, size_t index)
{
    if (kn_viewer_clip(viewer)->animation)
        kn_playhead_hold(&viewer->head, index);
    else if (index < viewer->head.tick && kn_feed_has_forgotten(viewer->control.feed))
        kn_viewer_notify(viewer, "Too many commands have come to replay them");
    else
        kn_playhead_seek(&viewer->head, index);
    kn_playhead_run(&viewer->head);
    viewer->head.rejection.node = NULL;
    kn_atlas_follow(viewer);
    viewer->dirty = true;
}

void kn_viewer_notify(kn_viewer *viewer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    kn_text_truncate(&viewer->notice, 0);
    kn_text_vprintf(&viewer->notice, format, arguments);
    va_end(arguments);
    viewer->notice_ends =
        viewer->now + fmax(notice_seconds, (double)viewer->notice.length * seconds_a_letter);
    viewer->dirty = true;
}

/* As a playlist does: the next animation, then the next file, then out. One that is being tuned
 * waits at its start instead. */
static void move_on(kn_viewer *viewer)
{
    bool is_tuned = kn_viewer_tuning(viewer);
    if (!is_tuned && kn_clip_source(kn_viewer_clip(viewer)) &&
        viewer->clip + 1 < viewer->loaded->clips.count) {
        kn_viewer_choose(viewer, viewer->clip + 1);
    } else if (is_tuned || !kn_viewer_open_later(viewer)) {
        viewer->paused = true;
        kn_viewer_go_to(viewer, 0);
        if (!is_tuned)
            kn_viewer_quit(viewer);
    }
}

/* A scene that has run its length, but not to an `end`, starts again. */
static void wrap_round(kn_playhead *head)
{
    double length = (double)head->length;
    if (!head->length || head->goal < length || kn_playhead_ended(head))
        return;
    double goal = fmod(head->goal, length);
    kn_playhead_seek(head, head->length - 1);
    if (kn_playhead_run(head) && !kn_playhead_ended(head)) {
        kn_playhead_seek(head, 0);
        head->goal = goal;
    }
}

static bool is_playing(const kn_viewer *viewer)
{
    return !viewer->paused && viewer->pointer.drag != KN_DRAG_SCRUB &&
           viewer->pointer.drag != KN_DRAG_EDGE;
}

/* False if ticks are still owed. */
static bool play(kn_viewer *viewer, double seconds)
{
    kn_playhead *head = &viewer->head;
    if (is_playing(viewer) && viewer->view == KN_VIEW_GRID)
        viewer->dirty |= kn_cells_advance(&viewer->cells, seconds);
    size_t before = kn_timebar_current(head);
    bool moves = is_playing(viewer) && !(viewer->view == KN_VIEW_GRID && kn_playhead_ended(head));
    if (moves && kn_playhead_ended(head)) {
        move_on(viewer);
        return true;
    }
    if (moves) {
        kn_playhead_advance(head, seconds);
        wrap_round(head);
    }
    bool arrived = kn_playhead_run(head);
    viewer->dirty |= kn_timebar_current(head) != before;
    kn_viewer_take_faults(viewer, &head->diags);
    return arrived;
}

double kn_viewer_update(kn_viewer *viewer, double now)
{
    if (isnan(viewer->now)) {
        viewer->now = now;
        viewer->next_look = now + look_interval;
    }

    double seconds = (now - viewer->now) * viewer->speed;
    viewer->now = now;
    kn_browser_update(viewer);
    bool loads = start_cells(viewer) || kn_browser_is_listing(&viewer->browser);
    bool arrived = play(viewer, seconds);
    kn_role_control_update(viewer);
    if (now >= viewer->next_look) {
        viewer->next_look = now + look_interval;
        kn_viewer_look_at_files(viewer);
    }
    if (viewer->notice.length && !(now < viewer->notice_ends)) {
        kn_text_truncate(&viewer->notice, 0);
        viewer->dirty = true;
    }
    if (!arrived)
        return 0;
    const kn_playhead *head = &viewer->head;
    double to_tick = ((double)head->tick + 1 - head->goal) / kn_playhead_fps(head) / viewer->speed;
    return fmin(fmin(viewer->next_look - now, loads ? loading_interval : 1),
                is_playing(viewer) ? fmax(to_tick, shortest_sleep) : 1);
}

const kn_image *kn_viewer_picture(kn_viewer *viewer)
{
    kn_player_draw(&viewer->head.player, &viewer->scratch);
    if (!kn_draw_list_equal(&viewer->scratch, &viewer->painted)) {
        kn_draw_list drawn = viewer->scratch;
        viewer->scratch = viewer->painted;
        viewer->painted = drawn;
        kn_paint(&viewer->painter, viewer->textures, &viewer->painted);
        viewer->paintings++;
    }
    return &viewer->painter.picture;
}

kn_framing kn_viewer_framing(const kn_viewer *viewer)
{
    kn_framing framing = {.area = viewer->layout.fit};
    if (viewer->view == KN_VIEW_ATLAS) {
        const kn_image_info *size = &kn_atlas_texture(viewer)->info;
        framing.width = KN_MAX(size->width, 1);
        framing.height = KN_MAX(size->height, 1);
    } else {
        const kn_clip *clip = kn_viewer_clip(viewer);
        int taken = kn_scene_has_roles(clip->scene) ? viewer->layout.roles.height : 0;
        framing.area.y += taken;
        framing.area.height = KN_MAX(framing.area.height - taken, 1);
        kn_clip_size(clip, &framing.width, &framing.height, NULL);
    }
    return framing;
}

kn_placement kn_viewer_placement(const kn_viewer *viewer)
{
    return kn_camera_place(&viewer->cameras[viewer->view], kn_viewer_framing(viewer));
}

const kn_step *kn_viewer_step(const kn_viewer *viewer)
{
    return kn_player_step(&viewer->head.player);
}
