/* Parses bytes, and tells the outcome as one string that lasts until the next call. */
#ifndef TESTS_DOCUMENT_PARSING_H
#define TESTS_DOCUMENT_PARSING_H

#include "document/document.h"

/* A row of a table: some bytes, and what parse_outcome must say. */
typedef struct parse_case {
    const char *bytes;
    size_t size;
    const char *outcome;
} parse_case;

#define BYTES(literal) literal, sizeof(literal) - 1

/* The tree as JSON, then " !LINE:COLUMN" for each leniency; or "LINE:COLUMN RULE: MESSAGE". */
const char *parse_outcome(const void *bytes, size_t size);

/* The document of the last call. */
const kn_document *parsed_document(void);

/* A tree must be the whole outcome; of a failure, the start will do. */
void assert_parse_case(const parse_case *row);

#endif
