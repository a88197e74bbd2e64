#include "base/rules.h"

static const struct {
    const char *name;
    kn_severity severity;
} rules[KN_RULE_COUNT] = {
    [KN_RULE_SYNTAX] = {"syntax", KN_ERROR},
    [KN_RULE_UNKNOWN_FORMAT] = {"unknown-format", KN_ERROR},
    [KN_RULE_WRONG_TYPE] = {"wrong-type", KN_ERROR},
    [KN_RULE_MISSING_KEY] = {"missing-key", KN_ERROR},
    [KN_RULE_DUPLICATE_KEY] = {"duplicate-key", KN_ERROR},
    [KN_RULE_BAD_NUMBER] = {"bad-number", KN_ERROR},
    [KN_RULE_MISSPELT_KEY] = {"misspelt-key", KN_WARNING},
    [KN_RULE_FILE_MISSING] = {"file-missing", KN_ERROR},
    [KN_RULE_UNPORTABLE_PATH] = {"unportable-path", KN_WARNING},
    [KN_RULE_TEXTURE_CASE] = {"texture-case", KN_ERROR},
    [KN_RULE_TEXTURE_RENAMED] = {"texture-renamed", KN_WARNING},
    [KN_RULE_TEXTURE_MISSING] = {"texture-missing", KN_ERROR},
    [KN_RULE_TEXTURE_CORRUPT] = {"texture-corrupt", KN_ERROR},
    [KN_RULE_TEXTURE_UNREADABLE] = {"texture-unreadable", KN_NOTE},
    [KN_RULE_TEXTURE_SIZE_MISMATCH] = {"texture-size-mismatch", KN_ERROR},
    [KN_RULE_ALPHA_MISMATCH] = {"alpha-mismatch", KN_WARNING},
    [KN_RULE_FRAME_OUT_OF_BOUNDS] = {"frame-out-of-bounds", KN_ERROR},
    [KN_RULE_FRAME_OVERLAP] = {"frame-overlap", KN_WARNING},
    [KN_RULE_TRIM_MISMATCH] = {"trim-mismatch", KN_WARNING},
    [KN_RULE_BAD_POLYGON] = {"bad-polygon", KN_ERROR},
    [KN_RULE_FRAME_NAME_COLLISION] = {"frame-name-collision", KN_ERROR},
    [KN_RULE_VARIANT_MISMATCH] = {"variant-mismatch", KN_WARNING},
    [KN_RULE_SEQUENCE_GAP] = {"sequence-gap", KN_WARNING},
    [KN_RULE_UNKNOWN_FRAME] = {"unknown-frame", KN_ERROR},
    [KN_RULE_SHEET_NOT_LOADED] = {"sheet-not-loaded", KN_WARNING},
    [KN_RULE_UNKNOWN_ANIMATION] = {"unknown-animation", KN_ERROR},
    [KN_RULE_DUPLICATE_ANIMATION] = {"duplicate-animation", KN_WARNING},
    [KN_RULE_EMPTY_ANIMATION] = {"empty-animation", KN_ERROR},
    [KN_RULE_BAD_DELAY] = {"bad-delay", KN_ERROR},
    [KN_RULE_BAD_LOOPS] = {"bad-loops", KN_WARNING},
    [KN_RULE_FRAME_ORDER] = {"frame-order", KN_WARNING},
    [KN_RULE_TAG_OUT_OF_RANGE] = {"tag-out-of-range", KN_ERROR},
    [KN_RULE_UNKNOWN_NAME] = {"unknown-name", KN_ERROR},
    [KN_RULE_BAD_NESTING] = {"bad-nesting", KN_ERROR},
    [KN_RULE_OVER_LIMIT] = {"over-limit", KN_ERROR},
    [KN_RULE_EASE_ON_SEQUENCE] = {"ease-on-sequence", KN_WARNING},
    [KN_RULE_ENDLESS_IN_SEQUENCE] = {"endless-in-sequence", KN_ERROR},
    [KN_RULE_NOT_REVERSIBLE] = {"not-reversible", KN_ERROR},
    [KN_RULE_SIZE_JITTER] = {"size-jitter", KN_NOTE},
    [KN_RULE_EDGE_BLEED] = {"edge-bleed", KN_NOTE},
    [KN_RULE_DARK_FRINGE] = {"dark-fringe", KN_NOTE},
    [KN_RULE_TEXTURE_TOO_LARGE] = {"texture-too-large", KN_NOTE},
    [KN_RULE_UNPORTABLE_PLIST] = {"unportable-plist", KN_NOTE},
    [KN_RULE_STALE_PATH] = {"stale-path", KN_WARNING},
    [KN_RULE_DEAD_TRACK] = {"dead-track", KN_WARNING},
    [KN_RULE_UNEVEN_GRID] = {"uneven-grid", KN_WARNING},
    [KN_RULE_KEY_PAST_END] = {"key-past-end", KN_NOTE},
    [KN_RULE_GODOT_UNREAD] = {"godot-unread", KN_NOTE},
    [KN_RULE_UNPORTABLE_KEY] = {"unportable-key", KN_WARNING},
    [KN_RULE_UNPORTABLE_TEXTURE] = {"unportable-texture", KN_WARNING},
    [KN_RULE_FOUND_ELSEWHERE] = {"found-elsewhere", KN_NOTE},
    [KN_RULE_UNKNOWN_ENCODING] = {"unknown-encoding", KN_WARNING},
    [KN_RULE_VARIANT_SCALE] = {"variant-scale", KN_WARNING},
    [KN_RULE_UNKNOWN_FRAME_IN_CODE] = {"unknown-frame-in-code", KN_WARNING},
    [KN_RULE_UNUSED_FRAME] = {"unused-frame", KN_NOTE},
    [KN_RULE_GRID_MISMATCH] = {"grid-mismatch", KN_WARNING},
    [KN_RULE_OUTPUT_RENAMED] = {"output-renamed", KN_WARNING},
    [KN_RULE_FILE_CHANGED] = {"file-changed", KN_ERROR},
    [KN_RULE_FLAG_IGNORED] = {"flag-ignored", KN_WARNING},
    [KN_RULE_GRID_CHOSEN] = {"grid-chosen", KN_NOTE},
    [KN_RULE_PLAIN_PICTURE] = {"plain-picture", KN_NOTE},
};

const char *kn_rule_name(kn_rule rule)
{
    return rules[rule].name;
}

kn_severity kn_rule_severity(kn_rule rule)
{
    return rules[rule].severity;
}

const char *kn_severity_name(kn_severity severity)
{
    static const char *const names[] = {"note", "warning", "error"};
    return names[severity];
}
