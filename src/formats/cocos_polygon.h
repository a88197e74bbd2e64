/* The triangles of a frame in a cocos2d sheet of format 3. */
#ifndef KN_FORMATS_COCOS_POLYGON_H
#define KN_FORMATS_COCOS_POLYGON_H

#include "reader/reader.h"

/* Leaves *mesh alone for a plain frame. False, with a report, if the polygon is unsound. */
bool kn_read_cocos_polygon(kn_reader *reader, const kn_value *entry, const kn_mesh **mesh);

#endif
