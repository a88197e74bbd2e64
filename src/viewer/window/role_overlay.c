/* The commanded role's state, queue and route, and a tag on each role. */
#include "viewer/role_control.h"
#include "viewer/window/drawing.h"

enum { MOST_TAGS = 24, LAST_STATE_KEY = 9, LINE = 22 };

static void draw_route(kn_drawing *drawing, const kn_role *role)
{
    kn_screen *screen = &drawing->screen;
    kn_spot from = kn_stage_to_screen(drawing->viewer, (kn_point){role->node->x, role->node->y});
    const kn_ticket *ticket = role->running;
    for (; ticket; ticket = ticket == role->running ? role->queue.first : ticket->next) {
        if (!ticket->command.has_to)
            continue;
        kn_spot to = kn_stage_to_screen(drawing->viewer, ticket->command.to);
        kn_draw_line(screen, from, to, kn_pt(drawing, 1), kn_with_alpha(KN_DARK_COLOUR, 0x70));
        if (kn_box_holds(screen->clip, to)) {
            kn_draw_icon(screen, KN_ICON_DISC, to, kn_pt(drawing, 12), KN_PANEL_COLOUR);
            kn_draw_icon(screen, KN_ICON_DISC, to, kn_pt(drawing, 8),
                         ticket == role->running ? KN_ACCENT_COLOUR : KN_TEXT_COLOUR);
        }
        from = to;
    }
}

/* Under its untrimmed frame, which holds still while the trimmed one does not. */
static void draw_tag(kn_drawing *drawing, const kn_role *role, bool commanded)
{
    const kn_node *node = role->node;
    kn_screen *screen = &drawing->screen;
    double height = node->frame ? node->frame->exact.source_height * fabs(node->scale_y) : 0;
    kn_spot foot =
        kn_stage_to_screen(drawing->viewer, (kn_point){node->x, node->y - node->anchor_y * height});
    if (node->removed || !node->visible || !kn_box_holds(screen->clip, foot))
        return;
    const char *text = kn_role_state_name(role, role->state);
    if (role->queue.count)
        text = kn_arena_printf(&screen->words, "%s +%zu", text, role->queue.count);
    int width = KN_MIN(kn_font_width(screen->font, text), kn_pt(drawing, 160)) + kn_pt(drawing, 14);
    kn_box tag = {(int)foot.x - width / 2, (int)foot.y + kn_pt(drawing, 2), width,
                  kn_pt(drawing, 19)};
    kn_draw_rounded(screen, tag, tag.height / 2,
                    commanded ? KN_ACCENT_COLOUR : kn_with_alpha(KN_PANEL_COLOUR, 0xA0));
    kn_draw_text(screen, tag, KN_ALIGN_CENTRE, text, commanded ? KN_STAGE_COLOUR : KN_TEXT_COLOUR);
}

static void draw_state_keys(kn_drawing *drawing, const kn_role *role, kn_box row)
{
    kn_screen *screen = &drawing->screen;
    for (size_t state = 1; state < role->plan->state_count && state <= LAST_STATE_KEY; state++) {
        if (!role->plan->states[state].described)
            continue;
        kn_draw_text_in_turn(screen, &row, KN_ALIGN_LEFT, kn_pt(drawing, 5),
                             kn_arena_printf(&screen->words, "%zu", state), KN_FAINT_COLOUR);
        kn_draw_text_in_turn(screen, &row, KN_ALIGN_LEFT, kn_pt(drawing, 16),
                             kn_role_state_name(role, state),
                             state == role->state ? KN_ACCENT_COLOUR : KN_MUTED_COLOUR);
    }
}

static void draw_panel(kn_drawing *drawing, const kn_role *role)
{
    kn_screen *screen = &drawing->screen;
    kn_box panel = drawing->viewer->layout.roles;
    kn_box row = {drawing->viewer->layout.status.x, panel.y + kn_pt(drawing, 5),
                  drawing->viewer->layout.status.width, kn_pt(drawing, LINE)};

    kn_screen_fill(screen, panel, kn_with_alpha(KN_STAGE_COLOUR, 0xD8));
    draw_state_keys(drawing, role, (kn_box){row.x, row.y + row.height, row.width, row.height});

    int gap = kn_pt(drawing, 12);
    kn_status status = kn_status_of_role(&screen->words, role);
    if (role->role_system->role_count > 1)
        kn_draw_text_in_turn(screen, &row, KN_ALIGN_RIGHT, gap, "n next role", KN_FAINT_COLOUR);
    kn_draw_text_in_turn(screen, &row, KN_ALIGN_LEFT, gap, status.name, KN_TEXT_COLOUR);
    for (size_t i = 0; i < status.fact_count; i++)
        kn_draw_text_in_turn(screen, &row, KN_ALIGN_LEFT, gap, status.facts[i],
                             i ? KN_MUTED_COLOUR : KN_ACCENT_COLOUR);
}

void kn_draw_roles(kn_drawing *drawing)
{
    const kn_role *role = kn_commanded_role(drawing->viewer);
    if (!role)
        return;
    const kn_role_system *role_system = role->role_system;
    draw_route(drawing, role);
    for (size_t i = 0; role_system->role_count <= MOST_TAGS && i < role_system->role_count; i++) {
        if (&role_system->roles[i] != role)
            draw_tag(drawing, &role_system->roles[i], false);
    }
    draw_tag(drawing, role, true);
    draw_panel(drawing, role);
}
