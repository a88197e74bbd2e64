/* Commanding a scene's roles. Whatever is sent goes into a feed with its tick, so seeking,
 * reloading and the recording all replay it. */
#ifndef KN_VIEWER_ROLE_CONTROL_H
#define KN_VIEWER_ROLE_CONTROL_H

#include "viewer/viewer.h"

/* The role that takes the user's commands. NULL if none is on stage. */
const kn_role *kn_commanded_role(const kn_viewer *viewer);

/* The frontmost role under a spot of the screen, other than `except`; or NULL. */
const kn_role *kn_role_at(const kn_viewer *viewer, kn_spot spot, const kn_role *except);

/* From the stage's units to the screen. */
kn_spot kn_stage_to_screen(const kn_viewer *viewer, kn_point point);

/* Each does nothing without a role. Unless it is queued, a command first stops a move or a looping
 * state, which would otherwise leave the role deaf. A click attacks the role there, or else moves.
 */
void kn_command_by_click(kn_viewer *viewer, kn_spot spot, bool queued);
void kn_command_state(kn_viewer *viewer, size_t state, bool queued);
void kn_command_verb(kn_viewer *viewer, int verb);

/* Accepts NULL. */
void kn_command_role(kn_viewer *viewer, const kn_role *role);
void kn_command_next_role(kn_viewer *viewer, int places);

/* Takes lines from a pipe from now on, without ever waiting for them. */
void kn_viewer_listen(kn_viewer *viewer, const kn_stream *pipe);

/* Takes what has come down the pipe, and tells of a command that was rejected. */
void kn_role_control_update(kn_viewer *viewer);

/* Makes the job's scene, if it has one, play the feed. Call it while the viewer still has the job
 * before, and no playhead. */
void kn_role_control_adopt(kn_viewer *viewer, kn_loaded_job *loaded);

/* Completes the recording, and leaves the control zeroed. */
void kn_role_control_end(kn_role_control *control);

#endif
