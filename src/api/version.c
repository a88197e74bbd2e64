#include "kineo/kineo.h"

const char *kineo_version(void)
{
    return KN_VERSION;
}
