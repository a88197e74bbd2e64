#include "viewer/status.h"

#include "base/names.h"
#include "base/path.h"
#include "viewer/atlas.h"
#include "viewer/browser/browser.h"

KN_PRINTF(3, 4) static void add_fact(kn_arena *arena, kn_status *status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    status->facts[status->fact_count++] = kn_arena_vprintf(arena, format, arguments);
    va_end(arguments);
}

static kn_status status_of_step(kn_arena *arena, const kn_viewer *viewer, size_t index)
{
    const kn_playhead *head = &viewer->head;
    const kn_step *step = &head->player.clip->animation->steps[index];
    double total = kn_timebar_seconds(head);
    double start = kn_timebar_place(&viewer->bar, head, index) * total;
    double end = kn_timebar_place(&viewer->bar, head, index + 1) * total;
    kn_status status = {.name = step->frame ? step->frame->name : "(blank)"};
    add_fact(arena, &status, "%zu/%zu", index + 1, kn_timebar_count(head));
    add_fact(arena, &status, "%.2f / %.2f s", start, total);
    if (step->frame)
        add_fact(arena, &status, "%d×%d", step->frame->whole.source_width,
                 step->frame->whole.source_height);
    add_fact(arena, &status, "%.*f ms", end - start < 0.01 ? 1 : 0, (end - start) * 1000);
    if (step->notification)
        add_fact(arena, &status, "%s", step->notification);
    return status;
}

kn_status kn_status_of_moment(kn_arena *arena, const kn_viewer *viewer, size_t index)
{
    const kn_playhead *head = &viewer->head;
    if (head->player.clip->animation)
        return status_of_step(arena, viewer, index);
    const kn_stage *stage = &head->player.clip->scene->stage;
    kn_status status = {.name = kn_arena_printf(arena, "tick %zu", index)};
    if (head->length)
        add_fact(arena, &status, "%.2f / %.2f s", (double)index / stage->fps,
                 kn_timebar_seconds(head));
    else
        add_fact(arena, &status, "%.2f s", (double)index / stage->fps);
    add_fact(arena, &status, "%d×%d", stage->width, stage->height);
    add_fact(arena, &status, "%g fps", stage->fps);
    return status;
}

kn_status kn_status_of_texture(kn_arena *arena, const kn_viewer *viewer)
{
    const kn_texture *texture = kn_atlas_texture(viewer);
    const kn_assets *assets = viewer->loaded->assets;
    size_t frames = 0;
    for (size_t i = 0; i < assets->frames.count; i++)
        frames += kn_frame_cache_at(&assets->frames, i)->texture == texture;
    const char *name = texture->path ? texture->path : texture->name;
    kn_status status = {.name = name ? kn_path_name(name) : "(no texture)"};
    if (assets->textures.count > 1)
        add_fact(arena, &status, "%zu/%zu", viewer->page + 1, assets->textures.count);
    add_fact(arena, &status, "%d×%d", texture->info.width, texture->info.height);
    add_fact(arena, &status, "%zu frame%s", frames, kn_plural(frames));
    return status;
}

kn_status kn_status_of_frame(kn_arena *arena, const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    kn_status status = {.name = frame->name};
    add_fact(arena, &status, "%d×%d at %d, %d", cut->width, cut->height, cut->x, cut->y);
    if (cut->width != cut->source_width || cut->height != cut->source_height)
        add_fact(arena, &status, "untrimmed %d×%d", cut->source_width, cut->source_height);
    if (frame->turn != KN_UPRIGHT)
        add_fact(arena, &status, "rotated");
    if (frame->flip_x || frame->flip_y)
        add_fact(arena, &status, "flipped");
    if (frame->mesh)
        add_fact(arena, &status, "%zu triangle%s", frame->mesh->triangle_count,
                 kn_plural(frame->mesh->triangle_count));
    return status;
}

kn_status kn_status_of_role(kn_arena *arena, const kn_role *role)
{
    enum { MOST_LISTED = 6 };
    kn_status status = {.name = role->plan->name};
    add_fact(arena, &status, "%s", kn_role_state_name(role, role->state));
    if (role->running && role->running->state != role->state)
        add_fact(arena, &status, "playing %s", kn_role_command_name(role));
    const char *queue = role->queue.count ? "queue:" : "queue empty";
    size_t listed = 0;
    for (const kn_ticket *ticket = role->queue.first; ticket && listed < MOST_LISTED;
         ticket = ticket->next)
        queue = kn_arena_printf(arena, "%s%s %s", queue, listed++ ? "," : "", ticket->command.name);
    add_fact(arena, &status, "%s", queue);
    if (listed < role->queue.count)
        add_fact(arena, &status, "+%zu", role->queue.count - listed);
    return status;
}

const char *kn_status_position(kn_arena *arena, size_t index, size_t count)
{
    return count > 1 ? kn_arena_printf(arena, "%zu/%zu", index + 1, count) : "";
}

const char *kn_status_tally(kn_arena *arena, const kn_viewer *viewer)
{
    const kn_matches *matches = &viewer->browser.matches;
    size_t count = matches->list.count;
    if (kn_browser_is_listing(&viewer->browser))
        return "Listing the files…";
    if (matches->searched)
        return count ? kn_arena_printf(arena, "%zu match%s", count, count == 1 ? "" : "es")
                     : "Nothing matches";
    bool lists_stills =
        viewer->browser.shows_stills || (count && kn_entry_is_still(matches->list.items[0].entry));
    count -= lists_stills ? matches->stills : 0;
    return kn_arena_printf(arena, "%zu animation%s", count, kn_plural(count));
}

void kn_status_title(const kn_viewer *viewer, kn_text *title)
{
    static const char *const views[KN_VIEW_COUNT] = {"", " (grid)", " (atlas)"};
    kn_arena arena = {0};
    kn_text_truncate(title, 0);
    kn_text_add_printable(
        title, kn_arena_printf(&arena, "%.200s - %s%s%s%s%s - kineo",
                               kn_name_or_scene(kn_viewer_clip(viewer)->name),
                               viewer->browser.current->name, views[viewer->view],
                               viewer->paused ? " (paused)" : "",
                               viewer->faults.list.count ? " (error)" : "",
                               kn_history_unsaved(&viewer->tuner.history) ? " (not saved)" : ""));
    kn_arena_free(&arena);
}

const char *kn_status_trouble(kn_arena *arena, const kn_viewer *viewer)
{
    size_t more = viewer->faults.list.count - 1;
    const char *meaning = viewer->outdated ? "Showing the last good version" : "Showing the rest";
    return more ? kn_arena_printf(arena, "%s; 'kineo check' lists the other faults", meaning)
                : meaning;
}

const char *kn_status_fault(kn_arena *arena, const kn_diag *fault)
{
    const char *file = kn_path_name(fault->file);
    if (!fault->position.line)
        return kn_arena_printf(arena, "%s: %s", file, fault->message);
    return kn_arena_printf(arena, "%s:%u:%u: %s", file, fault->position.line,
                           fault->position.column, fault->message);
}
