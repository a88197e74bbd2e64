/* A tree of cJSON's as an XML property list. See kn_json_print_plist. */
#ifndef KN_DOCUMENT_PLIST_WRITER_H
#define KN_DOCUMENT_PLIST_WRITER_H

#include "base/text.h"

struct cJSON;

void kn_print_as_plist(const struct cJSON *root, kn_text *out);

#endif
