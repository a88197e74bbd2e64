/* Diagnostics: what is wrong, and where. The library collects them and never prints. */
#ifndef KN_BASE_DIAGS_H
#define KN_BASE_DIAGS_H

#include "base/rules.h"
#include "base/source.h"
#include "base/vector.h"

typedef struct kn_path_step {
    const char *key; /* NULL in a list */
    uint32_t index;
} kn_path_step;

/* Owns its text, so it outlives the file that it is about. */
typedef struct kineo_diag {
    kn_rule rule;
    kn_severity severity; /* for the engine: what `check` says */
    bool drops_data;      /* for kineo: something is left out, rather than worked round */
    const char *file;
    kn_position position;
    const kn_path_step *path;
    size_t path_length;
    const char *message; /* quotes the file as it is: escape it on the way out */
    const char *excerpt; /* may be NULL */
    size_t excerpt_offset;
} kn_diag;

/* Zeroed, it is empty and ready. Use it from one thread at a time. */
typedef struct kineo_diags {
    KN_VECTOR(kn_diag) list;
    kn_arena arena;
} kn_diags;

/* Adds a report with its rule's severity; an error `drops_data`. The caller may adjust both, until
 * the next report. */
KN_PRINTF(4, 5)
kn_diag *kn_diags_add(kn_diags *diags, kn_place place, kn_rule rule, const char *format, ...);
KN_PRINTF(4, 0)
kn_diag *kn_diags_vadd(kn_diags *diags, kn_place place, kn_rule rule, const char *format,
                       va_list arguments);

/* About a file as a whole, which need not be loaded or even exist. */
KN_PRINTF(4, 5)
kn_diag *kn_diags_add_for_file(kn_diags *diags, const char *path, kn_rule rule, const char *format,
                               ...);

/* For a fault of an error's rule that, in this case, neither stops the engine nor loses data. */
static inline void kn_make_warning(kn_diag *diag)
{
    diag->severity = KN_WARNING;
    diag->drops_data = false;
}

void kn_diags_append(kn_diags *diags, const kn_diags *more);
void kn_diags_add_copy(kn_diags *diags, const kn_diag *original);

/* Orders by file and place, and drops repeats. */
void kn_diags_sort(kn_diags *diags);

bool kn_diags_drop_data(const kn_diags *diags);
size_t kn_diags_count(const kn_diags *diags, kn_severity severity);

/* Leaves the list empty and ready again. */
void kn_diags_free(kn_diags *diags);

#endif
