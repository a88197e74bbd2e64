#include "check/code/calls.h"

#include "base/names.h"
#include "base/number.h"
#include "base/path.h"

#include <string.h>

enum { LONGEST_STATEMENT = 240, LONGEST_SUFFIX = 15 };

static const char *const lookups[] = {
    "createWithSpriteFrameName", "initWithSpriteFrameName", "spriteWithSpriteFrameName",
    "getSpriteFrameByName",      "spriteFrameByName",       "getSpriteFrame",
};

/* These take a file's name, or a frame's after a `#`. */
static const char *const sprite_makers[] = {"Sprite", "Sprite.create", "newSprite"};

static bool is_word_character(char character)
{
    return kn_is_digit(character) || character == '_' ||
           ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
}

static const char *before_blanks(const char *source, const char *end)
{
    while (end > source && kn_is_blank(end[-1]))
        end--;
    return end;
}

static bool follows_any(const char *source, const char *end, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(words[i]);
        if ((size_t)(end - source) >= length && memcmp(end - length, words[i], length) == 0 &&
            (end - length == source || !is_word_character(*(end - length - 1))))
            return true;
    }
    return false;
}

static bool names_a_picture(kn_literal literal)
{
    char tail[LONGEST_SUFFIX + 1] = "";
    size_t length = KN_MIN(literal.length, (size_t)LONGEST_SUFFIX);
    memcpy(tail, literal.text + literal.length - length, length);
    return kn_picture_suffix_length(tail);
}

static const char *find_adding_call(const char *text, const char *end)
{
    static const char call[] = "addSpriteFrame";
    for (; (text = memmem(text, (size_t)(end - text), call, strlen(call))); text++) {
        if (!is_word_character(text[strlen(call)]))
            return text;
    }
    return NULL;
}

static bool is_in_adding_call(const char *source, const char *at)
{
    const char *start = at - KN_MIN(at - source, LONGEST_STATEMENT);
    const char *call = find_adding_call(start, at);
    for (const char *later; call && (later = find_adding_call(call + 1, at));)
        call = later;
    return call && !memchr(call, ';', (size_t)(at - call));
}

kn_literal_use kn_use_of_literal(const char *source, kn_language language, kn_literal literal)
{
    const char *open = literal.text - 1;
    open = before_blanks(source, open - (open > source && open[-1] == '@'));
    char after = *kn_skip_blanks(literal.text + literal.length + 1);
    if (open == source || !after || !strchr("(:,", open[-1]) || !strchr(")],", after))
        return KN_OTHER_USE;
    if (open[-1] == ':' && language != KN_LIKE_C)
        return KN_OTHER_USE;

    const char *callee = before_blanks(source, open - 1);
    if (open[-1] != ',' && follows_any(source, callee, lookups, KN_COUNT(lookups)))
        return KN_LOOKS_UP_FRAME;
    /* Colours and CSS selectors start with a `#` too. */
    if (*literal.text == '#' && (language == KN_JAVASCRIPT || language == KN_LUA) && after != ']' &&
        (names_a_picture(literal) ||
         (open[-1] == '(' && follows_any(source, callee, sprite_makers, KN_COUNT(sprite_makers)))))
        return KN_LOOKS_UP_FRAME;
    return open[-1] != '(' && after != ',' && is_in_adding_call(source, open) ? KN_ADDS_FRAME
                                                                              : KN_OTHER_USE;
}

bool kn_may_use_frames(const char *source, kn_language language)
{
    return strstr(source, "priteFrame") ||
           ((language == KN_JAVASCRIPT || language == KN_LUA) && strchr(source, '#'));
}

bool kn_adds_frames(const char *source)
{
    return strstr(source, "addSpriteFrame(") || strstr(source, "addSpriteFrame:");
}
