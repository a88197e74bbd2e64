#include "kineo/kineo.h"

#include "timeline/ease.h"

#include <math.h>

kineo_status kineo_ease_evaluate(const char *name, double t, double *value)
{
    kn_ease ease;
    if (!name || !isfinite(t) || !kn_ease_find(name, &ease))
        return KINEO_BAD_ARGUMENT;
    *value = kn_ease_at(&ease, t);
    return KINEO_OK;
}
