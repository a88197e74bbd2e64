#include "roles/flipbook.h"

#include "timeline/precision.h"

static void show(const kn_flipbook *book, kn_node *node)
{
    const kn_step *step = &book->animation->steps[book->step];
    kn_node_show(node, step->frame, step);
}

void kn_flipbook_start(kn_flipbook *book, kn_node *node, const kn_animation *animation,
                       double passes)
{
    *book = (kn_flipbook){.animation = animation, .passes_left = passes};
    if (animation)
        show(book, node);
}

static double step_seconds(const kn_flipbook *book)
{
    return kn_step_seconds(book->animation, book->step);
}

void kn_flipbook_carry_on(kn_flipbook *book, kn_node *node, const kn_flipbook *earlier)
{
    if (!book->animation || !earlier->animation || kn_flipbook_finished(earlier))
        return;
    book->step = earlier->step % book->animation->step_count;
    book->announced = earlier->announced;
    if (kn_clearly_less(earlier->seconds_in_step, step_seconds(book)))
        book->seconds_in_step = earlier->seconds_in_step;
    show(book, node);
}

static void announce(kn_flipbook *book, const kn_node *node, kn_world *world)
{
    const kn_step *step = &book->animation->steps[book->step];
    book->announced = true;
    if (!step->notification || book->silent)
        return;
    book->notified = true;
    kn_event event = {KN_EVENT_NOTIFICATION, .node = node->name, .frame = step->frame,
                      .notification = step->notification};
    kn_world_add_event(world, event, book->animation->place);
}

/* Leaves the last pass to be played. False if passes take no time and never end. */
static bool skip_whole_passes(kn_flipbook *book)
{
    double pass = kn_animation_pass_seconds(book->animation);
    double whole = pass > 0 ? kn_whole_part(book->seconds_in_step / pass) : INFINITY;
    double skipped = fmin(whole, book->passes_left - 1);
    if (isinf(skipped)) {
        book->seconds_in_step = 0;
        return false;
    }
    book->passes_left -= skipped;
    book->seconds_in_step = fmax(kn_difference(book->seconds_in_step, skipped * pass), 0);
    return true;
}

/* False if there is no step to go on to. */
static bool leave_step(kn_flipbook *book, size_t *passes_ended)
{
    book->seconds_in_step = kn_difference(book->seconds_in_step, step_seconds(book));
    if (book->step + 1 < book->animation->step_count) {
        book->step++;
        return true;
    }
    book->passes_left--;
    if (kn_flipbook_finished(book) || (++*passes_ended > 1 && !skip_whole_passes(book)))
        return false;
    book->step = 0;
    return true;
}

void kn_flipbook_advance(kn_flipbook *book, kn_node *node, kn_world *world, double seconds)
{
    if (!book->animation && isfinite(book->passes_left))
        book->passes_left = 0;
    if (!book->animation || kn_flipbook_finished(book))
        return;
    if (!book->announced)
        announce(book, node, world);
    book->seconds_in_step += seconds;
    size_t passes_ended = 0;
    while (!kn_clearly_less(book->seconds_in_step, step_seconds(book)) &&
           kn_world_spend(world, 1) && leave_step(book, &passes_ended)) {
        show(book, node);
        announce(book, node, world);
    }
}
