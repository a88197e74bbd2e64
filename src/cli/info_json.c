#include "cli/info_format.h"

enum { QUARTER_TURN_DEGREES = 90 };

static void add_member(kn_text *out, const char *key, const char *string)
{
    kn_text_printf(out, "\"%s\":", key);
    kn_text_add_json(out, string);
}

static void add_frame(const kn_listed_frame *listed, kn_text *out)
{
    const kn_frame *frame = listed->frame;
    const kn_cut *cut = &frame->whole;
    add_member(out, "name", frame->name);
    kn_text_printf(out, ",\"sourceSize\":[%d,%d],", cut->source_width, cut->source_height);
    add_member(out, "file", listed->file);
    kn_text_printf(out, ",\"texture\":%u,\"rect\":[%d,%d,%d,%d],\"rotation\":%d,\"trim\":[%d,%d]",
                   frame->texture->id, cut->x, cut->y, cut->width, cut->height,
                   (int)frame->turn * QUARTER_TURN_DEGREES, cut->left, cut->top);
    kn_text_add(out, ",\"aliases\":[");
    for (size_t i = 0; i < frame->alias_count; i++) {
        kn_text_add(out, i ? "," : "");
        kn_text_add_json(out, frame->aliases[i]);
    }
    kn_text_add_char(out, ']');
    kn_text_add(out, kn_frame_has_pixels(frame) ? "" : ",\"faulty\":true");
    if (frame->has_anchor) {
        kn_text_add(out, ",\"anchor\":[");
        kn_text_add_number(out, frame->anchor_x);
        kn_text_add_char(out, ',');
        kn_text_add_number(out, frame->anchor_y);
        kn_text_add_char(out, ']');
    }
}

static void add_step(const kn_animation *animation, const kn_step *step, kn_text *out)
{
    add_member(out, "frame", step->frame ? step->frame->name : NULL);
    kn_text_add(out, ",\"duration\":");
    kn_text_add_number(out, step->delay_units * animation->delay_per_unit);
    if (step->notification) {
        kn_text_add(out, ",\"notification\":");
        kn_text_add(out, step->notification);
    }
}

static void add_animation(const kn_animation *animation, kn_text *out)
{
    add_member(out, "name", animation->name);
    kn_text_printf(out, ",%s\"loops\":%lld,\"restoreOriginalFrame\":%s,\"frames\":[",
                   animation->inferred ? "\"inferred\":true," : "", (long long)animation->loops,
                   animation->restore_original_frame ? "true" : "false");
    for (size_t i = 0; i < animation->step_count; i++) {
        kn_text_add(out, i ? ",{" : "{");
        add_step(animation, &animation->steps[i], out);
        kn_text_add_char(out, '}');
    }
    kn_text_add_char(out, ']');
}

static void add_texture(const kn_texture *texture, kn_text *out)
{
    add_member(out, "path", texture->path);
    if (texture->info.width)
        kn_text_printf(out, ",\"size\":[%d,%d]", texture->info.width, texture->info.height);
    else
        kn_text_add(out, ",\"size\":null");
}

void kn_info_as_json(const kn_assets *assets, const kn_listed_frames *frames, kn_text *out)
{
    const kn_animations *animations = kn_assets_animations(assets);
    kn_text_add_char(out, '{');
    add_member(out, "path", kn_assets_file(assets)->path);
    kn_text_add_char(out, ',');
    add_member(out, "format", kn_assets_file(assets)->format_name);
    kn_text_add(out, ",\"textures\":[");
    for (size_t i = 0; i < assets->textures.count; i++) {
        kn_text_add(out, i ? ",{" : "{");
        add_texture(assets->textures.items[i], out);
        kn_text_add_char(out, '}');
    }
    kn_text_add(out, "],\"frames\":[");
    for (size_t i = 0; i < frames->count; i++) {
        kn_text_add(out, i ? ",{" : "{");
        add_frame(&frames->items[i], out);
        kn_text_add_char(out, '}');
    }
    kn_text_add(out, "],\"animations\":[");
    for (size_t i = 0; i < animations->count; i++) {
        kn_text_add(out, i ? ",{" : "{");
        add_animation(animations->items[i], out);
        kn_text_add_char(out, '}');
    }
    kn_text_add(out, "]}\n");
}
