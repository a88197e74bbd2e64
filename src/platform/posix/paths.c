#include "platform/paths.h"

#ifdef __APPLE__
const bool kn_disks_ignore_case = true;
#else
const bool kn_disks_ignore_case = false;
#endif

const bool kn_names_are_reserved = false;

size_t kn_root_length(const char *path)
{
    return *path == '/';
}

void kn_accept_path(char *path)
{
    (void)path;
}

void kn_expand_word(char *word, void (*visit)(void *context, const char *path), void *context)
{
    visit(context, word);
}
