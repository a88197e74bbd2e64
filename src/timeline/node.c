#include "timeline/node.h"

kn_node kn_node_named(const char *name)
{
    return (kn_node){
        .name = name,
        .scale_x = 1,
        .scale_y = 1,
        .anchor_x = 0.5,
        .anchor_y = 0.5,
        .opacity = UINT8_MAX,
        .color = {UINT8_MAX, UINT8_MAX, UINT8_MAX},
        .visible = true,
    };
}

void kn_node_show(kn_node *node, const kn_frame *frame, const kn_step *step)
{
    node->frame = frame;
    node->step = step;
    if (frame && frame->has_anchor) {
        node->anchor_x = frame->anchor_x;
        node->anchor_y = frame->anchor_y;
    }
}
