/* The mesh of a polygon frame, as TexturePacker writes it: three strings of numbers in a plist, and
 * three lists of lists in JSON. */
#ifndef KN_FORMATS_POLYGON_H
#define KN_FORMATS_POLYGON_H

#include "reader/reader.h"

/* Sets the mesh of a frame that has its name, unless it has no vertices. False, with a report, if
 * they are faulty. */
bool kn_read_polygon(kn_reader *reader, const kn_value *entry, kn_frame *frame);

#endif
