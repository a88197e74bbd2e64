#include "formats/aseprite_tag.h"

int64_t kn_aseprite_order_steps(kn_reader *reader, kn_aseprite_direction direction, int64_t repeat)
{
    bool returns = direction == KN_ASEPRITE_PINGPONG || direction == KN_ASEPRITE_PINGPONG_REVERSE;
    if (direction == KN_ASEPRITE_REVERSE || direction == KN_ASEPRITE_PINGPONG_REVERSE)
        kn_steps_reverse(reader);
    if (!returns || reader->steps.count < 2)
        return repeat ? repeat : KN_LOOP_FOR_EVER;
    if (!repeat || repeat > (int64_t)(KN_MOST_STEPS_WRITTEN_OUT / (reader->steps.count - 1)) + 2) {
        kn_steps_pingpong(reader);
        return repeat ? repeat / 2 : KN_LOOP_FOR_EVER;
    }
    /* The way out and the way back count one each. */
    kn_steps_sweep(reader, repeat);
    return 1;
}
