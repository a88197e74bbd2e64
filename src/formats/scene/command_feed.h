/* Commands that come from outside a scene's file: lines of JSON, the viewer, a program.
 *
 * A feed stamps each with a tick and keeps it. Every director that plays kn_feed_scene gets them on
 * those ticks, so a new director replays what an old one was sent. Add between ticks only. */
#ifndef KN_FORMATS_SCENE_COMMAND_FEED_H
#define KN_FORMATS_SCENE_COMMAND_FEED_H

#include "reader/assets.h"
#include "roles/role_system.h"

#include "platform/file_writer.h"
#include "platform/stream.h"

typedef struct kn_feed kn_feed;

/* `scene` is that of the assets, or a copy with another stage. `name` stands in reports. */
kn_feed *kn_feed_create(const kn_assets *assets, const kn_scene *scene, const char *name);

/* Accepts NULL. Its directors go first. */
void kn_feed_destroy(kn_feed *feed);

/* The scene to play. The pointer never changes. */
const kn_scene *kn_feed_scene(const kn_feed *feed);

/* Carries the commands over to a scene that was loaded again, while the old assets still live.
 * Those that no longer fit are reported and left out. The feed's directors go first. */
void kn_feed_reload(kn_feed *feed, const kn_assets *assets, const kn_scene *scene, kn_diags *diags);

/* Wherever `now` is asked for, it is the tick that a live command arrives on:
 * kn_director_next_tick. */

/* A live command. Its names must be those of the scene's role definitions. */
void kn_feed_send(kn_feed *feed, const kn_role_command *command, size_t now);

/* One line of JSON. False, with a report, if it is bad. */
bool kn_feed_send_line(kn_feed *feed, const char *line, size_t now, kn_diags *diags);

/* Each reads a part of a file or pipe, and reports and skips its bad lines. False at its end.
 * The first waits for it, and its lines without `at` arrive on tick 0. The second never waits, and
 * keeps its memory bounded: it forgets the oldest commands that are past, and reads nothing while
 * too many are to come. */
bool kn_feed_read(kn_feed *feed, const kn_stream *source, kn_diags *diags);
bool kn_feed_poll(kn_feed *feed, const kn_stream *source, size_t now, kn_diags *diags);

/* Takes back the live commands from that tick on, after a rewind. */
void kn_feed_take_back(kn_feed *feed, size_t tick);

/* Frees the commands before that tick, which a new director then misses. */
void kn_feed_forget(kn_feed *feed, size_t tick);

/* True if a replay is no longer exact for that reason. */
bool kn_feed_has_forgotten(const kn_feed *feed);

/* From now on, each command that it forgets is written there first, as a line with `at`. So forget
 * them all (SIZE_MAX) at the end. */
void kn_feed_record(kn_feed *feed, kn_file_writer *writer);

#endif
