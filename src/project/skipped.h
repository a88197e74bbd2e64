/* What a walk recognised and could not use, so that no run passes in silence for want of input. */
#ifndef KN_PROJECT_SKIPPED_H
#define KN_PROJECT_SKIPPED_H

#include "base/text.h"

typedef struct kn_skipped_kind {
    const char *kind; /* static, as in "particle system" */
    size_t count;
} kn_skipped_kind;

/* The most frequent come first. Zeroed, it is empty and ready. */
typedef KN_VECTOR(kn_skipped_kind) kn_skipped;

void kn_skipped_add(kn_skipped *skipped, const char *kind);

/* Appends "skipped 31 DragonBones skeletons, 1 particle system", or nothing. */
void kn_describe_skipped(const kn_skipped *skipped, kn_text *out);

#endif
