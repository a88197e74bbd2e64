/* The controls, their tips, and the question that guards unsaved changes. */
#include "base/names.h"
#include "viewer/window/drawing.h"

enum { RADIUS = 5, ICON = 14, TIP_DROP = 36, TIP_BESIDE = 56, LINE = 22, PADDING = 16 };

static kn_colour fill_of(const kn_control *control, bool pointed)
{
    if (control->disabled)
        return KN_RULE_COLOUR;
    if (control->look == KN_PRIMARY)
        return KN_ACCENT_COLOUR;
    if (control->look == KN_RAISED)
        return pointed ? KN_PASSED_COLOUR : KN_RAISED_COLOUR;
    return control->on ? KN_RAISED_COLOUR : pointed || control->label ? KN_RULE_COLOUR : 0;
}

static kn_colour ink_of(const kn_control *control, bool pointed)
{
    if (control->disabled)
        return KN_FAINT_COLOUR;
    if (control->look == KN_PRIMARY)
        return KN_STAGE_COLOUR;
    return control->on || pointed || control->look == KN_RAISED ? KN_TEXT_COLOUR : KN_MUTED_COLOUR;
}

static void draw_control(kn_drawing *drawing, const kn_control *control)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    bool pointed = viewer->pointer.inside && kn_box_holds(control->box, viewer->pointer.at);
    kn_colour ink = ink_of(control, pointed);
    if (fill_of(control, pointed))
        kn_draw_rounded(screen, control->box, kn_pt(drawing, RADIUS), fill_of(control, pointed));
    if (control->icon) {
        kn_draw_icon(screen, control->icon, kn_box_centre(control->box), kn_pt(drawing, ICON), ink);
        return;
    }
    size_t stills = viewer->browser.matches.stills;
    const char *label = control->key == 'i' ? kn_arena_printf(&screen->words, "%zu still%s", stills,
                                                              kn_plural(stills))
                                            : control->label;
    kn_draw_text(screen, control->box, KN_ALIGN_CENTRE, label, ink);
}

static void draw_all(kn_drawing *drawing, const kn_controls *controls)
{
    for (size_t i = 0; i < controls->count; i++) {
        if (controls->items[i].look != KN_UNSEEN)
            draw_control(drawing, &controls->items[i]);
    }
}

void kn_draw_controls(kn_drawing *drawing)
{
    kn_controls controls = kn_controls_of(drawing->viewer);
    draw_all(drawing, &controls);
}

void kn_draw_control_tip(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_control control;
    if (viewer->pointer.drag || viewer->pointer.has_pressed ||
        !kn_pointed_control(viewer, &control) || !control.tip)
        return;
    kn_spot spot = {kn_box_centre(control.box).x, control.box.y};
    if (control.box.y < viewer->layout.header.height) {
        spot.y += control.box.height + kn_pt(drawing, TIP_DROP + 6);
    } else if (control.icon) {
        /* Beside the inspector, where it hides no value. */
        int width = kn_font_width(drawing->screen.font, control.tip) + kn_pt(drawing, TIP_BESIDE);
        spot = (kn_spot){viewer->layout.inspector.x - width / 2.0,
                         spot.y + kn_pt(drawing, TIP_DROP - 4)};
    }
    kn_draw_tip(drawing, spot, control.tip, control.keys);
}

void kn_draw_question(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    kn_box box = kn_question_box(&viewer->layout);
    kn_draw_dialog(drawing, box);

    size_t count = kn_history_unsaved(&viewer->tuner.history);
    bool quits = viewer->tuner.question == KN_ASK_TO_QUIT;
    kn_box line = kn_box_inset(box, kn_pt(drawing, PADDING));
    line.height = kn_pt(drawing, LINE);
    kn_draw_text(screen, line, KN_ALIGN_LEFT,
                 quits ? "Save your changes before quitting?"
                       : "Save your changes before reloading?",
                 KN_TEXT_COLOUR);
    line.y += line.height;
    kn_draw_text(screen, line, KN_ALIGN_LEFT,
                 quits ? kn_arena_printf(&screen->words, "You have tuned %zu animation%s.", count,
                                         kn_plural(count))
                       : "The file has changed, and they no longer fit it.",
                 KN_MUTED_COLOUR);
    kn_controls answers = kn_answers_of(viewer);
    draw_all(drawing, &answers);
}
