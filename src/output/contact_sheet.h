/* The pictures of several clips side by side, labelled, in one PNG file. */
#ifndef KN_OUTPUT_CONTACT_SHEET_H
#define KN_OUTPUT_CONTACT_SHEET_H

#include "output/plan.h"

enum { KN_CONTACT_FONT_SIZE = 12 };

/* `clips` are the output's. It does not depend on the font, and may be past the limit on a
 * picture's side. */
void kn_contact_sheet_size(const kn_clip *clips, const kn_output *output, double *width,
                           double *height);

#endif
