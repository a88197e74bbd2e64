#include "timeline/property.h"

#include "timeline/precision.h"

/* Godot's own limit. */
static const double highest_z = 4096;

static void set_channel(kn_node *node, size_t channel, double level)
{
    uint8_t *byte = channel < KN_COUNT(node->color) ? &node->color[channel] : &node->opacity;
    *byte = (uint8_t)round(fmin(fmax(level, 0), UINT8_MAX));
}

static void set_tint(kn_node *node, float *tint, size_t channel, double factor)
{
    const kn_layering *layering = &node->layering;
    tint[channel] = (float)factor;
    set_channel(node, channel,
                (double)layering->tint[channel] * layering->own_tint[channel] * UINT8_MAX);
}

static double *number_of(kn_node *node, kn_property property)
{
    double *numbers[] = {&node->x,        &node->y,      &node->scale_x, &node->scale_y,
                         &node->rotation, &node->skew_x, &node->skew_y};
    return numbers[property - KN_X];
}

static bool *truth_of(kn_node *node, kn_property property)
{
    switch (property) {
    case KN_VISIBLE:
        return &node->visible;
    case KN_FLIP_X:
        return &node->flip_x;
    case KN_FLIP_Y:
        return &node->flip_y;
    case KN_CENTRED:
        return &node->layering.centred;
    case KN_Z_IS_RELATIVE:
        return &node->layering.z_is_relative;
    case KN_BEHIND_PARENT:
        return &node->layering.behind_parent;
    default:
        return NULL;
    }
}

void kn_node_set(kn_node *node, kn_property property, double value)
{
    kn_layering *layering = &node->layering;
    bool *truth = truth_of(node, property);
    value = kn_bounded(value);
    if (truth)
        *truth = value >= 0.5;
    else if (property < KN_COLOR)
        *number_of(node, property) = value;
    else if (property <= KN_OPACITY)
        set_channel(node, property - KN_COLOR, value);
    else if (property == KN_PIXELS_RIGHT)
        node->x = value;
    else if (property == KN_PIXELS_DOWN)
        node->y = 0 - value;
    else if (property == KN_RADIANS)
        node->rotation = kn_bounded(value * 180 / M_PI);
    else if (property == KN_OFFSET_X || property == KN_OFFSET_Y)
        layering->offset[property - KN_OFFSET_X] = (float)value;
    else if (property == KN_Z)
        layering->z = (int16_t)fmin(fmax(value, -highest_z), highest_z);
    else if (property >= KN_OWN_TINT)
        set_tint(node, layering->own_tint, property - KN_OWN_TINT, value);
    else if (property >= KN_TINT)
        set_tint(node, layering->tint, property - KN_TINT, value);
}
