#include "document/xml_text.h"

#include "base/names.h"
#include "base/number.h"

#include <plist/plist.h>
#include <string.h>

/* libplist moves the rest of a string for each reference in it, so long ones go to it in pieces. */
enum { LONGEST_REFERENCE = 10, PIECE_BYTES = 1024 };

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
    kn_builder_lapse(builder, at, "a plain '&' must be written '&amp;' in XML");
    return true;
}

/* Appends what the piece spells, and empties it. */
static void decode_piece(kn_text *piece, kn_text *text)
{
    kn_text plist = {0};
    plist_t node = NULL;
    kn_text_printf(&plist, "<plist><string>%s</string></plist>", kn_text_string(piece));
    plist_from_xml(plist.bytes, (uint32_t)plist.length, &node);
    kn_text_free(&plist);
    const char *decoded = node ? plist_get_string_ptr(node, NULL) : NULL;
    if (!decoded) /* The piece is sound, so there is no other cause. */
        kn_out_of_memory();
    kn_text_add(text, decoded);
    plist_free(node);
    kn_text_truncate(piece, 0);
}

/* Copies one reference, CDATA section or run of text, or passes a comment. Returns where that
 * ends: at its start for a tag, and NULL if it has no end. */
static const char *copy_part(kn_builder *builder, const char *at, kn_text *piece)
{
    const char *end = at + strcspn(at, "<&");
    if (*at == '&' && kn_note_plain_ampersand(builder, at)) {
        kn_text_add(piece, "&amp;");
        return at + 1;
    }
    if (kn_starts_with(at, "<!--"))
        return past(at + 4, "-->");
    if (*at == '&')
        end = past(at, ";");
    else if (kn_starts_with(at, "<![CDATA["))
        end = past(at, "]]>");
    if (end)
        kn_text_append(piece, at, (size_t)(end - at));
    return end;
}

static const char *decode_text(kn_builder *builder, const char **at)
{
    kn_text piece = {0};
    kn_text text = {0};
    const char *end = NULL;
    for (; (end = copy_part(builder, *at, &piece)) && end != *at; *at = end) {
        if (piece.length >= PIECE_BYTES)
            decode_piece(&piece, &text);
    }
    decode_piece(&piece, &text);
    const char *copy = end ? kn_arena_string(builder->arena, text.bytes) : NULL;
    if (!end)
        kn_builder_fail(builder, *at, "this comment or CDATA section has no end");
    kn_text_free(&piece);
    kn_text_free(&text);
    return copy;
}

const char *kn_read_plist_text(kn_builder *builder, const char **at)
{
    const char *start = *at;
    const char *end = start + strcspn(start, "<&");
    if (end[0] != '<' || end[1] == '!')
        return decode_text(builder, at);
    *at = end;
    return kn_arena_substring(builder->arena, start, (size_t)(end - start));
}
