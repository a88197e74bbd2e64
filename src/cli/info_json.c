#include "cli/info_format.h"

#include "document/json_writer.h"

enum { QUARTER_TURN_DEGREES = 90 };

static kn_json *describe_frame(const kn_listed_frame *listed, size_t texture)
{
    const kn_frame *frame = listed->frame;
    const kn_cut *cut = &frame->whole;
    kn_json *json = kn_json_create();
    kn_json_add_string(json, "name", frame->name);
    kn_json_add_pair(json, "sourceSize", cut->source_width, cut->source_height);
    kn_json_add_string(json, "file", listed->file);
    kn_json_add_number(json, "texture", (double)texture);
    kn_json *rectangle = kn_json_add_list(json, "rect");
    const int numbers[] = {cut->x, cut->y, cut->width, cut->height};
    for (size_t i = 0; i < KN_COUNT(numbers); i++)
        kn_json_add_number(rectangle, NULL, numbers[i]);
    kn_json_add_number(json, "rotation", (int)frame->turn * QUARTER_TURN_DEGREES);
    if (frame->flip_x)
        kn_json_add_bool(json, "flipX", true);
    if (frame->flip_y)
        kn_json_add_bool(json, "flipY", true);
    kn_json_add_pair(json, "trim", cut->left, cut->top);
    kn_json *aliases = kn_json_add_list(json, "aliases");
    for (size_t i = 0; i < frame->alias_count; i++)
        kn_json_add_string(aliases, NULL, frame->aliases[i]);
    if (!kn_frame_has_pixels(frame))
        kn_json_add_bool(json, "faulty", true);
    if (frame->has_anchor)
        kn_json_add_pair(json, "anchor", frame->anchor_x, frame->anchor_y);
    return json;
}

static kn_json *describe_animation(const kn_animation *animation)
{
    kn_json *json = kn_json_create();
    kn_json_add_string(json, "name", animation->name);
    if (animation->inferred)
        kn_json_add_bool(json, "inferred", true);
    kn_json_add_number(json, "loops", (double)animation->loops);
    if (animation->lead_in)
        kn_json_add_number(json, "delay", animation->lead_in);
    kn_json_add_bool(json, "restoreOriginalFrame", animation->restore_original_frame);
    kn_json *steps = kn_json_add_list(json, "frames");
    for (size_t i = 0; i < kn_listed_steps(animation); i++) {
        const kn_step *step = &animation->steps[i];
        kn_json *entry = kn_json_add_object(steps, NULL);
        kn_json_add_string(entry, "frame", step->frame ? step->frame->name : NULL);
        kn_json_add_number(entry, "duration", step->delay_units * animation->delay_per_unit);
        if (step->notification)
            kn_json_add_raw(entry, "notification", step->notification);
    }
    return json;
}

static void add_texture(kn_json *textures, const kn_texture *texture)
{
    kn_json *json = kn_json_add_object(textures, NULL);
    kn_json_add_string(json, "path", texture->path);
    if (texture->info.width)
        kn_json_add_pair(json, "size", texture->info.width, texture->info.height);
    else
        kn_json_add_string(json, "size", NULL);
}

void kn_info_as_json(const kn_assets *assets, const kn_listed_frames *frames, kn_text *out)
{
    kn_json *json = kn_json_create();
    kn_json_add_string(json, "path", kn_assets_file(assets)->path);
    kn_json_add_string(json, "format", kn_assets_file(assets)->format_name);
    kn_json *list = kn_json_add_list(json, "textures");
    for (size_t i = 0; i < assets->textures.count; i++)
        add_texture(list, assets->textures.items[i]);

    list = kn_json_add_list(json, "frames");
    for (size_t i = 0, texture = 0; i < frames->count; i++) {
        texture = kn_assets_texture_index(assets, frames->items[i].frame->texture, texture);
        kn_json_add_record(list, NULL, describe_frame(&frames->items[i], texture));
    }
    list = kn_json_add_list(json, "animations");
    const kn_animations *animations = kn_assets_animations(assets);
    for (size_t i = 0; i < animations->count; i++)
        kn_json_add_record(list, NULL, describe_animation(animations->items[i]));
    kn_json_print(json, out);
    kn_text_add_char(out, '\n');
}
