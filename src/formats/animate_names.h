/* Adobe Animate names a frame by its symbol and four digits, and a symbol's name may itself end in
 * a digit: `Punch10003` is frame 3 of `Punch1`. */
#ifndef KN_FORMATS_ANIMATE_NAMES_H
#define KN_FORMATS_ANIMATE_NAMES_H

#include "reader/reader.h"

/* Marks those of the file's frames that seem to be named so. */
void kn_find_animate_counters(kn_reader *reader);

#endif
