#include "base/dynamic.h"

#include <dlfcn.h>
#include <string.h>

bool kn_dynamic_load(const char *const *files, const char *const *names, size_t count, void *table)
{
    void *library = NULL;
    for (; *files && !library; files++)
        library = dlopen(*files, RTLD_LAZY | RTLD_LOCAL);
    if (!library)
        return false;

    for (size_t i = 0; i < count; i++) {
        void *function = dlsym(library, names[i]);
        if (!function)
            return false;
        memcpy((char *)table + i * sizeof function, &function, sizeof function);
    }
    return true;
}
