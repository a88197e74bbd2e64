/* What the clips of all versions of Cocos Creator share. A key names its frame by a uuid, which the
 * .meta file beside some sheet or picture of the project explains. */
#ifndef KN_FORMATS_CREATOR_PROJECT_H
#define KN_FORMATS_CREATOR_PROJECT_H

#include "reader/animation_reader.h"

typedef struct kn_creator_clip {
    kn_reader *reader;
    double speed, duration;
    int wrap;
    const char *up_to_assets; /* from the clip's folder */
    const kn_map *addresses;  /* by uuid */
    kn_map references;        /* by file */
    kn_map reported;          /* uuids */
} kn_creator_clip;

/* `settings` is the cc.AnimationClip. False, with a report, outside a project. */
bool kn_creator_open(kn_creator_clip *clip, kn_reader *reader, const kn_value *settings);
void kn_creator_close(kn_creator_clip *clip);

/* `value` holds the uuid, or else the step is blank and is reported at `key`. */
void kn_creator_add_step(kn_creator_clip *clip, const kn_value *value, const kn_value *key,
                         double seconds);

/* Makes an animation of the steps so far, in the clip's direction. */
void kn_creator_end_track(kn_creator_clip *clip, const char *name, const kn_value *keys);

#endif
