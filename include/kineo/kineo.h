/* libkineo: loads sprite sheets, animations and scenes, plays them on fixed ticks as cocos2d-x
 * does, and draws them into RGBA pixels.
 *
 * It never prints and never exits. `create` and `load` pair with `destroy`, which accepts NULL; any
 * other pointer returned is borrowed. Strings are UTF-8. Wherever a kineo_diags is asked for, NULL
 * will do. Any other NULL argument gives KINEO_BAD_ARGUMENT, NULL or 0, and a result whose pointer
 * is NULL is left out. */
#ifndef KINEO_KINEO_H
#define KINEO_KINEO_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(KINEO_EXPORTS)
#define KINEO_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define KINEO_API __attribute__((visibility("default")))
#else
#define KINEO_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Later versions may add values: treat any but KINEO_OK as a failure. */
typedef enum kineo_status {
    KINEO_OK = 0,
    KINEO_BAD_INPUT = 1,    /* a file is missing or faulty, and the diagnostics say how */
    KINEO_BAD_ARGUMENT = 2, /* NULL, an unknown name, or a number out of range */
    KINEO_OUT_OF_MEMORY = 3,
    KINEO_ENDED = 4, /* the scene has ended its own run */
} kineo_status;

/* As in "0.2.0". */
KINEO_API const char *kineo_version(void);

/* Diagnostics. Use a list from one thread at a time. */

typedef struct kineo_diags kineo_diags;
typedef struct kineo_diag kineo_diag;

/* NULL if there is no memory. */
KINEO_API kineo_diags *kineo_diags_create(void);
KINEO_API void kineo_diags_destroy(kineo_diags *diags);

/* Each in turn, then NULL. Valid until the list grows. */
KINEO_API const kineo_diag *kineo_diags_get(const kineo_diags *diags, size_t index);

/* As `kineo check` names them: "unknown-frame"; "error", "warning" or "note". */
KINEO_API const char *kineo_diag_rule(const kineo_diag *diag);
KINEO_API const char *kineo_diag_severity(const kineo_diag *diag);

KINEO_API const char *kineo_diag_file(const kineo_diag *diag);

/* Both count from 1, and are 0 where there is no text to point at. */
KINEO_API unsigned kineo_diag_line(const kineo_diag *diag);
KINEO_API unsigned kineo_diag_column(const kineo_diag *diag);

/* It quotes the file as it is, so escape it before it reaches a terminal. */
KINEO_API const char *kineo_diag_message(const kineo_diag *diag);

/* Assets: one file with all that it refers to. They hold no pixels and never change, so any number
 * of threads and players may share them. Their frames and animations last as long as they do. */

typedef struct kineo_assets kineo_assets;
typedef struct kineo_frame kineo_frame;
typedef struct kineo_animation kineo_animation;

/* Loads a sheet, an animation file or a scene. It succeeds if no frame or picture is lost, though
 * there may be diagnostics. On failure *out is NULL. */
KINEO_API kineo_status kineo_assets_load(const char *path, kineo_diags *diags, kineo_assets **out);
KINEO_API void kineo_assets_destroy(kineo_assets *assets);

/* What the flags of the same names say. Zeroed, it is the default. */
typedef struct kineo_load_options {
    size_t size; /* sizeof (kineo_load_options), since later versions may add members */
    const char *const *search; /* folders to try after a file's own */
    size_t search_count;
    int grid_width, grid_height; /* the cells that a plain picture is cut into */
    int grid_margin, grid_spacing;
    const char *texture_key; /* 32 hexadecimal digits */
} kineo_load_options;

/* As kineo_assets_load. The options are copied, and may be NULL. */
KINEO_API kineo_status kineo_assets_load_with(const char *path, const kineo_load_options *options,
                                              kineo_diags *diags, kineo_assets **out);

/* Each in turn, then NULL. Where no file defines an animation, frame names make them. */
KINEO_API const kineo_frame *kineo_assets_frame(const kineo_assets *assets, size_t index);
KINEO_API const kineo_animation *kineo_assets_animation(const kineo_assets *assets, size_t index);

/* NULL if there is none. A frame's suffix may be left out where only one frame fits. */
KINEO_API const kineo_frame *kineo_assets_find_frame(const kineo_assets *assets, const char *name);
KINEO_API const kineo_animation *kineo_assets_find_animation(const kineo_assets *assets,
                                                             const char *name);

KINEO_API const char *kineo_frame_name(const kineo_frame *frame);

/* The untrimmed size in pixels. */
KINEO_API void kineo_frame_size(const kineo_frame *frame, int *width, int *height);

KINEO_API const char *kineo_animation_name(const kineo_animation *animation);

/* The steps of one pass. Past the last, and for a blank step, the frame is NULL. */
KINEO_API size_t kineo_animation_step_count(const kineo_animation *animation);
KINEO_API const kineo_frame *kineo_animation_step_frame(const kineo_animation *animation,
                                                        size_t index);
KINEO_API double kineo_animation_step_seconds(const kineo_animation *animation, size_t index);

/* The value at t of an easing curve such as "backOut", with its default parameter. */
KINEO_API kineo_status kineo_ease_evaluate(const char *name, double t, double *value);

/* Players. A player is one run of a scene or an animation; use it from one thread at a time. */

typedef struct kineo_player kineo_player;
typedef struct kineo_event kineo_event;

/* Plays the named animation for its loops at 60 fps or, with NULL, the scene that the assets were
 * loaded from. The assets must outlive the player. On failure *out is NULL. */
KINEO_API kineo_status kineo_player_create(const kineo_assets *assets, const char *animation,
                                           kineo_diags *diags, kineo_player **out);
KINEO_API void kineo_player_destroy(kineo_player *player);

KINEO_API double kineo_player_fps(const kineo_player *player);
KINEO_API void kineo_player_size(const kineo_player *player, int *width, int *height);

/* Runs one tick. The first is tick 0, on which no time has passed. After a failure other than
 * KINEO_ENDED, the player is good only for kineo_player_destroy. */
KINEO_API kineo_status kineo_player_tick(kineo_player *player, kineo_diags *diags);

/* 1 once no action is left to run and every role is at rest, else 0. */
KINEO_API int kineo_player_is_idle(const kineo_player *player);

/* Draws the last tick as RGBA bytes with straight alpha, from the top row down. `stride` is the
 * bytes from one row to the next, at least 4 x the width. */
KINEO_API kineo_status kineo_player_render(kineo_player *player, uint8_t *pixels, size_t stride,
                                           kineo_diags *diags);

/* The last tick's events in order, then NULL. Each is valid until the next tick. */
KINEO_API const kineo_event *kineo_player_event(const kineo_player *player, size_t index);

/* Its `type` in `kineo trace`, or "position" when a role has moved. Later versions may add types.
 */
KINEO_API const char *kineo_event_type(const kineo_event *event);
KINEO_API const char *kineo_event_node(const kineo_event *event);

/* A member by its key in `kineo trace`, or NULL: "event" of an emit; "frame" and "notification",
 * which is JSON, of a notification; "command" of a command's event; "from" and "to" of a state. */
KINEO_API const char *kineo_event_get(const kineo_event *event, const char *key);

/* Where the role has moved to. KINEO_BAD_ARGUMENT for any type but "position". */
KINEO_API kineo_status kineo_event_position(const kineo_event *event, double *x, double *y);

/* Roles: the characters of the scene on stage. Each is valid until the next tick. */

typedef struct kineo_role kineo_role;

/* Sends a line as for `kineo --commands`, such as {"role": "fox", "do": "attack", "queue": true}.
 * It arrives with the next tick, or at its `at`, and the events then tell what became of it. */
KINEO_API kineo_status kineo_player_command(kineo_player *player, const char *json,
                                            kineo_diags *diags);

/* Each in turn, then NULL. A removed role keeps its place. */
KINEO_API kineo_role *kineo_player_role(kineo_player *player, size_t index);

/* NULL if there is none, or it has been removed. */
KINEO_API kineo_role *kineo_player_find_role(kineo_player *player, const char *name);

KINEO_API const char *kineo_role_name(const kineo_role *role);
KINEO_API const char *kineo_role_direction(const kineo_role *role);
KINEO_API void kineo_role_position(const kineo_role *role, double *x, double *y);

/* By name. The last busy state is the last other than "none" and "idle"; "none" until then. */
KINEO_API const char *kineo_role_state(const kineo_role *role);
KINEO_API const char *kineo_role_last_state(const kineo_role *role);
KINEO_API const char *kineo_role_last_busy_state(const kineo_role *role);

/* 1 in "none" and "idle", else 0. */
KINEO_API int kineo_role_is_idle(const kineo_role *role);

/* Leads to "none" and returns 1 if the role is in that state; else does nothing and returns 0. */
KINEO_API int kineo_role_cancel_state(kineo_role *role, const char *state);

/* The `do` of the running command, or NULL. */
KINEO_API const char *kineo_role_command(const kineo_role *role);

/* How many commands with that `do` wait in the queue; with NULL, how many in all. */
KINEO_API size_t kineo_role_queued(const kineo_role *role, const char *kind);

#ifdef __cplusplus
}
#endif

#endif
