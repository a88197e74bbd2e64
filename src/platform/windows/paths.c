#include "platform/paths.h"

#include "platform/folder.h"
#include "platform/libc.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const bool kn_disks_ignore_case = true;
const bool kn_names_are_reserved = true;

/* A wildcard's search of one folder. */
typedef struct {
    char pattern[PATH_MAX];
    char **names;
    size_t count;
} matches;

size_t kn_root_length(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':' && path[2] == '/')
        return 3;
    if (path[0] != '/' || path[1] != '/')
        return path[0] == '/';
    size_t length = 2;
    for (int part = 0; part < 2; part++) {
        length += strcspn(path + length, "/");
        length += path[length] == '/';
    }
    return length;
}

void kn_accept_path(char *path)
{
    for (char *backslash = path; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    if (strncmp(path, "//?/UNC/", 8) == 0)
        memmove(path + 2, path + 8, strlen(path + 8) + 1);
    else if (strncmp(path, "//?/", 4) == 0)
        memmove(path, path + 4, strlen(path + 4) + 1);
}

/* As in a shell, a wildcard passes over hidden files. */
static void keep_match(void *context, const char *name, kn_file_kind kind)
{
    (void)kind;
    matches *found = context;
    char lower[PATH_MAX];
    snprintf(lower, sizeof lower, "%s", name);
    if ((*name == '.' && *found->pattern != '.') ||
        !kn_glob_matches(found->pattern, _strlwr(lower)))
        return;
    found->names = realloc((void *)found->names, (found->count + 1) * sizeof *found->names);
    if (!found->names || !(found->names[found->count++] = _strdup(name)))
        abort();
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The first `settled` bytes have been expanded already. Returns how many paths it has visited. */
static size_t expand(const char *word, size_t settled,
                     void (*visit)(void *context, const char *path), void *context)
{
    const char *wildcard = strpbrk(word + settled, "*?");
    if (!wildcard) {
        char *path = kn_file_status_of(word).kind != KN_NO_FILE ? _strdup(word) : NULL;
        if (path)
            visit(context, path);
        return path != NULL;
    }
    const char *start = wildcard;
    while (start > word && start[-1] != '/')
        start--;
    const char *rest = start + strcspn(start, "/");
    char path[PATH_MAX];
    matches found = {0};
    snprintf(path, sizeof path, "%.*s", (int)(start - word), word);
    snprintf(found.pattern, sizeof found.pattern, "%.*s", (int)(rest - start), start);
    _strlwr(found.pattern);
    kn_folder_visit(path, keep_match, &found);
    if (found.count)
        qsort((void *)found.names, found.count, sizeof *found.names, compare_names);

    size_t visited = 0;
    for (size_t i = 0; i < found.count; i++) {
        int length = snprintf(path, sizeof path, "%.*s%s%s", (int)(start - word), word,
                              found.names[i], rest);
        if (length < PATH_MAX)
            visited += expand(path, (size_t)length - strlen(rest), visit, context);
        free(found.names[i]);
    }
    free((void *)found.names);
    return visited;
}

void kn_expand_word(char *word, void (*visit)(void *context, const char *path), void *context)
{
    kn_accept_path(word);
    if (!strpbrk(word, "*?") || !expand(word, 0, visit, context))
        visit(context, word);
}
