/* Godot's SpriteFrames as a text resource. Its paths are relative, so it can lie anywhere in a
 * project. Godot 3 has one speed for each animation, and 4 a duration for each frame too. */
#include "packing/writers/beat.h"
#include "packing/writers/writers.h"

#include <math.h>

enum { MOST_ROUNDED_BEATS = 10000 };

static const double shortest_beat = 0.001;
static const double screen_beat = 1.0 / 60;

typedef struct {
    kn_sheet *sheet;
    kn_text *text;
    bool is_old;
    kn_loss rounded;
} resource;

static void add_string(kn_text *text, const char *string)
{
    kn_text_add_char(text, '"');
    for (const char *at = string; *at; at++) {
        if (*at == '"' || *at == '\\')
            kn_text_add_char(text, '\\');
        kn_text_add_char(text, *at);
    }
    kn_text_add_char(text, '"');
}

/* Without a point it would be an integer. */
static void add_real(kn_text *text, double number)
{
    size_t start = text->length;
    kn_text_add_number(text, number);
    if (!strpbrk(text->bytes + start, ".e"))
        kn_text_add(text, ".0");
}

static void add_id(const resource *it, const char *before, size_t index, const char *after)
{
    const char *quote = it->is_old ? "" : "\"";
    kn_text_printf(it->text, "%s%s%zu%s%s", before, quote, index + 1, quote, after);
}

/* A region of no size would be the whole texture, so such a frame is no texture at all. */
static bool has_texture(const kn_sheet_frame *own)
{
    return kn_has_rectangle(&own->frame.whole);
}

static void add_frame(const resource *it, const kn_sheet_frame *own)
{
    const kn_cut *cut = &own->frame.whole;
    add_id(it, "\n[sub_resource type=\"AtlasTexture\" id=", own->index, "]\nresource_name = ");
    add_string(it->text, own->frame.name);
    add_id(it, "\natlas = ExtResource(", own->page, ")\n");
    kn_text_printf(it->text, "region = Rect2(%d, %d, %d, %d)\n", cut->x, cut->y, cut->width,
                   cut->height);
    if (kn_is_trimmed(cut))
        kn_text_printf(it->text, "margin = Rect2(%d, %d, %d, %d)\n", cut->left, cut->top,
                       cut->source_width - cut->width, cut->source_height - cut->height);
    /* The editor shows the first name, which is anyone's to change; kineo reads this one. */
    kn_text_add(it->text, "metadata/frame_name = ");
    add_string(it->text, own->frame.name);
    kn_text_add_char(it->text, '\n');
}

static void add_texture(const resource *it, const kn_step *step)
{
    if (has_texture(kn_frame_shown(step)))
        add_id(it, "SubResource(", kn_frame_shown(step)->index, ")");
    else
        kn_text_add(it->text, "null");
}

/* Each returns the seconds of a frame at the animation's speed. */
static double add_repeated_steps(resource *it, const kn_animation *animation)
{
    double beat = kn_common_beat(animation, shortest_beat);
    kn_note_loss(&it->rounded, !beat, animation->name);
    if (!beat)
        beat = fmax(screen_beat, kn_animation_pass_seconds(animation) / MOST_ROUNDED_BEATS);
    const char *comma = "";
    for (size_t i = 0; i < animation->step_count; i++) {
        for (size_t left = kn_beats_of_step(animation, i, beat); left; left--, comma = ", ") {
            kn_text_add(it->text, comma);
            add_texture(it, &animation->steps[i]);
        }
    }
    return beat;
}

static double add_timed_steps(const resource *it, const kn_animation *animation)
{
    double beat = kn_shortest_step(animation);
    for (size_t i = 0; i < animation->step_count; i++) {
        kn_text_printf(it->text, "%s{\n\"duration\": ", i ? ", " : "");
        add_real(it->text, kn_step_seconds(animation, i) / beat);
        kn_text_add(it->text, ",\n\"texture\": ");
        add_texture(it, &animation->steps[i]);
        kn_text_add(it->text, "\n}");
    }
    return beat;
}

static void add_animation(resource *it, const kn_animation *animation)
{
    kn_text_add(it->text, "{\n\"frames\": [");
    double beat = it->is_old ? add_repeated_steps(it, animation) : add_timed_steps(it, animation);
    kn_text_printf(it->text, "],\n\"loop\": %s,\n\"name\": %s",
                   animation->loops == KN_LOOP_FOR_EVER ? "true" : "false", it->is_old ? "" : "&");
    add_string(it->text, animation->name);
    kn_text_add(it->text, ",\n\"speed\": ");
    add_real(it->text, 1 / beat);
    kn_text_add(it->text, "\n}");
}

/* A frame is there only as a step, so those that no animation shows make their own by name. */
static void animate_the_rest(kn_sheet *sheet)
{
    const bool *shown = kn_sheet_find_shown(sheet);
    KN_VECTOR(kn_sheet_frame *) rest = {0};
    for (size_t i = 0; i < sheet->frames.count; i++) {
        if (!shown[i])
            KN_PUSH(&rest, sheet->frames.items[i]);
    }
    kn_map taken = {0};
    for (size_t i = 0; i < sheet->animations.count; i++)
        kn_map_put(&taken, sheet->animations.items[i]->name, sheet);
    bool had_some = sheet->animations.count;
    kn_animation_cache inferred = {0};
    kn_sheet_infer(sheet, rest.items, rest.count, &inferred);
    kn_loss added = {0};
    for (size_t i = 0; i < inferred.list.count; i++) {
        kn_animation *own = kn_arena_copy(&sheet->arena, inferred.list.items[i], 1, sizeof *own);
        own->name = kn_sheet_unused_name(sheet, &taken, own->name);
        kn_map_put(&taken, own->name, sheet);
        KN_PUSH(&sheet->animations, own);
        kn_note_loss(&added, had_some, own->name);
    }
    kn_sheet_warn(sheet, &added, "has frames only in animations, so the rest make new ones");
    kn_animation_cache_free(&inferred);
    kn_map_free(&taken);
    KN_VECTOR_FREE(&rest);
}

static void write_resource(kn_sheet *sheet, bool is_old)
{
    if (!sheet->animations_are_chosen)
        animate_the_rest(sheet);
    const bool *shown = kn_sheet_find_shown(sheet);

    resource it = {sheet, kn_sheet_add_file(sheet, sheet->request->path), .is_old = is_old};
    kn_text_printf(it.text, "[gd_resource type=\"SpriteFrames\" format=%d]\n\n", is_old ? 2 : 3);
    for (size_t page = 0; page < sheet->pages.count; page++) {
        kn_text_printf(it.text, "[ext_resource type=\"Texture%s\" path=", is_old ? "" : "2D");
        add_string(it.text, kn_page_name(sheet, page));
        add_id(&it, " id=", page, "]\n");
    }
    kn_loss nameless = {0};
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_sheet_frame *own = sheet->frames.items[i];
        if (shown[i] && has_texture(own))
            add_frame(&it, own);
        else
            kn_note_loss(&nameless, shown[i] && strcmp(own->frame.name, "empty") != 0,
                         own->frame.name);
    }
    kn_sheet_warn(sheet, &nameless, "has no texture for a frame of no size, so names are lost");
    kn_text_add(it.text, "\n[resource]\nanimations = [");
    for (size_t i = 0; i < sheet->animations.count; i++) {
        kn_text_add(it.text, i ? ", " : "");
        add_animation(&it, sheet->animations.items[i]);
    }
    kn_text_add(it.text, "]\n");
    kn_sheet_warn(sheet, &it.rounded, "has one speed for each animation, so delays are rounded");
}

void kn_write_godot_3(kn_sheet *sheet)
{
    write_resource(sheet, true);
}

void kn_write_godot_4(kn_sheet *sheet)
{
    write_resource(sheet, false);
}
