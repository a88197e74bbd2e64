/* Commands, each with the tick on which it arrives. Playing a script does not change it, so any
 * number of directors may, and a seek can replay it. */
#ifndef KN_ROLES_SCRIPT_H
#define KN_ROLES_SCRIPT_H

#include "base/vector.h"
#include "roles/command.h"

typedef struct kn_cue {
    size_t tick;
    size_t order; /* among the cues of one tick */
    const kn_role_command *command;
} kn_cue;

typedef struct kn_cues {
    const kn_cue *items;
    size_t count;
} kn_cues;

void kn_cues_sort(kn_cue *cues, size_t count);

/* The sorted cues from that tick on. */
kn_cues kn_cues_from(kn_cues cues, size_t tick);

/* Zeroed, it is empty and ready. */
typedef struct kn_script {
    KN_VECTOR(kn_cue) cues;
    kn_arena arena;
    size_t added;
    bool unsorted;
} kn_script;

/* Copies the command. Those of one tick arrive in the order in which they were added. */
void kn_script_add(kn_script *script, size_t tick, const kn_role_command *command);

/* Call it between adding and playing. */
void kn_script_settle(kn_script *script);

/* Accepts NULL. */
kn_cues kn_script_from(const kn_script *script, size_t tick);

/* Takes the live commands out, from that tick on. */
void kn_script_take_back(kn_script *script, size_t tick);

/* Frees the commands before that tick. */
void kn_script_forget(kn_script *script, size_t tick);

size_t kn_script_bytes(const kn_script *script);

/* Leaves it empty and ready again. */
void kn_script_free(kn_script *script);

#endif
