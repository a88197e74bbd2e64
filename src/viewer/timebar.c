#include "viewer/timebar.h"

#include <math.h>

void kn_timebar_measure(kn_timebar *bar, const kn_clip *clip)
{
    bar->count = 0;
    const kn_animation *animation = clip->animation;
    if (!animation)
        return;
    double total = kn_animation_units(animation);
    bool timed = total > 0 && isfinite(total);
    double units = 0;
    for (size_t i = 0; i < animation->step_count; i++) {
        KN_PUSH(bar, timed ? units / total : (double)i / (double)animation->step_count);
        units += animation->steps[i].delay_units;
    }
    KN_PUSH(bar, 1);
}

size_t kn_timebar_count(const kn_playhead *head)
{
    return head->player.clip->animation ? head->player.clip->animation->step_count
                                        : kn_playhead_span(head);
}

size_t kn_timebar_current(const kn_playhead *head)
{
    return head->player.clip->animation ? kn_playhead_step(head) : head->tick;
}

double kn_timebar_place(const kn_timebar *bar, const kn_playhead *head, size_t index)
{
    if (head->player.clip->animation)
        return bar->items[index];
    return fmin((double)index / (double)kn_playhead_span(head), 1);
}

size_t kn_timebar_index_at(const kn_timebar *bar, const kn_playhead *head, double place)
{
    size_t low = 0;
    for (size_t high = kn_timebar_count(head); high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        *(kn_timebar_place(bar, head, middle) <= place ? &low : &high) = middle;
    }
    return low;
}

double kn_timebar_seconds(const kn_playhead *head)
{
    const kn_clip *clip = head->player.clip;
    return clip->animation ? kn_clip_pass_seconds(clip)
                           : (double)kn_playhead_span(head) / kn_playhead_fps(head);
}

static bool scene_is_marked(const kn_playhead *head, size_t tick_from, size_t tick_to)
{
    size_t low = 0;
    for (size_t high = head->marks.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (head->marks.items[middle] < tick_from)
            low = middle + 1;
        else
            high = middle;
    }
    return low < head->marks.count && head->marks.items[low] < tick_to;
}

static size_t first_starting_from(const kn_timebar *bar, const kn_playhead *head, double place)
{
    size_t index = kn_timebar_index_at(bar, head, nextafter(place, -1));
    return index + (kn_timebar_place(bar, head, index) < place);
}

bool kn_timebar_marked(const kn_timebar *bar, const kn_playhead *head, double from, double to)
{
    size_t first = first_starting_from(bar, head, from);
    size_t end = to < 1 ? first_starting_from(bar, head, to) : kn_timebar_count(head);
    if (!head->player.clip->animation)
        return scene_is_marked(head, first, end);
    while (first < end && !head->player.clip->animation->steps[first].notification)
        first++;
    return first < end;
}
