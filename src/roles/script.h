/* Commands, each with the tick on which it arrives. Playing a script does not change it, so any
 * number of directors may, and a seek can replay it. */
#ifndef KN_ROLES_SCRIPT_H
#define KN_ROLES_SCRIPT_H

#include "roles/command.h"

/* Commands that follow each other in the script's bytes and arrive on one tick. */
typedef struct kn_batch {
    size_t tick;
    size_t offset;
    uint32_t size;
    bool live;
} kn_batch;

/* Zeroed, it is empty and ready. */
typedef struct kn_script {
    KN_VECTOR(kn_batch) batches;
    KN_VECTOR(char) bytes; /* each command, followed by its lists */
    bool unsorted;
} kn_script;

/* Copies the command. Those of one tick arrive in the order in which they were added. */
void kn_script_add(kn_script *script, size_t tick, const kn_role_command *command);

/* Call it between adding and any of the calls below. */
void kn_script_settle(kn_script *script);

/* The command is lent for the call. */
typedef void kn_script_visitor(const kn_role_command *command, size_t tick, void *context);

/* Visits, in order, the commands from one tick up to, but not including, another. */
void kn_script_visit(const kn_script *script, size_t from, size_t until, kn_script_visitor *visit,
                     void *context);

/* The tick of its last command, or 0. */
size_t kn_script_last_tick(const kn_script *script);

/* Takes the live commands out, from that tick on. */
void kn_script_take_back(kn_script *script, size_t tick);

/* Frees the commands before that tick. False if there were none. */
bool kn_script_forget(kn_script *script, size_t tick);

/* The memory that it needs. */
size_t kn_script_bytes(const kn_script *script);

/* The part of that which the commands from that tick on take up. */
size_t kn_script_bytes_from(const kn_script *script, size_t tick);

/* Leaves it empty and ready again. */
void kn_script_free(kn_script *script);

#endif
