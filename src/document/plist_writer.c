#include "document/plist_writer.h"

#include "base/utf8.h"

#include <cJSON.h>
#include <math.h>
#include <plist/plist.h>

enum { MEMBERS_A_SHARE = 200 };

static plist_t checked(plist_t node)
{
    if (!node)
        kn_out_of_memory();
    return node;
}

/* libplist writes any byte, but XML has no way to spell most controls. */
static const char *as_xml_text(const char *string, kn_text *scratch)
{
    kn_text_truncate(scratch, 0);
    for (size_t at = 0, size = strlen(string); at < size;) {
        uint32_t code = 0;
        size_t length = kn_utf8_decode(string + at, size - at, &code);
        if (length && (code >= ' ' || code == '\t' || code == '\n') && (code | 1) != 0xffff)
            kn_text_append(scratch, string + at, length);
        else
            kn_text_add(scratch, "\xef\xbf\xbd");
        at += KN_MAX(length, 1);
    }
    return kn_text_string(scratch);
}

static plist_t number_of(double number, kn_text *scratch)
{
    if (number != floor(number) || fabs(number) > 0x1p53)
        return plist_new_real(number);
    if (number >= 0)
        return plist_new_uint((uint64_t)number);
    /* Before 2.3, parsing is libplist's only way to a signed integer. */
    plist_t node = NULL;
    kn_text_truncate(scratch, 0);
    kn_text_printf(scratch, "<plist><integer>%.0f</integer></plist>", number);
    plist_from_xml(scratch->bytes, (uint32_t)scratch->length, &node);
    return node;
}

static plist_t node_of(const cJSON *item, kn_text *scratch);

/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_member(plist_t dict, const cJSON *item, kn_text *scratch)
{
    plist_t node = node_of(item, scratch);
    plist_dict_set_item(dict, as_xml_text(item->string, scratch), node);
}

/* NOLINTNEXTLINE(misc-no-recursion): a tree is no deeper than a document may be. */
static plist_t node_of(const cJSON *item, kn_text *scratch)
{
    if (cJSON_IsRaw(item)) {
        cJSON *parsed = cJSON_Parse(item->valuestring);
        plist_t node = parsed ? node_of(parsed, scratch) : NULL;
        cJSON_Delete(parsed);
        return checked(node);
    }
    if (cJSON_IsNumber(item))
        return checked(number_of(item->valuedouble, scratch));
    if (cJSON_IsBool(item))
        return checked(plist_new_bool((uint8_t)cJSON_IsTrue(item)));
    /* A property list has no null. */
    if (!cJSON_IsObject(item) && !cJSON_IsArray(item))
        return checked(
            plist_new_string(cJSON_IsString(item) ? as_xml_text(item->valuestring, scratch) : ""));

    plist_t parent = checked(cJSON_IsObject(item) ? plist_new_dict() : plist_new_array());
    for (const cJSON *child = item->child; child; child = child->next) {
        if (cJSON_IsObject(item))
            add_member(parent, child, scratch);
        else
            plist_array_append_item(parent, node_of(child, scratch));
    }
    return parent;
}

/* A whole document with one section, which has some of the section's members, from *next on. */
static void print_share(const cJSON *section, const cJSON **next, kn_text *scratch, char **xml)
{
    plist_t share = checked(plist_new_dict());
    for (int i = 0; i < MEMBERS_A_SHARE && *next; i++, *next = (*next)->next)
        add_member(share, *next, scratch);
    plist_t root = checked(plist_new_dict());
    plist_dict_set_item(root, section->string, share);
    uint32_t length = 0;
    plist_to_xml(root, xml, &length);
    plist_free(root);
    if (!*xml)
        kn_out_of_memory();
}

/* libplist's tree takes 2 KB a frame, so it gets a share at a time, and its documents are joined
 * at the lines that open and close the root and the section. No text can look like those. */
void kn_print_as_plist(const cJSON *root, kn_text *out)
{
    static const char opens_root[] = "\n<dict>\n", opens_section[] = "\n\t<dict>\n";
    kn_text scratch = {0};
    const char *opening = "";
    for (const cJSON *section = root->child; section; section = section->next) {
        const cJSON *next = section->child;
        do {
            char *xml = NULL;
            print_share(section, &next, &scratch, &xml);
            const char *start = strstr(xml, opening) + strlen(opening);
            const char *closing = next ? "\n\t</dict>" : section->next ? "\n</dict>" : NULL;
            size_t length = closing ? (size_t)(strstr(start, closing) + 1 - start) : strlen(start);
            kn_text_append(out, start, length);
            free(xml);
            opening = next ? opens_section : opens_root;
        } while (next);
    }
    kn_text_free(&scratch);
}
