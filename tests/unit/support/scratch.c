#include "support/scratch.h"

#include "base/path.h"
#include "platform/file.h"
#include "platform/file_writer.h"

#include <check.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static kn_arena paths;
static char *folder;

const char *scratch_path(const char *name)
{
    if (!folder) {
        const char *temporary = getenv("TMPDIR");
        folder = kn_path_join(&paths, temporary ? temporary : "/tmp", "kineo-test-XXXXXX");
        ck_assert_ptr_nonnull(mkdtemp(folder));
    }
    return kn_path_join(&paths, folder, name);
}

const char *scratch_write_bytes(const char *name, const void *bytes, size_t size)
{
    const char *path = scratch_path(name);
    ck_assert_int_eq(kn_file_write(path, bytes, size), 0);
    return path;
}

const char *scratch_write(const char *name, const char *text)
{
    return scratch_write_bytes(name, text, strlen(text));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void scratch_remove(void)
{
    if (folder)
        nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    folder = NULL;
    kn_arena_free(&paths);
}
