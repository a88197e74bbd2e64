#include "viewer/playhead.h"

#include "roles/troupe.h"
#include "viewer/clock.h"

#include <math.h>

enum { MOST_MARKS = 4096, SCOUTED_SECONDS = 120, FIRST_SPAN_SECONDS = 10 };

/* The longest that the user waits for ticks. */
static const double patience = 0.04;

/* Sums of intervals must not fall just short of a whole tick. */
static const double rounding_noise = 1e-6;

static void note_events(kn_playhead *head)
{
    size_t count = 0;
    const kn_event *events = kn_director_events(head->director, &count);
    bool marked = false;
    for (size_t i = 0; i < count; i++) {
        marked |= events[i].type == KN_EVENT_EMIT || events[i].type == KN_EVENT_NOTIFICATION;
        if (events[i].type == KN_EVENT_COMMAND_REJECTED)
            head->rejection = events[i];
    }
    bool is_new = !head->marks.count || head->marks.items[head->marks.count - 1] < head->tick;
    if (marked && is_new && head->marks.count < MOST_MARKS)
        KN_PUSH(&head->marks, head->tick);
}

static void run_tick(kn_playhead *head)
{
    head->failed = !kn_director_tick(head->director, &head->diags);
    if (head->show->animation)
        return;
    note_events(head);
    head->furthest = KN_MAX(head->furthest, head->tick);
    bool rests = !head->length && kn_director_idle(head->director);
    if (kn_director_ended(head->director) || (rests && !kn_scene_has_roles(head->show->scene)))
        head->length = head->tick + 1;
}

static void rewind_to_start(kn_playhead *head)
{
    kn_director_destroy(head->director);
    head->director = kn_director_create(head->show->scene);
    head->tick = 0;
    head->rejection.node = NULL;
    run_tick(head);
}

void kn_playhead_open(kn_playhead *head, const kn_show *show)
{
    *head = (kn_playhead){.show = show};
    const kn_stage *stage = &show->scene->stage;
    if (stage->has_duration && !kn_scene_has_roles(show->scene))
        head->length = KN_MAX(kn_stage_tick_at(stage, stage->duration), 1);
    rewind_to_start(head);
}

void kn_playhead_close(kn_playhead *head)
{
    kn_director_destroy(head->director);
    KN_VECTOR_FREE(&head->marks);
    kn_diags_free(&head->diags);
    *head = (kn_playhead){0};
}

void kn_playhead_scout(kn_playhead *head)
{
    if (head->show->animation || head->failed)
        return;
    size_t last = head->length ? head->length - 1 : SIZE_MAX;
    kn_playhead_seek(head, KN_MIN(last, kn_ticks_in(SCOUTED_SECONDS, kn_playhead_fps(head))));
    kn_playhead_run(head);
    kn_diags_free(&head->diags);
    kn_playhead_seek(head, 0);
    head->furthest = 0;
}

void kn_playhead_forget_future(kn_playhead *head)
{
    while (head->marks.count && head->marks.items[head->marks.count - 1] > head->tick)
        head->marks.count--;
}

void kn_playhead_advance(kn_playhead *head, double seconds)
{
    if (head->finding_held)
        return;
    head->goal += seconds * kn_playhead_fps(head);
    if (head->goal + rounding_noise >= (double)head->tick + 1)
        head->held = NULL;
}

void kn_playhead_seek(kn_playhead *head, size_t tick)
{
    if (tick < head->tick)
        rewind_to_start(head);
    head->goal = (double)tick;
    head->held = NULL;
    head->finding_held = false;
}

void kn_playhead_hold(kn_playhead *head, size_t step)
{
    const kn_show *show = head->show;
    double seconds = kn_animation_pass_seconds(show->animation) / show->playback.speed;
    if (!kn_ease_is_linear(&show->playback.ease))
        seconds *= (double)KN_MAX(show->animation->loops, 1);
    kn_playhead_seek(head, 0);
    head->goal = fmax(ceil(seconds * kn_playhead_fps(head) - rounding_noise) - 1, 0);
    head->held = &show->animation->steps[step];
    head->finding_held = true;
}

static bool has_arrived(const kn_playhead *head)
{
    return (double)head->tick + 1 > head->goal + rounding_noise || head->failed ||
           kn_playhead_ended(head) ||
           (head->finding_held && kn_show_step(head->show, head->director) >= head->held);
}

bool kn_playhead_run(kn_playhead *head)
{
    double deadline = kn_now() + patience;
    while (!has_arrived(head)) {
        head->tick++;
        run_tick(head);
        if (kn_now() > deadline && !has_arrived(head))
            return false;
    }
    if (head->finding_held || head->goal >= (double)head->tick + 1)
        head->goal = (double)head->tick;
    head->finding_held = false;
    return true;
}

bool kn_playhead_ended(const kn_playhead *head)
{
    return head->show->animation ? !head->failed && kn_director_idle(head->director)
                                 : kn_director_ended(head->director);
}

size_t kn_playhead_step(const kn_playhead *head)
{
    const kn_step *step = head->held ? head->held : kn_show_step(head->show, head->director);
    return (size_t)(step - head->show->animation->steps);
}

size_t kn_playhead_span(const kn_playhead *head)
{
    if (head->length)
        return head->length;
    size_t span = KN_MAX(kn_ticks_in(FIRST_SPAN_SECONDS, kn_playhead_fps(head)), 1);
    while (span <= head->furthest)
        span *= 2;
    return span;
}

void kn_playhead_draw(const kn_playhead *head, kn_draw_list *list)
{
    if (head->held)
        kn_show_draw_step(head->show, head->held, list);
    else
        kn_show_draw(head->show, head->director, list);
}
