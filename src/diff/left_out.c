#include "diff/left_out.h"

#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "formats/art/art.h"

#include <string.h>

static bool have_same_bytes(const char *first, const char *second)
{
    kn_bytes a = {0};
    kn_bytes b = {0};
    bool same = !kn_file_read(first, KN_MAX_TEXTURE_FILE_BYTES, &a) &&
                !kn_file_read(second, KN_MAX_TEXTURE_FILE_BYTES, &b) && a.size == b.size &&
                memcmp(a.data, b.data, a.size) == 0;
    free(a.data);
    free(b.data);
    return same;
}

/* A picture that both versions have is judged with the new one. */
static bool is_left_out(kn_diff *diff, const kn_version *version, const char *path)
{
    if (!kn_starts_with(path, version->root) || kn_job_plan_reads(&version->plan, path))
        return false;
    const kn_version *other = version == &diff->new ? &diff->old : &diff->new;
    const char *counterpart = kn_path_join(&diff->arena, other->root, path + strlen(version->root));
    return !kn_is_file(counterpart) ||
           (version == &diff->new && !have_same_bytes(path, counterpart));
}

static size_t count_in(kn_diff *diff, const kn_version *version, const char **example)
{
    size_t count = 0;
    const kn_strings *folders = &version->plan.inputs.folders;
    for (size_t i = 0; i < folders->count; i++) {
        const kn_folder *listing =
            kn_folder_list(version->plan.project->folders, folders->items[i]);
        for (size_t j = 0; j < listing->count; j++) {
            if (!kn_is_loose_picture(&listing->entries[j]))
                continue;
            const char *path =
                kn_path_join(&diff->arena, folders->items[i], listing->entries[j].name);
            if (is_left_out(diff, version, path) && !count++)
                *example = path + strlen(version->root);
        }
    }
    return count;
}

size_t kn_count_left_out(kn_diff *diff, const char **example)
{
    if (!diff->old.plan.inputs.folders.count || !diff->new.plan.inputs.folders.count)
        return 0;
    size_t removed = count_in(diff, &diff->old, example);
    return removed + count_in(diff, &diff->new, example);
}
