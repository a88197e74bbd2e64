/* The list that `?` shows. */
#include "viewer/keys.h"

#include "viewer/role_control.h"

enum {
    WINDOW = 1 << 0,
    SINGLE = 1 << 1,
    GRID = 1 << 2,
    NOT_GRID = 1 << 3,
    ANIMATION = 1 << 4,
    SCENE = 1 << 5,
    ROLES = 1 << 6,
    CLIPS = 1 << 7,
    FILES = 1 << 8,
    PAGES = 1 << 9,
    STILLS = 1 << 10,
    REPORTS = 1 << 11,
    TUNED = 1 << 12,
};

static const kn_key_help all_keys[] = {
    {NULL, "Play", 0},
    {"Space", "pause", 0},
    {"← →", "step a frame", NOT_GRID | ANIMATION},
    {"← →", "step a tick", NOT_GRID | SCENE},
    {"Home End", "restart, last frame", NOT_GRID},
    {"[ ]", "slower, faster", 0},
    {"Backspace", "normal speed", 0},
    {NULL, "Find", 0},
    {"/", "search", 0},
    {"↑ ↓", "animation", NOT_GRID | CLIPS},
    {"↑ ↓", "texture", PAGES},
    {"← → ↑ ↓", "animation", GRID},
    {"Home End", "first, last", GRID},
    {"PgUp PgDn", "file", FILES},
    {"p", "list of files", WINDOW},
    {"i", "stills", STILLS},
    {"!", "what check says", WINDOW | REPORTS},
    {NULL, "Program", 0},
    {"s", "save a PNG", 0},
    {"r", "reload now", 0},
    {"f", "full screen", WINDOW},
    {"q Esc", "quit", 0},
    {NULL, "Look", 0},
    {"g a Tab", "grid, atlas, next view", WINDOW},
    {"+ - 0", "zoom in, out, fit", 0},
    {"b", "background", 0},
    {"u t", "untrimmed, trimmed box", WINDOW | SINGLE},
    {"x m", "anchor, polygon mesh", WINDOW | SINGLE},
    {"o", "onion skin", WINDOW | SINGLE | ANIMATION},
    {NULL, "Tune", WINDOW | ANIMATION},
    {"e", "the timing and its curve", WINDOW | ANIMATION},
    {"< >", "shorter, longer frame", WINDOW | ANIMATION},
    {"{ }", "lower, higher rate", WINDOW | ANIMATION},
    {"( )", "fewer, more loops", WINDOW | ANIMATION},
    {"d", "direction", WINDOW | ANIMATION},
    {"j k", "next, previous ease", WINDOW | ANIMATION},
    {"Ctrl-Z Ctrl-Y", "undo, redo", WINDOW | TUNED},
    {"Ctrl-S", "write an animation file", WINDOW | TUNED},
    {NULL, "Roles", ROLES},
    {"Click", "move there, attack a role", WINDOW | SINGLE | ROLES},
    {"1 … 9", "play that state", ROLES},
    {"Shift", "queue either", WINDOW | ROLES},
    {"n", "command the next role", ROLES},
    {"c z", "stop, reset", ROLES},
};

static unsigned what_there_is(const kn_viewer *viewer, kn_front front)
{
    const kn_browser *browser = &viewer->browser;
    bool turns_pages = viewer->view == KN_VIEW_ATLAS && viewer->loaded->assets->textures.count > 1;
    bool has_clips = viewer->loaded->clips.count > 1 ||
                     (viewer->layout.panel.width && browser->matches.list.count > 1);
    return (front == KN_WINDOW ? WINDOW : 0) | (viewer->view == KN_VIEW_SINGLE ? SINGLE : 0) |
           (viewer->view == KN_VIEW_GRID ? GRID : NOT_GRID) |
           (kn_viewer_clip(viewer)->animation ? ANIMATION : SCENE) |
           (kn_commanded_role(viewer) ? ROLES : 0) | (turns_pages ? PAGES : 0) |
           (has_clips && !turns_pages ? CLIPS : 0) | (viewer->files.count > 1 ? FILES : 0) |
           (browser->matches.stills ? STILLS : 0) |
           (browser->current->reports.list.count ? REPORTS : 0) |
           (viewer->tuner.history.tunings.count ? TUNED : 0);
}

int kn_keys_that_apply(const kn_viewer *viewer, kn_front front,
                       kn_key_help lines[KN_MOST_KEY_LINES])
{
    unsigned present = what_there_is(viewer, front);
    int count = 0;
    for (size_t i = 0; i < KN_COUNT(all_keys); i++) {
        if (!(all_keys[i].needs & ~present))
            lines[count++] = all_keys[i];
    }
    return count;
}
