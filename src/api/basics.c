/* The version and the easing curves, which need no assets. */
#include "api/api.h"

#include <math.h>

const char *kineo_version(void)
{
    return KN_VERSION;
}

kineo_status kineo_ease_evaluate(const char *name, double t, double *value)
{
    kn_ease ease;
    if (!name || !value || !isfinite(t) || !kn_ease_find(name, &ease))
        return KINEO_BAD_ARGUMENT;
    *value = kn_ease_at(&ease, t);
    return KINEO_OK;
}
