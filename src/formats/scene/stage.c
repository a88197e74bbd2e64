/* A scene's `stage`. */
#include "formats/scene/scene_reader.h"

#include "base/limits.h"

static void read_size(kn_reader *reader, const kn_value *size, kn_stage *stage)
{
    double sides[2];
    if (!kn_read_numbers(reader, size, sides, KN_COUNT(sides)))
        return;
    const kn_value *width = kn_first(size);
    stage->width = kn_read_whole(reader, width, 1, KN_MAX_PICTURE_SIDE, stage->width);
    stage->height = kn_read_whole(reader, kn_next(width), 1, KN_MAX_PICTURE_SIDE, stage->height);
}

static void read_fps(kn_reader *reader, const kn_value *value, kn_stage *stage)
{
    double fps = kn_read_number(reader, value, stage->fps);
    if (fps > 0)
        stage->fps = fps;
    else
        kn_report(reader, value, KN_RULE_BAD_DELAY, "'fps' is %g; use more than 0", fps);
}

kn_stage kn_read_stage(kn_reader *reader, const kn_value *dict)
{
    kn_fields fields = {reader, dict, .owner = "the stage"};
    kn_stage stage = kn_default_stage();
    read_size(reader, kn_field(&fields, "size", KN_OPTIONAL), &stage);
    read_fps(reader, kn_field(&fields, "fps", KN_OPTIONAL), &stage);
    kn_read_hex_color(reader, kn_field(&fields, "background", KN_OPTIONAL), stage.background,
                      KN_COUNT(stage.background));
    stage.nearest =
        kn_read_either(reader, kn_field(&fields, "filter", KN_OPTIONAL), "linear", "nearest");

    const kn_value *duration = kn_field(&fields, "duration", KN_OPTIONAL);
    stage.has_duration = duration != NULL;
    stage.duration = kn_read_time(reader, duration, 0);
    kn_fields_close(&fields);
    return stage;
}
