#include "document/xml_text.h"

#include "base/names.h"
#include "base/number.h"

#include <string.h>

enum { LONGEST_REFERENCE = 10, REFERENCES_IN_A_PART = 64 };

static const char *past(const char *at, const char *end_mark)
{
    const char *end = strstr(at, end_mark);
    return end ? end + strlen(end_mark) : NULL;
}

static const char *past_doctype(const char *at)
{
    at += strcspn(at, "[>");
    if (*at == '[')
        at = strchr(at, ']');
    return at ? past(at, ">") : NULL;
}

const char *kn_skip_xml_trivia(const char *at)
{
    for (;;) {
        at = kn_skip_blanks(at);
        const char *end = NULL;
        if (at[0] != '<' || (at[1] != '?' && at[1] != '!'))
            return at;
        if (at[1] == '?')
            end = past(at + 2, "?>");
        else if (kn_starts_with(at, "<!--"))
            end = past(at + 4, "-->");
        else if (kn_starts_with(at, "<!DOCTYPE"))
            end = past_doctype(at);
        if (!end)
            return at;
        at = end;
    }
}

/* Whether a character or entity reference that libplist knows starts at `at`. */
static bool is_reference(const char *at)
{
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    for (size_t i = 0; i < KN_COUNT(entities); i++) {
        if (kn_starts_with(at, entities[i]))
            return true;
    }
    if (at[1] != '#')
        return false;
    int base = at[2] == 'x' ? 16 : 10;
    const char *digit = at + (base == 16 ? 3 : 2);
    long code = 0;
    for (; digit - at < LONGEST_REFERENCE - 1; digit++) {
        int value = kn_hex_digit(*digit);
        if (value < 0 || value >= base)
            break;
        code = code * base + value;
    }
    return *digit == ';' && code > 0 && code <= 0x10FFFF && (code & 0x1FF800) != 0xD800;
}

bool kn_note_plain_ampersand(kn_builder *builder, const char *at)
{
    if (is_reference(at))
        return false;
    kn_builder_leniency(builder, at, "a plain '&' must be written '&amp;' in XML");
    return true;
}

/* libplist moves the rest of a text for each reference in it, but only up to the next comment. */
static void copy_ampersand(kn_builder *builder, const char *at, size_t count, kn_text *respelt)
{
    if (count % REFERENCES_IN_A_PART == 0)
        kn_text_add(respelt, "<!-- -->");
    kn_text_add(respelt, kn_note_plain_ampersand(builder, at) ? "&amp;" : "&");
}

bool kn_copy_plist_text(kn_builder *builder, const char **at, kn_text *respelt)
{
    for (size_t ampersands = 0;;) {
        const char *mark = *at + strcspn(*at, "<&");
        kn_text_append(respelt, *at, (size_t)(mark - *at));
        *at = mark;
        if (*mark == '&') {
            copy_ampersand(builder, (*at)++, ++ampersands, respelt);
            continue;
        }
        if (!*mark || mark[1] != '!')
            return true;
        bool comment = kn_starts_with(mark, "<!--");
        if (!comment && !kn_starts_with(mark, "<![CDATA["))
            return true;
        *at = comment ? past(mark + 4, "-->") : past(mark, "]]>");
        if (!*at)
            return kn_builder_fail(builder, mark, "this comment or CDATA section has no end");
        if (!comment)
            kn_text_append(respelt, mark, (size_t)(*at - mark));
    }
}
