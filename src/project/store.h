/* The files of one run. Each is read once and lent to any number of jobs. Those that nobody has
 * borrowed stay within a budget of bytes, and past it are read again when asked for. Safe on any
 * thread; reading is done outside the lock. */
#ifndef KN_PROJECT_STORE_H
#define KN_PROJECT_STORE_H

#include "project/settings.h"
#include "reader/file.h"

enum { KN_STORE_BUDGET = 64 << 20 };

/* What the store remembers of a file for as long as it lasts itself. */
typedef struct kn_file_record {
    const char *key; /* a plain picture has a record for each name that its frame is given */
    const char *path;
    kn_file_status status;
    const kn_file_version *pictures; /* and consulted files, once it has been prepared */
    size_t picture_count;
} kn_file_record;

typedef struct kn_store kn_store;
struct kn_project;

/* Borrows the settings and the folders. With `single_pass`, no job is linked twice, so a file that
 * has served its one job is let go early. */
kn_store *kn_store_create(kn_settings *settings, kn_folder_index *folders, size_t budget,
                          bool single_pass);

/* Accepts NULL. It frees the files that are still borrowed too. */
void kn_store_destroy(kn_store *store);

/* NULL if a walk found the file and would skip it. Until it has been prepared, another thread may
 * be binding its textures, so look only at its names, drafts and references. */
const kn_file *kn_store_borrow(kn_store *store, kn_file_request request);
void kn_store_return(kn_store *store, const kn_file *file);

/* What kind of foreign file a walk has skipped at that path, or NULL. */
const char *kn_store_foreign_kind(kn_store *store, const char *path);

/* Readies a borrowed file for a job, whose own file it is or not. With `verifies`, its textures are
 * read to their end. Without a `project`, they are sought only at their written paths. */
void kn_store_prepare(kn_store *store, struct kn_project *project, const kn_file *file, bool is_own,
                      bool verifies);

/* For the store alone. It finds each texture, measures it, and marks the frames that do not lie in
 * it. It reports to the file's own diagnostics. */
void kn_bind_textures(kn_file *file, const kn_load_options *options, kn_folder_index *folders,
                      struct kn_project *project, bool verifies);

#endif
