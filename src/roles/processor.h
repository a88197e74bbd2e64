/* Which command a role runs: what starts, waits, is rejected, and what follows an end. */
#ifndef KN_ROLES_PROCESSOR_H
#define KN_ROLES_PROCESSOR_H

#include "roles/role.h"

/* A command arrives. The role copies what it keeps. */
void kn_role_receive(kn_role *role, const kn_role_command *command);

/* The role's turn in a tick. */
void kn_role_step(kn_role *role, double seconds);

#endif
