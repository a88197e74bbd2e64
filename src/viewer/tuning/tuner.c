#include "viewer/tuning/tuner.h"

#include "viewer/files.h"

enum { EDGE_REACH = 3, NARROWEST_DRAGGED = 10, MOST_LOOPS = 99 };

static const double longest_frame_seconds = 3600;

const kn_tuning *kn_viewer_tuning(const kn_viewer *viewer)
{
    return kn_history_find(&viewer->tuner.history, kn_viewer_path(viewer),
                           kn_viewer_clip(viewer)->name);
}

static const kn_clip *original_of(const kn_viewer *viewer)
{
    return &viewer->loaded->originals.items[viewer->clip];
}

void kn_apply_tunings(const kn_viewer *viewer, const char *path, kn_loaded_job *loaded)
{
    for (size_t i = 0; i < loaded->clips.count; i++) {
        const kn_clip *original = &loaded->originals.items[i];
        const kn_tuning *tuning = kn_history_find(&viewer->tuner.history, path, original->name);
        if (tuning)
            loaded->clips.items[i] = kn_tuned_clip(&loaded->arena, original, tuning);
    }
}

/* It goes on from the same step. */
static void show_tuned(kn_viewer *viewer, size_t step)
{
    kn_loaded_job *loaded = viewer->loaded;
    kn_cells_drop_all(&viewer->cells);
    kn_playhead_close(&viewer->head);
    loaded->clips.items[viewer->clip] =
        kn_tuned_clip(&loaded->arena, original_of(viewer), kn_viewer_tuning(viewer));
    kn_viewer_choose(viewer, viewer->clip);
    kn_viewer_go_to(viewer, KN_MIN(step, kn_timebar_count(&viewer->head) - 1));
}

static bool draft(kn_viewer *viewer, kn_tuning *tuning)
{
    if (!kn_viewer_clip(viewer)->animation) {
        kn_viewer_notify(viewer, "Only frame animations are tuned");
        return false;
    }
    *tuning = kn_history_draft(&viewer->tuner.history, kn_viewer_path(viewer), original_of(viewer));
    return true;
}

static void commit(kn_viewer *viewer, const kn_tuning *tuning, size_t step)
{
    kn_history_add(&viewer->tuner.history, tuning);
    /* The timeline must not move under a drag, as it does where the panel has to make way. */
    viewer->tuner.shows_inspector |= viewer->pointer.drag != KN_DRAG_EDGE;
    show_tuned(viewer, step);
}

/* A file counts in delay units, ticks, milliseconds or seconds, and a notch suits each. */
static double notch_of(const kn_animation *animation)
{
    const double usual_seconds = 0.01;
    double unit = animation->delay_per_unit;
    if (unit > 0 && unit < 4 * usual_seconds)
        return fmax(round(usual_seconds / unit), 1);
    return animation->has_delay_units || unit <= 0 ? 0.25 : usual_seconds / unit;
}

/* False if that changes nothing. */
static bool set_units(kn_viewer *viewer, kn_tuning *tuning, size_t step, double units)
{
    const kn_animation *original = original_of(viewer)->animation;
    double notch = notch_of(original);
    size_t own = kn_tuning_original_step(tuning, step);
    units = fmax(round(units / notch), 1) * notch;
    if (units == kn_tuning_units(tuning, original, own) ||
        !(units * original->delay_per_unit <= longest_frame_seconds))
        return false;
    kn_tuning_set_units(&viewer->tuner.history, tuning, own, units);
    return true;
}

void kn_tune_frame(kn_viewer *viewer, int direction)
{
    kn_tuning tuning;
    if (!draft(viewer, &tuning))
        return;
    /* Playing on, the next key would change another frame. */
    viewer->paused = true;
    size_t step = kn_playhead_step(&viewer->head);
    double before = kn_viewer_step(viewer)->delay_units;
    double notch = notch_of(original_of(viewer)->animation);
    if ((direction > 0 || before > notch) &&
        set_units(viewer, &tuning, step, before + direction * notch))
        commit(viewer, &tuning, step);
}

void kn_tune_rate(kn_viewer *viewer, int direction)
{
    static const double rates[] = {0.1, 0.2,  0.25, 0.4,  0.5, 0.6, 0.7, 0.8, 0.9, 1,
                                   1.1, 1.25, 1.5,  1.75, 2,   2.5, 3,   4,   5,   10};
    kn_tuning tuning;
    if (!draft(viewer, &tuning))
        return;
    size_t index = 0;
    while (rates[index] < tuning.rate)
        index++;
    index += (size_t)direction;
    if (index >= KN_COUNT(rates))
        return;
    tuning.rate = rates[index];
    commit(viewer, &tuning, kn_playhead_step(&viewer->head));
}

void kn_tune_direction(kn_viewer *viewer, int direction)
{
    kn_tuning tuning;
    if (!draft(viewer, &tuning))
        return;
    tuning.direction = ((int)tuning.direction + KN_DIRECTIONS + direction) % KN_DIRECTIONS;
    commit(viewer, &tuning, 0);
}

void kn_tune_loops(kn_viewer *viewer, int direction)
{
    kn_tuning tuning;
    if (!draft(viewer, &tuning))
        return;
    /* For ever comes before 1. */
    int64_t before = KN_MAX(kn_viewer_clip(viewer)->animation->loops, 0);
    int64_t loops = before + direction;
    if (loops < 0 || loops > KN_MAX(before, MOST_LOOPS))
        return;
    tuning.loops = loops ? loops : KN_LOOP_FOR_EVER;
    commit(viewer, &tuning, 0);
}

void kn_tune_ease(kn_viewer *viewer, int direction)
{
    kn_tuning tuning;
    if (!draft(viewer, &tuning))
        return;
    size_t count = 1;
    while (kn_ease_name(count))
        count++;
    size_t curve = (tuning.ease.curve + (direction > 0 ? 1 : count - 1)) % count;
    kn_ease_find(kn_ease_name(curve), &tuning.ease);
    commit(viewer, &tuning, 0);
}

void kn_tune_again(kn_viewer *viewer, int direction)
{
    kn_history *history = &viewer->tuner.history;
    size_t index = direction > 0 ? history->done : history->done - 1;
    if (index >= history->tunings.count) {
        kn_viewer_notify(viewer, "There is nothing to %s", direction > 0 ? "redo" : "undo");
        return;
    }
    const kn_tuning *tuning = &history->tunings.items[index];
    const char *shown = kn_viewer_clip(viewer)->name;
    bool is_shown = shown && strcmp(shown, tuning->name) == 0 &&
                    strcmp(kn_viewer_path(viewer), tuning->path) == 0;
    history->done = index + (direction > 0);
    kn_cells_drop_all(&viewer->cells);
    if (is_shown || kn_viewer_show(viewer, kn_viewer_find_file(viewer, tuning->path), tuning->name))
        show_tuned(viewer, kn_timebar_current(&viewer->head));
    kn_viewer_lay_out(viewer, viewer->layout);
}

bool kn_pointed_edge(const kn_viewer *viewer, size_t *step)
{
    const kn_layout *layout = &viewer->layout;
    kn_box bar = layout->timeline;
    int reach = kn_points(layout, EDGE_REACH);
    size_t count = kn_timebar_count(&viewer->head);
    if (!kn_viewer_clip(viewer)->animation || !viewer->pointer.inside ||
        count * (size_t)kn_points(layout, NARROWEST_DRAGGED) > (size_t)bar.width ||
        !kn_box_holds((kn_box){bar.x, bar.y, bar.width + reach, bar.height}, viewer->pointer.at))
        return false;
    for (size_t i = count; i-- > 0;) {
        double edge = bar.x + viewer->bar.items[i + 1] * bar.width - 1;
        *step = i;
        if (fabs(viewer->pointer.at.x - edge) <= reach)
            return true;
    }
    return false;
}

void kn_begin_edge_drag(kn_viewer *viewer, size_t step)
{
    const kn_animation *animation = kn_viewer_clip(viewer)->animation;
    viewer->pointer.drag = KN_DRAG_EDGE;
    viewer->tuner.drag = (kn_edge_drag){step, animation->steps[step].delay_units,
                                        kn_animation_units(animation), viewer->tuner.history.done};
    kn_viewer_go_to(viewer, step);
}

void kn_drag_edge(kn_viewer *viewer)
{
    kn_history *history = &viewer->tuner.history;
    const kn_edge_drag *drag = &viewer->tuner.drag;
    double moved = viewer->pointer.at.x - viewer->pointer.pressed_at.x;
    kn_tuning tuning;
    if (fabs(moved) < 1 && history->done == drag->done_before)
        return;
    if (!draft(viewer, &tuning) || drag->step >= kn_timebar_count(&viewer->head) ||
        !set_units(viewer, &tuning, drag->step,
                   drag->units + moved / viewer->layout.timeline.width * drag->all_units))
        return;
    history->done = KN_MIN(history->done, drag->done_before);
    commit(viewer, &tuning, drag->step);
}

double kn_timeline_stretch(const kn_viewer *viewer)
{
    const kn_animation *animation = kn_viewer_clip(viewer)->animation;
    double before = viewer->tuner.drag.all_units;
    bool drags = viewer->pointer.drag == KN_DRAG_EDGE && animation && before > 0;
    return drags ? fmin(kn_animation_units(animation) / before, 1000) : 1;
}

static bool is_unfit(const kn_viewer *viewer, const kn_tuning *tuning, const kn_loaded_job *loaded)
{
    if (strcmp(tuning->path, kn_viewer_path(viewer)) != 0)
        return false;
    size_t clip = kn_loaded_job_find(loaded, tuning->name, SIZE_MAX);
    const kn_animation *animation =
        clip == SIZE_MAX ? NULL : loaded->originals.items[clip].animation;
    return !animation || animation->step_count != tuning->step_count;
}

bool kn_tunings_fit(const kn_viewer *viewer, const kn_loaded_job *loaded)
{
    const kn_history *history = &viewer->tuner.history;
    for (size_t i = 0; i < history->done; i++) {
        const kn_tuning *tuning = &history->tunings.items[i];
        if (!tuning->saved && kn_is_in_force(history, tuning) && is_unfit(viewer, tuning, loaded))
            return false;
    }
    return true;
}

void kn_discard_unfit_tunings(kn_viewer *viewer, const kn_loaded_job *loaded)
{
    kn_history *history = &viewer->tuner.history;
    size_t kept = 0;
    size_t done = 0;
    for (size_t i = 0; i < history->tunings.count; i++) {
        if (is_unfit(viewer, &history->tunings.items[i], loaded))
            continue;
        history->tunings.items[kept++] = history->tunings.items[i];
        done += i < history->done;
    }
    history->tunings.count = kept;
    history->done = done;
}
