#include "platform/system.h"

#include <string.h>

bool kn_dynamic_load(kn_library library, const char *const *names, size_t count, void *table)
{
    void *handle = kn_open_library(library);
    for (size_t i = 0; handle && i < count; i++) {
        void *function = kn_find_function(handle, names[i]);
        if (!function)
            return false;
        memcpy((char *)table + i * sizeof function, &function, sizeof function);
    }
    return handle != NULL;
}
