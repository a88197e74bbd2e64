#include "document/json_writer.h"

#include "base/arena.h"
#include "document/plist_writer.h"

#include <cJSON.h>

typedef struct {
    kn_arena arena;
    kn_text scratch;
} memory;

/* The items are made in an arena, because a malloc for each would double the time of a trace. */
struct kn_json {
    cJSON item;
    cJSON *last;
    memory *memory;
};

kn_json *kn_json_create(void)
{
    memory *own = kn_alloc(1, sizeof *own);
    kn_json *record = KN_NEW(&own->arena, kn_json);
    *record = (kn_json){.item.type = cJSON_Object, .memory = own};
    return record;
}

static void print(const cJSON *item, kn_text *out)
{
    char *printed = cJSON_PrintBuffered(item, 512, false);
    if (!printed)
        kn_out_of_memory();
    kn_text_add_safe_json(out, printed);
    cJSON_free(printed);
}

void kn_json_print_string(const char *string, kn_text *out)
{
    print(&(cJSON){.type = string ? cJSON_String : cJSON_NULL, .valuestring = (char *)string}, out);
}

static void destroy(kn_json *record)
{
    memory *own = record->memory;
    kn_arena_free(&own->arena);
    kn_text_free(&own->scratch);
    free(own);
}

void kn_json_print(kn_json *record, kn_text *out)
{
    print(&record->item, out);
    destroy(record);
}

/* cJSON would leave the records of a list on one line.
 * NOLINTNEXTLINE(misc-no-recursion): these trees are a few levels deep. */
static void break_before_records(kn_arena *arena, cJSON *parent, int depth)
{
    for (cJSON *item = parent->child; item; item = item->next) {
        if (cJSON_IsArray(parent) && cJSON_IsRaw(item) && *item->valuestring == '{')
            item->valuestring = kn_arena_printf(arena, "\n%*s%s", 2 * depth, "", item->valuestring);
        break_before_records(arena, item, depth + 1);
    }
}

/* cJSON indents with tabs, and puts one after each colon. Strings have their own escaped. */
void kn_json_print_indented(kn_json *record, kn_text *out)
{
    break_before_records(kn_json_arena(record), &record->item, 1);
    char *printed = cJSON_Print(&record->item);
    destroy(record);
    if (!printed)
        kn_out_of_memory();
    for (char *at = printed; *at;) {
        char *end = at + strcspn(at, "\t\n");
        char blank = *end;
        *end = '\0';
        if (end > at && end[-1] == ' ')
            end[-1] = '\0';
        kn_text_add_safe_json(out, at);
        kn_text_add(out, blank != '\t' ? "\n" : end > at ? " " : "  ");
        at = end + (blank != '\0');
    }
    cJSON_free(printed);
}

void kn_json_print_plist(kn_json *record, kn_text *out)
{
    kn_print_as_plist(&record->item, out);
    destroy(record);
}

void kn_json_print_member(kn_json *record, kn_text *out)
{
    kn_json_print((kn_json *)record->item.child, out);
}

kn_arena *kn_json_arena(kn_json *json)
{
    return &json->memory->arena;
}

static kn_json *add(kn_json *parent, const char *key, int type, const char *text)
{
    kn_json *member = KN_NEW(kn_json_arena(parent), kn_json);
    member->item.type = type;
    member->item.string = (char *)key;
    member->item.valuestring = (char *)text;
    member->memory = parent->memory;
    *(parent->last ? &parent->last->next : &parent->item.child) = &member->item;
    parent->last = &member->item;
    return member;
}

kn_json *kn_json_add_object(kn_json *parent, const char *key)
{
    return add(parent, key, cJSON_Object, NULL);
}

kn_json *kn_json_add_list(kn_json *parent, const char *key)
{
    return add(parent, key, cJSON_Array, NULL);
}

void kn_json_add_string(kn_json *parent, const char *key, const char *string)
{
    add(parent, key, string ? cJSON_String : cJSON_NULL, string);
}

void kn_json_add_bool(kn_json *parent, const char *key, bool truth)
{
    add(parent, key, truth ? cJSON_True : cJSON_False, NULL);
}

void kn_json_add_raw(kn_json *parent, const char *key, const char *json)
{
    add(parent, key, cJSON_Raw, kn_arena_string(kn_json_arena(parent), json));
}

static void add_scratch(kn_json *parent, const char *key)
{
    kn_json_add_raw(parent, key, parent->memory->scratch.bytes);
    kn_text_truncate(&parent->memory->scratch, 0);
}

void kn_json_add_record(kn_json *parent, const char *key, kn_json *record)
{
    kn_json_print(record, &parent->memory->scratch);
    add_scratch(parent, key);
}

/* cJSON would print 17 digits, and so the rounding of every sum. */
void kn_json_add_number(kn_json *parent, const char *key, double number)
{
    kn_text_add_number(&parent->memory->scratch, number);
    add_scratch(parent, key);
}

void kn_json_add_exact_number(kn_json *parent, const char *key, double number)
{
    kn_text_add_exact_number(&parent->memory->scratch, number);
    add_scratch(parent, key);
}

void kn_json_add_pair(kn_json *parent, const char *key, double first, double second)
{
    kn_json *pair = kn_json_add_list(parent, key);
    kn_json_add_number(pair, NULL, first);
    kn_json_add_number(pair, NULL, second);
}
