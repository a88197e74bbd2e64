#include "viewer/playhead.h"

#include "platform/process.h"
#include "roles/role_system.h"

#include <math.h>

enum { MOST_MARKS = 4096, SCOUTED_SECONDS = 120, FIRST_SPAN_SECONDS = 10 };

/* The longest that the user waits for ticks. */
static const double patience = 0.04;

/* Sums of intervals must not fall just short of a whole tick. */
static const double rounding_noise = 1e-6;

static void note_events(kn_playhead *head)
{
    size_t count = 0;
    const kn_event *events = kn_director_events(head->player.director, &count);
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
    head->failed = !kn_player_tick(&head->player, &head->diags);
    if (head->player.clip->animation)
        return;
    note_events(head);
    head->furthest = KN_MAX(head->furthest, head->tick);
    bool rests = !head->length && kn_director_idle(head->player.director);
    if (kn_director_ended(head->player.director) ||
        (rests && !kn_scene_has_roles(head->player.clip->scene)))
        head->length = head->tick + 1;
}

static void rewind_to_start(kn_playhead *head)
{
    kn_player_start(&head->player);
    head->tick = 0;
    head->rejection.node = NULL;
    run_tick(head);
}

void kn_playhead_open(kn_playhead *head, const kn_clip *clip)
{
    *head = (kn_playhead){.player.clip = clip};
    const kn_stage *stage = &clip->scene->stage;
    if (stage->has_duration && !kn_scene_has_roles(clip->scene))
        head->length = KN_MAX(kn_stage_tick_at(stage, stage->duration), 1);
    rewind_to_start(head);
}

void kn_playhead_close(kn_playhead *head)
{
    kn_player_free(&head->player);
    KN_VECTOR_FREE(&head->marks);
    kn_diags_free(&head->diags);
    *head = (kn_playhead){0};
}

void kn_playhead_scout(kn_playhead *head)
{
    if (head->player.clip->animation || head->failed)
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
        head->player.held = NULL;
}

void kn_playhead_seek(kn_playhead *head, size_t tick)
{
    if (tick < head->tick)
        rewind_to_start(head);
    head->goal = (double)tick;
    head->player.held = NULL;
    head->finding_held = false;
}

void kn_playhead_hold(kn_playhead *head, size_t step)
{
    const kn_clip *clip = head->player.clip;
    double seconds = kn_clip_pass_seconds(clip);
    if (!kn_ease_is_linear(&clip->playback.ease))
        seconds *= (double)KN_MAX(clip->animation->loops, 1);
    seconds += kn_clip_lead_in_seconds(clip);
    kn_playhead_seek(head, 0);
    head->goal = fmax(ceil(seconds * kn_playhead_fps(head) - rounding_noise) - 1, 0);
    head->player.held = &clip->animation->steps[step];
    head->finding_held = true;
}

static bool has_arrived(const kn_playhead *head)
{
    kn_player unheld = {head->player.clip, .director = head->player.director};
    return (double)head->tick + 1 > head->goal + rounding_noise || head->failed ||
           kn_playhead_ended(head) ||
           (head->finding_held && kn_player_step(&unheld) >= head->player.held);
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
    return !head->failed && kn_player_ended(&head->player);
}

size_t kn_playhead_step(const kn_playhead *head)
{
    return (size_t)(kn_player_step(&head->player) - head->player.clip->animation->steps);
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
