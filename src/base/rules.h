/* The kinds of fault. Their names are a contract: scripts match on them. */
#ifndef KN_BASE_RULES_H
#define KN_BASE_RULES_H

typedef enum kn_severity { KN_NOTE, KN_WARNING, KN_ERROR } kn_severity;

typedef enum kn_rule {
    KN_RULE_SYNTAX,
    KN_RULE_UNKNOWN_FORMAT,
    KN_RULE_WRONG_TYPE,
    KN_RULE_MISSING_KEY,
    KN_RULE_DUPLICATE_KEY,
    KN_RULE_BAD_NUMBER,
    KN_RULE_MISSPELT_KEY,
    KN_RULE_FILE_MISSING,
    KN_RULE_UNPORTABLE_PATH,
    KN_RULE_TEXTURE_CASE,
    KN_RULE_TEXTURE_RENAMED,
    KN_RULE_TEXTURE_MISSING,
    KN_RULE_TEXTURE_CORRUPT,
    KN_RULE_TEXTURE_UNREADABLE,
    KN_RULE_TEXTURE_SIZE_MISMATCH,
    KN_RULE_FRAME_OUT_OF_BOUNDS,
    KN_RULE_BAD_POLYGON,
    KN_RULE_FRAME_NAME_COLLISION,
    KN_RULE_UNKNOWN_FRAME,
    KN_RULE_SHEET_NOT_LOADED,
    KN_RULE_UNKNOWN_ANIMATION,
    KN_RULE_DUPLICATE_ANIMATION,
    KN_RULE_EMPTY_ANIMATION,
    KN_RULE_BAD_DELAY,
    KN_RULE_BAD_LOOPS,
    KN_RULE_TAG_OUT_OF_RANGE,
    KN_RULE_UNKNOWN_NAME,
    KN_RULE_BAD_NESTING,
    KN_RULE_OVER_LIMIT,
    KN_RULE_EASE_ON_SEQUENCE,
    KN_RULE_ENDLESS_IN_SEQUENCE,
    KN_RULE_NOT_REVERSIBLE,
    KN_RULE_OUTPUT_RENAMED, /* only from commands that write pictures */
    KN_RULE_COUNT
} kn_rule;

const char *kn_rule_name(kn_rule rule);
kn_severity kn_rule_severity(kn_rule rule);
const char *kn_severity_name(kn_severity severity);

#endif
