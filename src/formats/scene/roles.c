/* What a scene's `roles` have beyond a node's keys, and its `map`. */
#include "formats/scene/scene_reader.h"

#include "base/path.h"
#include "formats/scene/commands.h"
#include "formats/table.h"

enum { DEFAULT_MAP_OPACITY = 128 };

static size_t read_direction_count(kn_reader *reader, const kn_value *value)
{
    double count = kn_read_number(reader, value, 1);
    if (count == 1 || count == 2 || count == 4 || count == KN_DIRECTION_COUNT)
        return (size_t)count;
    kn_report(reader, value, KN_RULE_BAD_NUMBER, "'directions' is %g; use 1, 2, 4 or 8", count);
    return 1;
}

static const kn_animation *animation_named(void *scene, const kn_value *name)
{
    return kn_animation_named(scene, name);
}

static void read_commands(kn_scene_reader *scene, const kn_value *list, kn_role_plan *role)
{
    kn_reader *reader = scene->reader;
    kn_timed_command *commands = KN_NEW_ARRAY(reader->arena, kn_timed_command, kn_count(list));
    role->commands = commands;
    KN_EACH (item, list) {
        if (!kn_expect(reader, item, KN_DICT))
            continue;
        kn_fields fields = {reader, item, .owner = "a command"};
        kn_command_reader it = {
            &fields, &scene->definitions, role, scene->job->linker, animation_named, scene};
        double at = kn_read_time(reader, kn_field(&fields, "at", KN_OPTIONAL), 0);
        commands[role->command_count++] = (kn_timed_command){at, kn_read_command(&it)};
    }
}

void kn_read_role(kn_scene_reader *scene, kn_fields *fields, kn_role_plan *role)
{
    kn_reader *reader = scene->reader;
    role->rate = kn_read_time(reader, kn_field(fields, "rate", KN_OPTIONAL), 1);
    const kn_value *direction = kn_field(fields, "direction", KN_OPTIONAL);
    role->direction_count =
        read_direction_count(reader, kn_field(fields, "directions", KN_OPTIONAL));
    role->direction = kn_read_direction(reader, direction, role->direction_count);
    bool mirror = kn_read_bool(reader, kn_field(fields, "mirror", KN_OPTIONAL), false);
    kn_read_states(scene, kn_field_of(fields, "states", KN_OPTIONAL, KN_DICT), mirror, role);
    read_commands(scene, kn_field_of(fields, "commands", KN_OPTIONAL, KN_ARRAY), role);
}

static void read_areas(kn_reader *reader, const kn_value *list, kn_role_definitions *definitions)
{
    kn_area *areas = KN_NEW_ARRAY(reader->arena, kn_area, kn_count(list));
    definitions->transparent = areas;
    KN_EACH (item, list) {
        double numbers[4] = {0};
        if (!kn_read_numbers(reader, item, numbers, KN_COUNT(numbers)))
            continue;
        kn_area area = {numbers[0], numbers[1], numbers[2], numbers[3]};
        if (area.width < 0 || area.height < 0) {
            kn_report(reader, item, KN_RULE_BAD_NUMBER,
                      "%s has a negative size; write [x, y, width, height]",
                      kn_describe(reader, item));
        }
        areas[definitions->transparent_count++] = area;
    }
}

/* A frame that is loaded already, or else a picture's file. */
static const kn_frame *read_backdrop(kn_scene_reader *scene, const kn_value *name)
{
    kn_reader *reader = scene->reader;
    kn_linker *linker = scene->job->linker;
    if (!name)
        return NULL;
    const kn_frame *frame = kn_frame_cache_find_loosely(&linker->assets->frames, kn_string(name));
    if (frame)
        return frame;
    kn_reference reference = {kn_string(name), KN_BORROWS, kn_place_of(reader, name),
                              .picture_name = kn_path_name(kn_string(name))};
    const kn_file *file = linker->follow(linker, scene->file, &reference);
    if (file && file->format == &kn_format_picture)
        return file->frames.count ? file->frames.items[0] : NULL;
    if (file && file->outcome == KN_FILE_READ) {
        kn_report(reader, name, KN_RULE_UNKNOWN_FORMAT,
                  "'%s' is not a plain picture; name one, or a frame of a loaded sheet",
                  reference.name);
    }
    return NULL;
}

void kn_read_map(kn_scene_reader *scene, const kn_value *dict, kn_scene *out)
{
    kn_reader *reader = scene->reader;
    kn_fields fields = {reader, dict, .owner = "the map"};
    read_areas(reader, kn_field_of(&fields, "transparent", KN_OPTIONAL, KN_ARRAY),
               &scene->definitions);
    const kn_value *opacity = kn_field(&fields, "opacity", KN_OPTIONAL);
    scene->definitions.opacity =
        kn_channel_of(kn_read_number(reader, opacity, DEFAULT_MAP_OPACITY));
    out->backdrop = read_backdrop(scene, kn_field_of(&fields, "image", KN_OPTIONAL, KN_STRING));
    kn_fields_close(&fields);
}
