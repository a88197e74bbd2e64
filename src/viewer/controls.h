/* The window's buttons. Each presses a key, so the two can never differ. */
#ifndef KN_VIEWER_CONTROLS_H
#define KN_VIEWER_CONTROLS_H

#include "viewer/icons.h"
#include "viewer/viewer.h"

enum { KN_MOST_CONTROLS = 32 };

typedef enum kn_control_look {
    KN_FLAT, /* it shows its box only when it is on or pointed at */
    KN_RAISED,
    KN_PRIMARY,
    KN_UNSEEN, /* another part draws it */
} kn_control_look;

/* The members are in the order in which a table reads best, and there are few controls. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding) */
typedef struct kn_control {
    kn_box box;
    int key;
    const char *tip;  /* may be NULL */
    const char *keys; /* as the tip spells the key */
    kn_icon icon;
    const char *label; /* where it has no icon */
    kn_control_look look;
    bool on, disabled;
} kn_control;

typedef struct kn_controls {
    kn_control items[KN_MOST_CONTROLS];
    size_t count;
} kn_controls;

/* Those that are there now, apart from a question's. */
kn_controls kn_controls_of(const kn_viewer *viewer);

/* The box of a question, and its answers. */
kn_box kn_question_box(const kn_layout *layout);
kn_controls kn_answers_of(const kn_viewer *viewer);

/* Of those that can be used now, the one under the pointer. */
bool kn_pointed_control(const kn_viewer *viewer, kn_control *control);

/* The inspector has a row for each of these, with a value between two buttons, and then the curve.
 */
typedef enum kn_setting {
    KN_SET_FRAME,
    KN_SET_RATE,
    KN_SET_DIRECTION,
    KN_SET_LOOPS,
    KN_SET_EASE,
    KN_SETTINGS
} kn_setting;

kn_box kn_setting_label(const kn_layout *layout, kn_setting setting);
kn_box kn_setting_field(const kn_layout *layout, kn_setting setting);
kn_box kn_curve_box(const kn_layout *layout);

/* Where the header's title may go. */
kn_box kn_title_box(const kn_viewer *viewer);

#endif
