/* cocos2d's animation lists. */
#include "packing/writers/cocos_animations.h"

#include "base/names.h"
#include "document/json_writer.h"
#include "packing/writers/beat.h"

static void add_animation(kn_sheet *sheet, kn_json *list, const kn_animation *animation)
{
    /* Where the source gave each frame a time, the shortest is the unit. */
    double unit = animation->has_delay_units ? 0 : kn_shortest_step(animation);
    double units_a_unit = unit > 0 ? unit / animation->delay_per_unit : 1;
    kn_json *entry = kn_json_add_object(list, animation->name);
    kn_json_add_exact_number(entry, "delayPerUnit", animation->delay_per_unit * units_a_unit);
    kn_json_add_exact_number(entry, "loops", (double)animation->loops);
    kn_json_add_bool(entry, "restoreOriginalFrame", animation->restore_original_frame);
    kn_json *frames = kn_json_add_list(entry, "frames");
    for (size_t i = 0; i < animation->step_count; i++) {
        const kn_step *step = &animation->steps[i];
        kn_json *frame = kn_json_add_object(frames, NULL);
        kn_json_add_string(frame, "spriteframe", kn_name_shown(sheet, step));
        kn_json_add_number(frame, "delayUnits", step->delay_units / units_a_unit);
        if (step->notification)
            kn_json_add_raw(frame, "notification", step->notification);
    }
}

/* JSON spells them so, and the writer of plists replaces them. */
static bool has_controls(const kn_animation *animation)
{
    for (size_t i = 0; i < animation->step_count; i++) {
        const char *at = animation->steps[i].notification;
        for (; at && (at = strchr(at, '\\')); at += 2) {
            if (strchr("bfr", at[1]) || kn_starts_with(at, "\\u000") ||
                kn_starts_with(at, "\\u001"))
                return true;
        }
    }
    return false;
}

void kn_add_cocos_animations(kn_sheet *sheet, const char *path, const kn_strings *sheet_names)
{
    kn_json *root = kn_json_create();
    kn_json *list = kn_json_add_object(root, "animations");
    kn_loss controls = {0};
    for (size_t i = 0; i < sheet->animations.count; i++) {
        const kn_animation *animation = sheet->animations.items[i];
        add_animation(sheet, list, animation);
        kn_note_loss(&controls, has_controls(animation), animation->name);
    }
    kn_sheet_warn(sheet, &controls, "cannot hold control characters, so notifications are changed");
    kn_json *properties = kn_json_add_object(root, "properties");
    kn_json_add_number(properties, "format", 2);
    kn_json *sheets = kn_json_add_list(properties, "spritesheets");
    for (size_t i = 0; i < sheet_names->count; i++)
        kn_json_add_string(sheets, NULL, sheet_names->items[i]);
    kn_json_print_plist(root, kn_sheet_add_file(sheet, path));
}

/* Absolute and without links, though the last folders may not have been made yet. */
static const char *real_folder(kn_arena *arena, const char *file)
{
    const char *folder = kn_path_folder(arena, file);
    const char *below = "";
    char real[PATH_MAX] = "";
    while (!kn_real_path(*folder ? folder : ".", real) && *folder) {
        below = kn_path_join(arena, kn_path_name(folder), below);
        folder = kn_path_folder(arena, folder);
    }
    return kn_path_join(arena, kn_path_tidied(arena, kn_path_join(arena, real, below)), "");
}

static const char *way_to(kn_arena *arena, const char *from_file, const char *to_file)
{
    const char *from = kn_path_tidied(arena, real_folder(arena, from_file));
    const char *to = kn_path_join(arena, real_folder(arena, to_file), kn_path_name(to_file));
    return kn_path_relative(arena, from, to);
}

void kn_write_cocos_animations(kn_sheet *sheet)
{
    const char *path = sheet->request->path;
    kn_strings names = {0};
    kn_map seen = {0};
    kn_loss foreign = {0};
    for (size_t i = 0; i < sheet->animations.count; i++) {
        const kn_animation *animation = sheet->animations.items[i];
        for (size_t j = 0; j < animation->step_count; j++) {
            const kn_file *file = kn_frame_shown(&animation->steps[j])->first_part;
            if (kn_map_add(&seen, file->path, file))
                continue;
            KN_PUSH(&names, way_to(&sheet->arena, path, file->path));
            kn_note_loss(&foreign, !kn_starts_with(file->format_name, "cocos2d-sheet"), file->path);
        }
    }
    if (foreign.count)
        kn_say(sheet->messages, KN_REMARK,
               "cocos2d cannot load '%s'; without --format, the sheet is converted too",
               foreign.first);
    kn_add_cocos_animations(sheet, path, &names);
    kn_map_free(&seen);
    KN_VECTOR_FREE(&names);
}
