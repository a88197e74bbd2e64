#include "viewer/role_control.h"

#include "render/stage.h"

/* Pixels a second, where the file gives a role no speed. */
static const double usual_speed = 120;

static const kn_role_system *roles_of(const kn_viewer *viewer)
{
    return viewer->view == KN_VIEW_SINGLE ? kn_director_roles(viewer->head.player.director) : NULL;
}

static const kn_role *present_from(const kn_role_system *role_system, size_t first)
{
    for (size_t i = 0; role_system && i < role_system->role_count; i++) {
        const kn_role *role = &role_system->roles[(first + i) % role_system->role_count];
        if (!role->node->removed)
            return role;
    }
    return NULL;
}

const kn_role *kn_commanded_role(const kn_viewer *viewer)
{
    const kn_role_system *role_system = roles_of(viewer);
    const kn_role *role = kn_role_system_find(role_system, kn_text_string(&viewer->control.role));
    return role && !role->node->removed ? role : present_from(role_system, 0);
}

void kn_command_role(kn_viewer *viewer, const kn_role *role)
{
    if (!role)
        return;
    kn_text_truncate(&viewer->control.role, 0);
    kn_text_add(&viewer->control.role, role->plan->name);
    viewer->dirty = true;
}

void kn_command_next_role(kn_viewer *viewer, int places)
{
    const kn_role *role = kn_commanded_role(viewer);
    if (role)
        kn_command_role(viewer, present_from(role->role_system,
                                             (size_t)(role - role->role_system->roles + places)));
}

kn_spot kn_stage_to_screen(const kn_viewer *viewer, kn_point point)
{
    double scale = kn_viewer_clip(viewer)->appearance.scale;
    kn_spot in_picture = {point.x * scale, kn_viewer_framing(viewer).height - point.y * scale};
    return kn_to_screen(kn_viewer_placement(viewer), in_picture);
}

static kn_point on_stage(const kn_viewer *viewer, kn_spot spot)
{
    double scale = kn_viewer_clip(viewer)->appearance.scale;
    kn_spot in_picture = kn_to_picture(kn_viewer_placement(viewer), spot);
    return (kn_point){round(in_picture.x / scale),
                      round((kn_viewer_framing(viewer).height - in_picture.y) / scale)};
}

typedef struct {
    const kn_role_system *role_system;
    kn_spot spot;
    const kn_role *except, *found;
} search;

static bool covers(const kn_placed_node *placed, kn_spot spot)
{
    const kn_affine *to = &placed->frame_to_picture;
    const kn_geometry *shape = &placed->node->frame->exact;
    double area = to->xx * to->yy - to->xy * to->yx;
    if (area == 0)
        return false;
    kn_spot from_corner = {spot.x - to->x0, spot.y - to->y0};
    double x = (from_corner.x * to->yy - from_corner.y * to->xy) / area - shape->left;
    double y = (from_corner.y * to->xx - from_corner.x * to->yx) / area - shape->top;
    return x >= 0 && x < shape->width && y >= 0 && y < shape->height;
}

static void try_node(void *context, const kn_placed_node *placed)
{
    search *it = context;
    if (!placed->node->frame || !placed->node->name || !covers(placed, it->spot))
        return;
    const kn_role *role = kn_role_system_find(it->role_system, placed->node->name);
    if (role && role != it->except)
        it->found = role;
}

const kn_role *kn_role_at(const kn_viewer *viewer, kn_spot spot, const kn_role *except)
{
    search it = {roles_of(viewer), kn_to_picture(kn_viewer_placement(viewer), spot), except, NULL};
    if (it.role_system)
        kn_stage_visit(viewer->head.player.director, kn_viewer_clip(viewer)->appearance.scale,
                       try_node, &it);
    return it.found;
}

/* After a rewind, a new command replaces what was played from there on. A pipe's lines stay. */
static void send(kn_viewer *viewer, const kn_role *role, kn_role_command command)
{
    kn_role_control *control = &viewer->control;
    size_t now = kn_director_next_tick(viewer->head.player.director);
    if (now < control->last_sent && !control->pipe)
        kn_feed_take_back(control->feed, now);
    control->last_sent = now;
    command.role = role->plan->name;
    kn_feed_send(control->feed, &command, now);
    kn_playhead_forget_future(&viewer->head);
    if (viewer->paused)
        kn_viewer_notify(viewer, "%s gets '%s' on the next tick", command.role, command.name);
}

static kn_role_command verb_command(kn_verb verb)
{
    return (kn_role_command){.verb = verb, .name = kn_verb_name(verb)};
}

static void play_state(kn_viewer *viewer, const kn_role *role, size_t state,
                       kn_role_command command)
{
    const kn_ticket *running = role->running;
    const kn_state *current = &role->plan->states[role->controller.state];
    if (!command.queue && running && (running->command.has_to || current->loop)) {
        kn_role_command stop = verb_command(KN_STOP);
        stop.immediate = !running->command.has_to && current->can_stop;
        send(viewer, role, stop);
    }
    command.verb = KN_PLAY;
    command.name = kn_role_state_name(role, state);
    send(viewer, role, command);
}

/* Where it will stand when a queued command starts. */
static kn_point last_stop(const kn_role *role, bool queued)
{
    kn_point at = {role->node->x, role->node->y};
    if (queued && role->running && role->running->command.has_to)
        at = role->running->command.to;
    for (const kn_ticket *ticket = role->queue.first; queued && ticket; ticket = ticket->next)
        at = ticket->command.has_to ? ticket->command.to : at;
    return at;
}

void kn_command_by_click(kn_viewer *viewer, kn_spot spot, bool queued)
{
    const kn_role *role = kn_commanded_role(viewer);
    if (!role)
        return;
    const kn_role *target = kn_role_at(viewer, spot, role);
    kn_role_command command = {.queue = queued};
    const char *names[] = {target ? target->plan->name : NULL};
    if (target) {
        kn_point from = last_stop(role, queued);
        command.targets = names;
        command.target_count = 1;
        command.has_direction = role->plan->direction_count > 1;
        command.direction = kn_direction_towards(target->node->x - from.x, target->node->y - from.y,
                                                 role->plan->direction_count, role->direction);
    } else {
        double speed = role->plan->states[KN_STATE_MOVE].speed;
        command.has_to = command.by_speed = true;
        command.to = on_stage(viewer, spot);
        command.pace = speed > 0 ? speed : usual_speed;
    }
    play_state(viewer, role, target ? KN_STATE_ATTACK : KN_STATE_MOVE, command);
}

void kn_command_state(kn_viewer *viewer, size_t state, bool queued)
{
    const kn_role *role = kn_commanded_role(viewer);
    if (role && state < role->plan->state_count)
        play_state(viewer, role, state, (kn_role_command){.queue = queued});
}

void kn_command_verb(kn_viewer *viewer, int verb)
{
    const kn_role *role = kn_commanded_role(viewer);
    if (role)
        send(viewer, role, verb_command((kn_verb)verb));
}

static void read_pipe(kn_viewer *viewer, size_t now)
{
    kn_role_control *control = &viewer->control;
    kn_diags diags = {0};
    control->listening = kn_feed_poll(control->feed, control->pipe, now, &diags);
    if (!diags.list.count)
        return;
    const kn_diag *last = &diags.list.items[diags.list.count - 1];
    kn_viewer_notify(viewer, "Line %u of the commands: %s", last->position.line, last->message);
    viewer->setup.report(viewer->setup.context, &diags, true);
}

void kn_viewer_listen(kn_viewer *viewer, const kn_stream *pipe)
{
    viewer->control.pipe = pipe;
    read_pipe(viewer, 0);
}

void kn_role_control_update(kn_viewer *viewer)
{
    kn_playhead *head = &viewer->head;
    if (viewer->control.listening && !head->player.clip->animation)
        read_pipe(viewer, kn_director_next_tick(head->player.director));
    const kn_role *role =
        kn_role_system_find(roles_of(viewer), head->rejection.node ? head->rejection.node : "");
    if (role)
        kn_viewer_notify(viewer, "%s rejected '%s'%s", role->plan->name, head->rejection.name,
                         role->state == KN_STATE_DEAD ? ": it is dead, and z resets it"
                                                      : ": it is busy, and Shift queues");
    head->rejection.node = NULL;
}

void kn_role_control_adopt(kn_viewer *viewer, kn_loaded_job *loaded)
{
    kn_role_control *control = &viewer->control;
    kn_clip *clip = &loaded->clips.items[0];
    if (clip->animation) {
        kn_role_control_end(control);
        return;
    }
    kn_diags left_out = {0};
    if (control->feed)
        kn_feed_reload(control->feed, loaded->assets, clip->scene, &left_out);
    else
        control->feed = kn_feed_create(loaded->assets, clip->scene,
                                       viewer->setup.commands ? viewer->setup.commands : "");
    clip->scene = kn_feed_scene(control->feed);
    viewer->setup.report(viewer->setup.context, &left_out, false);
}

void kn_role_control_end(kn_role_control *control)
{
    if (control->feed)
        kn_feed_forget(control->feed, SIZE_MAX);
    kn_feed_destroy(control->feed);
    kn_text_free(&control->role);
    *control = (kn_role_control){0};
}
