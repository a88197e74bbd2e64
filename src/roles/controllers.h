/* What a role does in a state: it plays the animation, and moves or strikes. */
#ifndef KN_ROLES_CONTROLLERS_H
#define KN_ROLES_CONTROLLERS_H

#include "roles/role.h"

/* Each deactivates the current controller. The first activates that of the running command. The
 * second activates that of the role's state, without a command: for an idle one, the default. */
void kn_controller_start(kn_role *role);
void kn_controller_rest(kn_role *role);

/* Plays the role's share of a tick. True if the controller has come to its end. */
bool kn_controller_advance(kn_role *role, double seconds);

/* True once if the running command is an attack whose moment has come. */
bool kn_controller_strikes(kn_role *role, bool at_end);

void kn_controller_end_with_pass(kn_role *role);

#endif
