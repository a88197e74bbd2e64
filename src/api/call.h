/* The border between a caller and the library: running out of memory stops here. */
#ifndef KN_API_CALL_H
#define KN_API_CALL_H

#include "kineo/kineo.h"

#include "base/diags.h"

/* `diags` starts empty and is never NULL. */
typedef kineo_status kn_api_work(void *context, kn_diags *diags);

/* Runs `work`, and adds its reports in order to the caller's list, if there is one. */
kineo_status kn_api_call(kn_api_work *work, void *context, kineo_diags *callers);

#endif
