#include "document/plist_writer.h"

#include "base/utf8.h"

#include <cJSON.h>
#include <math.h>
#include <plist/plist.h>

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
        plist_t node = node_of(child, scratch);
        if (cJSON_IsObject(item))
            plist_dict_set_item(parent, as_xml_text(child->string, scratch), node);
        else
            plist_array_append_item(parent, node);
    }
    return parent;
}

void kn_print_as_plist(const cJSON *root, kn_text *out)
{
    kn_text scratch = {0};
    plist_t plist = node_of(root, &scratch);
    char *xml = NULL;
    uint32_t length = 0;
    plist_to_xml(plist, &xml, &length);
    plist_free(plist);
    kn_text_free(&scratch);
    if (!xml)
        kn_out_of_memory();
    kn_text_append(out, xml, length);
    free(xml);
}
