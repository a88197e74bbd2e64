/* The viewer's colours. They are dim and nearly neutral, so that the art is what one sees. */
#ifndef KN_VIEWER_THEME_H
#define KN_VIEWER_THEME_H

#include "render/sketch/sketch.h"

#define KN_STAGE_COLOUR 0x16171BFFU
#define KN_BAR_COLOUR 0x1F2127FFU
#define KN_RULE_COLOUR 0x2D3038FFU
#define KN_RAISED_COLOUR 0x3A3E49FFU
#define KN_PASSED_COLOUR 0x565C6CFFU
#define KN_PANEL_COLOUR 0x0E0F12EEU

#define KN_TEXT_COLOUR 0xECEDF1FFU
#define KN_MUTED_COLOUR 0x9BA0AEFFU
#define KN_FAINT_COLOUR 0x6C7180FFU
#define KN_ACCENT_COLOUR 0xFF9A3DFFU
#define KN_MARK_COLOUR 0x4FD6C8FFU
#define KN_FOLDER_COLOUR 0x7FA6D6FFU
#define KN_WARNING_COLOUR 0xF2C94CFFU
#define KN_FAULT_COLOUR 0xFF6B6BFFU
#define KN_FAULT_PANEL_COLOUR 0x38181CF5U

#define KN_CHECK_COLOUR 0x40434CFFU
#define KN_OTHER_CHECK_COLOUR 0x363941FFU
#define KN_DARK_COLOUR 0x0A0A0CFFU
#define KN_LIGHT_COLOUR 0xF3F3F0FFU

#define KN_UNTRIMMED_COLOUR 0x4DA3FFFFU
#define KN_TRIMMED_COLOUR 0x3DCC6EFFU
#define KN_ANCHOR_COLOUR 0xFF3D81FFU
#define KN_MESH_COLOUR 0xC77DFFFFU
#define KN_EARLIER_COLOUR 0xFF5A5A70U
#define KN_LATER_COLOUR 0x5AB4FF70U
#define KN_UNTINTED 0xFFFFFFFFU

static inline kn_colour kn_with_alpha(kn_colour colour, unsigned alpha)
{
    return (colour & ~0xFFU) | alpha;
}

/* Covers a picture with the checkerboard. */
void kn_paint_checks(kn_image *picture, int square);

#endif
