/* The keys, strings and numbers of an XML plist, as libplist reads them. */
#ifndef KN_DOCUMENT_PLIST_TEXTS_H
#define KN_DOCUMENT_PLIST_TEXTS_H

#include "base/text.h"
#include "document/builder.h"

/* Where a text goes: to a value, or to its key. */
typedef struct kn_text_use {
    kn_value *value;
    uint32_t index;
    bool is_key;
} kn_text_use;

typedef struct kn_plist_texts {
    kn_text plist; /* one array of strings */
    uint32_t count;
    KN_VECTOR(kn_text_use) uses;
} kn_plist_texts;

/* Has libplist parse them, and hands each to its values. False if it refuses, or finds fewer. */
bool kn_fill_from_libplist(kn_arena *arena, kn_plist_texts *texts);

#endif
