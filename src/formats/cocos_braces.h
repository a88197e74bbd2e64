/* cocos2d's points and rectangles, which are strings: "{1,2}" and "{{1,2},{3,4}}". */
#ifndef KN_FORMATS_COCOS_BRACES_H
#define KN_FORMATS_COCOS_BRACES_H

#include "reader/reader.h"

/* How many numbers each has. */
enum { KN_POINT = 2, KN_RECTANGLE = 4 };

bool kn_parse_braces(const char *text, double *numbers, size_t count);

/* The same for a value, with a report if it is faulty. */
bool kn_read_braces(kn_reader *reader, const kn_value *value, double *numbers, size_t count);

#endif
