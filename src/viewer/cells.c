#include "viewer/cells.h"

#include "render/paint.h"
#include "viewer/shrink.h"
#include "viewer/timebar.h"

#include <string.h>

enum { MOST_THUMBNAILS = 300 };

struct kn_thumbnail {
    const kn_step *step;
    kn_image picture;
};

const kn_image *kn_cell_thumbnail(const kn_cell *cell, const kn_step *step)
{
    for (size_t i = 0; step && i < cell->thumbnails.count; i++) {
        const kn_step *known = cell->thumbnails.items[i].step;
        if (known->frame == step->frame && known->x == step->x && known->y == step->y)
            return &cell->thumbnails.items[i].picture;
    }
    return NULL;
}

static kn_image take_shrunk(kn_painter *painter, const kn_cell_order *order)
{
    kn_image picture = {0};
    kn_framing framing = {painter->picture.width,
                          painter->picture.height,
                          {.width = order->width, .height = order->height}};
    kn_placement place = kn_camera_place(&(kn_camera){0}, framing);
    if (place.zoom < 1) {
        kn_box all = {0, 0, place.box.width, place.box.height};
        kn_shrink(&painter->picture, all.width, all.height, all, &picture);
    } else {
        picture = painter->picture;
        painter->picture = (kn_image){0};
    }
    return picture;
}

/* A scene has too many pictures to keep, so one is painted only to have its textures decoded. */
static void paint_thumbnails(kn_cell *cell)
{
    const kn_animation *animation = cell->clip.animation;
    kn_painter painter = {0};
    kn_draw_list list = {0};
    for (size_t i = 0; animation && i < KN_MIN(animation->step_count, (size_t)MOST_THUMBNAILS);
         i++) {
        const kn_step *step = &animation->steps[i];
        if (cell->dropped || kn_cell_thumbnail(cell, step))
            continue;
        kn_clip_draw_step(&cell->clip, step, &list);
        kn_paint(&painter, cell->order.textures, &list);
        KN_PUSH(&cell->thumbnails,
                (struct kn_thumbnail){step, take_shrunk(&painter, &cell->order)});
    }
    if (!animation) {
        kn_playhead head;
        kn_playhead_open(&head, &cell->clip);
        kn_player_draw(&head.player, &list);
        kn_paint(&painter, cell->order.textures, &list);
        kn_playhead_close(&head);
    }
    kn_draw_list_free(&list);
    kn_painter_free(&painter);
}

static void load(kn_cell *cell)
{
    const kn_cell_order *order = &cell->order;
    const char *name = cell->name;
    kn_selection selection = order->selection;
    if (name && !kn_selection_names_some(&selection))
        selection.animations = (kn_strings){&name, 1, 1};
    kn_assets *assets = kn_link(order->project, order->request);
    cell->job = kn_loaded_job_create(assets, order->textures, &selection);
    if (!cell->job->clips.count)
        return;
    cell->clip = cell->job->clips.items[kn_loaded_job_find(cell->job, name, 0)];
    paint_thumbnails(cell);
}

static void destroy(kn_cell *cell)
{
    kn_playhead_close(&cell->head);
    for (size_t i = 0; i < cell->thumbnails.count; i++)
        kn_image_free(&cell->thumbnails.items[i].picture);
    KN_VECTOR_FREE(&cell->thumbnails);
    kn_loaded_job_destroy(cell->job);
    kn_project_release(cell->order.project);
    free(cell->name);
    free(cell);
}

static void load_queue(void *context)
{
    kn_cells *cells = context;
    kn_lock_acquire(&cells->lock);
    while (cells->queue.count) {
        kn_cell *cell = cells->loading = cells->queue.items[--cells->queue.count];
        kn_lock_release(&cells->lock);
        load(cell);
        kn_lock_acquire(&cells->lock);
        cells->loading = NULL;
        cell->loaded = true;
        if (cell->dropped)
            destroy(cell);
    }
    cells->running = false;
    kn_lock_release(&cells->lock);
}

static kn_cell *create(kn_cells *cells, const kn_cell_order *order)
{
    kn_cell *cell = kn_alloc(1, sizeof *cell);
    cell->order = *order;
    cell->serial = ++cells->made;
    cell->name = order->entry->name ? kn_copy_string(order->entry->name) : NULL;
    kn_project_retain(order->project);
    if (order->clip)
        cell->clip = *order->clip;
    cell->loaded = order->clip != NULL;
    return cell;
}

static bool suits(const kn_cell *cell, const kn_cell_order *order)
{
    return cell && cell->order.entry == order->entry && cell->order.width == order->width &&
           cell->order.height == order->height;
}

void kn_cells_order(kn_cells *cells, const kn_cell_order *orders, size_t count)
{
    kn_cell **old = cells->list.items;
    size_t old_count = cells->list.count;
    memset(&cells->list, 0, sizeof cells->list);
    for (size_t i = 0; i < count; i++) {
        size_t at = 0;
        while (at < old_count && !suits(old[at], &orders[i]))
            at++;
        kn_cell *cell = at < old_count ? old[at] : create(cells, &orders[i]);
        KN_PUSH(&cells->list, cell);
        if (at < old_count)
            old[at] = NULL;
    }

    /* The queue is taken from its end. The thread destroys a cell that is dropped in its hands. */
    KN_VECTOR(kn_cell *) spent = {0};
    KN_RESERVE(&spent, old_count);
    kn_lock_acquire(&cells->lock);
    cells->queue.count = 0;
    for (size_t i = count; i-- > 0;) {
        kn_cell *cell = cells->list.items[i];
        if (!cell->loaded && cell != cells->loading)
            KN_PUSH(&cells->queue, cell);
    }
    for (size_t i = 0; i < old_count; i++) {
        if (old[i] && old[i] == cells->loading)
            old[i]->dropped = true;
        else if (old[i])
            spent.items[spent.count++] = old[i];
    }
    bool starts = cells->queue.count && !cells->running;
    cells->running |= starts;
    kn_lock_release(&cells->lock);

    if (starts) {
        kn_thread_join(&cells->thread);
        kn_thread_start(&cells->thread, load_queue, cells);
    }
    for (size_t i = 0; i < spent.count; i++)
        destroy(spent.items[i]);
    KN_VECTOR_FREE(&spent);
    free((void *)old);
}

void kn_cells_drop_all(kn_cells *cells)
{
    kn_cells_order(cells, NULL, 0);
}

void kn_cells_wait(kn_cells *cells)
{
    kn_thread_join(&cells->thread);
}

bool kn_cells_advance(kn_cells *cells, double seconds)
{
    bool changed = false;
    for (size_t i = 0; i < cells->list.count; i++) {
        kn_playhead *head = &cells->list.items[i]->head;
        if (!kn_cell_plays(cells->list.items[i]))
            continue;
        size_t before = kn_timebar_current(head);
        if (kn_playhead_ended(head) || (head->length && head->tick + 1 >= head->length))
            kn_playhead_seek(head, 0);
        kn_playhead_advance(head, seconds);
        if (!kn_playhead_run(head))
            kn_playhead_seek(head, head->tick);
        changed = changed || kn_timebar_current(head) != before;
    }
    return changed;
}

void kn_cells_free(kn_cells *cells)
{
    kn_cells_drop_all(cells);
    kn_cells_wait(cells);
    KN_VECTOR_FREE(&cells->queue);
}
