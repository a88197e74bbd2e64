/* Phaser's multi-atlas, and its list of animations. */
#include "packing/writers/beat.h"
#include "packing/writers/texturepacker.h"

enum { MILLISECONDS = 1000 };

/* A faster rate than the screen's would be an odd one to find in the file. */
static const double shortest_beat = 1.0 / 100;

/* The game's key for a sheet is taken to be its file's stem. A grid's cells go by number. */
static kn_json *step_record(kn_sheet *sheet, const kn_step *step)
{
    const kn_file *read = kn_frame_shown(step)->first_part;
    bool alone = !kn_sheet_holds(sheet, KN_HOLDS_FRAMES);
    kn_json *record = kn_json_create();
    kn_json_add_string(
        record, "key",
        kn_path_stem(kn_json_arena(record), alone ? read->path : sheet->request->path));
    const char *name = kn_name_shown(sheet, step);
    bool is_cell = alone && read->is_picture && *name && !name[strspn(name, "0123456789")];
    if (is_cell)
        kn_json_add_number(record, "frame", strtod(name, NULL));
    else
        kn_json_add_string(record, "frame", name);
    return record;
}

/* A frame's own duration replaces the rate's in Phaser 3.90 and 4, but adds to it in 3.55. Frames
 * that repeat mean the same to all, so durations are only for delays that have no common beat. */
static void add_animation(kn_sheet *sheet, kn_json *list, const kn_animation *animation)
{
    double beat = kn_common_beat(animation, shortest_beat);
    kn_json *entry = kn_json_add_object(list, NULL);
    kn_json_add_string(entry, "key", animation->name);
    kn_json_add_string(entry, "type", "frame");
    kn_json_add_number(entry, "frameRate",
                       beat ? 1 / beat
                            : (double)animation->step_count / kn_animation_pass_seconds(animation));
    kn_json_add_exact_number(
        entry, "repeat", animation->loops == KN_LOOP_FOR_EVER ? -1 : (double)animation->loops - 1);
    if (animation->lead_in)
        kn_json_add_number(entry, "delay", animation->lead_in * MILLISECONDS);
    kn_json *frames = kn_json_add_list(entry, "frames");
    for (size_t i = 0; i < animation->step_count; i++) {
        for (size_t left = beat ? kn_beats_of_step(animation, i, beat) : 1; left; left--) {
            kn_json *record = step_record(sheet, &animation->steps[i]);
            if (!beat)
                kn_json_add_number(record, "duration",
                                   kn_step_seconds(animation, i) * MILLISECONDS);
            kn_json_add_record(frames, NULL, record);
        }
    }
}

static void add_animation_file(kn_sheet *sheet, const char *path)
{
    kn_json *root = kn_json_create();
    kn_json *list = kn_json_add_list(root, "anims");
    for (size_t i = 0; i < sheet->animations.count; i++)
        add_animation(sheet, list, sheet->animations.items[i]);
    kn_json_add_number(root, "globalTimeScale", 1);
    kn_json_print_indented(root, kn_sheet_add_file(sheet, path));
}

void kn_write_phaser_animations(kn_sheet *sheet)
{
    add_animation_file(sheet, sheet->request->path);
}

void kn_write_phaser_atlas(kn_sheet *sheet)
{
    kn_json *root = kn_json_create();
    kn_json *textures = kn_json_add_list(root, "textures");
    for (size_t page = 0; page < sheet->pages.count; page++) {
        kn_json *texture = kn_json_add_object(textures, NULL);
        kn_add_page_keys(sheet, page, texture);
        kn_add_frames_of_page(sheet, page, true, texture);
    }
    kn_add_meta(root);
    kn_json_print_indented(root, kn_sheet_add_file(sheet, sheet->request->path));
    if (sheet->animations.count)
        add_animation_file(sheet, kn_sheet_path(sheet, 0, "-animations.json"));
}
