#include "cli/info_format.h"

#include "base/names.h"
#include "cli/columns.h"
#include "timeline/scene.h"

static void add_name(const char *name, size_t columns, kn_text *out)
{
    kn_text_add(out, "  ");
    kn_add_padded(name, columns, out);
}

static void add_stage(const kn_scene *scene, kn_text *out)
{
    const kn_stage *stage = &scene->stage;
    kn_text_printf(out, "\nstage:\n  %dx%d, %g fps, %zu node%s", stage->width, stage->height,
                   stage->fps, scene->node_count, kn_plural(scene->node_count));
    if (stage->has_duration)
        kn_text_printf(out, ", %g s", stage->duration);
    kn_text_add_char(out, '\n');
}

static const char *shown_name(const kn_texture *texture)
{
    const char *name = texture->path ? texture->path : texture->name;
    return name ? name : "(unnamed)";
}

static void add_textures(const kn_assets *assets, kn_text *out)
{
    kn_strings names = {0};
    for (size_t i = 0; i < assets->textures.count; i++)
        KN_PUSH(&names, shown_name(assets->textures.items[i]));
    size_t columns = kn_column_width(&names);
    for (size_t i = 0; i < assets->textures.count; i++) {
        const kn_texture *texture = assets->textures.items[i];
        kn_text_add(out, i ? "" : "\ntextures:\n");
        /* A file of art has one for each frame, all alike. */
        if (i && texture->part && texture->path == assets->textures.items[i - 1]->path)
            continue;
        add_name(shown_name(texture), columns, out);
        if (texture->readable)
            kn_text_printf(out, "%dx%d %s%s\n", texture->info.width, texture->info.height,
                           texture->info.kind, texture->premultiplied ? ", premultiplied" : "");
        else
            kn_text_add(out, texture->path ? "cannot be read\n" : "missing\n");
    }
}

static void add_timing(const kn_animation *animation, kn_text *out)
{
    size_t notifications = 0;
    for (size_t i = 0; i < animation->step_count; i++)
        notifications += animation->steps[i].notification != NULL;
    kn_text_printf(out, "%3zu frame%-1s  %g s", kn_listed_steps(animation),
                   kn_plural(kn_listed_steps(animation)), kn_animation_pass_seconds(animation));
    if (animation->tree)
        kn_text_add(out, ", keyframed");
    if (animation->loops == KN_LOOP_FOR_EVER)
        kn_text_add(out, ", loops for ever");
    else if (animation->loops != 1)
        kn_text_printf(out, ", %lld loops", (long long)animation->loops);
    if (animation->lead_in)
        kn_text_printf(out, " after %g s", animation->lead_in);
    if (notifications)
        kn_text_printf(out, ", %zu notification%s", notifications, kn_plural(notifications));
    kn_text_add(out, animation->restore_original_frame ? ", restores the original frame\n" : "\n");
}

static void add_animations(const kn_animations *animations, kn_text *out)
{
    kn_strings names = {0};
    for (size_t i = 0; i < animations->count; i++)
        KN_PUSH(&names, animations->items[i]->name);
    size_t columns = kn_column_width(&names);
    for (size_t i = 0; i < animations->count; i++) {
        const kn_animation *animation = animations->items[i];
        if (!i)
            kn_text_printf(out, "\nanimations%s:\n",
                           animation->inferred ? ", from frame names" : "");
        add_name(animation->name, columns, out);
        add_timing(animation, out);
    }
}

static void add_shape(const kn_frame *frame, kn_text *out)
{
    const kn_cut *cut = &frame->whole;
    kn_text_printf(out, "%dx%d", cut->source_width, cut->source_height);
    if (cut->width != cut->source_width || cut->height != cut->source_height)
        kn_text_printf(out, ", trimmed to %dx%d", cut->width, cut->height);
    if (frame->turn != KN_UPRIGHT)
        kn_text_add(out, ", rotated");
    if (frame->flip_x || frame->flip_y)
        kn_text_add(out, ", flipped");
    if (frame->mesh)
        kn_text_printf(out, ", %zu triangle%s", frame->mesh->triangle_count,
                       kn_plural(frame->mesh->triangle_count));
    if (frame->has_anchor)
        kn_text_printf(out, ", anchor (%g, %g)", frame->anchor_x, frame->anchor_y);
    for (size_t i = 0; i < frame->alias_count; i++) {
        kn_text_add(out, i ? " and " : ", also called ");
        kn_text_add_printable(out, frame->aliases[i]);
    }
    kn_text_add(out, frame->broken ? ", faulty\n" : "\n");
}

static void add_frames(const kn_listed_frames *frames, kn_text *out)
{
    kn_strings names = {0};
    for (size_t i = 0; i < frames->count; i++)
        KN_PUSH(&names, frames->items[i].frame->name);
    size_t columns = kn_column_width(&names);
    for (size_t i = 0; i < frames->count; i++) {
        kn_text_add(out, i ? "" : "\nframes:\n");
        add_name(frames->items[i].frame->name, columns, out);
        add_shape(frames->items[i].frame, out);
    }
}

void kn_info_as_text(const kn_assets *assets, const kn_listed_frames *frames, kn_text *out)
{
    const kn_file *file = kn_assets_file(assets);
    const kn_animations *animations = kn_assets_animations(assets);
    kn_text_add_printable(out, file->path);
    kn_text_printf(out, ": %s, %zu frame%s, %zu animation%s\n",
                   file->format_name ? file->format_name : "unreadable", frames->count,
                   kn_plural(frames->count), animations->count, kn_plural(animations->count));
    if (assets->scene)
        add_stage(assets->scene, out);
    add_textures(assets, out);
    add_animations(animations, out);
    add_frames(frames, out);
}
