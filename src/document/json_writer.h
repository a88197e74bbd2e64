/* JSON out, through cJSON, a record at a time. Keys and strings are borrowed until it is printed.
 * In a list, the key is NULL. */
#ifndef KN_DOCUMENT_JSON_WRITER_H
#define KN_DOCUMENT_JSON_WRITER_H

#include "base/arena.h"
#include "base/text.h"

/* An object or a list. */
typedef struct kn_json kn_json;

/* An empty object. */
kn_json *kn_json_create(void);

/* Appends it on one line, in valid UTF-8 without controls, and destroys it. */
void kn_json_print(kn_json *record, kn_text *out);

/* The same as a whole file, with a line for each member and one for each record in it. */
void kn_json_print_indented(kn_json *record, kn_text *out);

/* The same as an XML property list, through libplist. Its members are all objects. A number with
 * no fraction is an integer. */
void kn_json_print_plist(kn_json *record, kn_text *out);

/* The same for its first member alone, which may be of any kind. */
void kn_json_print_member(kn_json *record, kn_text *out);

/* Appends a quoted string, or `null` for NULL. */
void kn_json_print_string(const char *string, kn_text *out);

/* Prints the record into another, which keeps a long list small. */
void kn_json_add_record(kn_json *parent, const char *key, kn_json *record);

kn_json *kn_json_add_object(kn_json *parent, const char *key);
kn_json *kn_json_add_list(kn_json *parent, const char *key);

/* NULL gives `null`. */
void kn_json_add_string(kn_json *parent, const char *key, const char *string);
void kn_json_add_bool(kn_json *parent, const char *key, bool truth);

/* As kn_text_add_number and kn_text_add_exact_number write them. */
void kn_json_add_number(kn_json *parent, const char *key, double number);
void kn_json_add_exact_number(kn_json *parent, const char *key, double number);

/* A list of two numbers. */
void kn_json_add_pair(kn_json *parent, const char *key, double first, double second);

/* Text that is JSON already. It is copied. */
void kn_json_add_raw(kn_json *parent, const char *key, const char *json);

/* Memory that lasts as long as the record, for its strings. */
kn_arena *kn_json_arena(kn_json *json);

#endif
