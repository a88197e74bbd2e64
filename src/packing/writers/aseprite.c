/* Aseprite's JSON. A tag is a run of the list, so a frame is listed again wherever an animation
 * needs it elsewhere or for another time. Phaser plays a tag only if frames are named by position.
 */
#include "packing/writers/texturepacker.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { MILLISECONDS = 1000, USUAL_MILLISECONDS = 100 };

typedef struct {
    const kn_sheet_frame *frame;
    double milliseconds; /* 0 until an animation says */
} entry;

typedef struct {
    kn_sheet *sheet;
    size_t page;
    KN_VECTOR(entry) entries;
    size_t *first_places; /* by the frame's index, counting from 1 */
    kn_loss renamed, rounded;
} listing;

static double milliseconds_of(const kn_animation *animation, size_t step)
{
    return fmax(1, round(kn_step_seconds(animation, step) * MILLISECONDS));
}

static void append(listing *list, const kn_sheet_frame *frame)
{
    KN_PUSH(&list->entries, (entry){.frame = frame});
    if (!list->first_places[frame->index])
        list->first_places[frame->index] = list->entries.count;
}

/* In the order of their names, since a list without tags is played as it stands. */
static void append_unlisted(listing *list)
{
    kn_frames rest = {0};
    for (size_t i = 0; i < list->sheet->frames.count; i++) {
        if (!list->first_places[i] && list->sheet->frames.items[i]->page == list->page)
            KN_PUSH(&rest, &list->sheet->frames.items[i]->frame);
    }
    kn_sort_by_name(&rest);
    for (size_t i = 0; i < rest.count; i++)
        append(list, (const kn_sheet_frame *)rest.items[i]);
    KN_VECTOR_FREE(&rest);
}

static bool is_listed_at(const listing *list, const kn_animation *animation, size_t start)
{
    bool listed = list->entries.items && animation->step_count <= list->entries.count - start;
    for (size_t i = 0; listed && i < animation->step_count; i++) {
        const entry *own = &list->entries.items[start + i];
        listed = own->frame == kn_frame_shown(&animation->steps[i]) &&
                 (!own->milliseconds || own->milliseconds == milliseconds_of(animation, i));
    }
    return listed;
}

/* Returns where it starts. */
static size_t list_animation(listing *list, const kn_animation *animation)
{
    size_t start = list->first_places[kn_frame_shown(animation->steps)->index];
    if (!start-- || !is_listed_at(list, animation, start)) {
        start = list->entries.count;
        for (size_t i = 0; i < animation->step_count; i++)
            append(list, kn_frame_shown(&animation->steps[i]));
    }
    bool too_short = false;
    for (size_t i = 0; i < animation->step_count; i++) {
        list->entries.items[start + i].milliseconds = milliseconds_of(animation, i);
        too_short |= kn_step_seconds(animation, i) * MILLISECONDS < 0.5;
    }
    kn_note_loss(&list->rounded, too_short, animation->name);
    return start;
}

static void add_tag(listing *list, kn_json *tags, const kn_animation *animation)
{
    size_t start = list_animation(list, animation);
    kn_json *tag = kn_json_create();
    kn_json_add_string(tag, "name", animation->name);
    kn_json_add_number(tag, "from", (double)start);
    kn_json_add_number(tag, "to", (double)(start + animation->step_count - 1));
    kn_json_add_string(tag, "direction", "forward");
    if (animation->has_loops || animation->loops != 1)
        kn_json_add_string(
            tag, "repeat",
            kn_arena_printf(kn_json_arena(tag), "%" PRId64, KN_MAX(animation->loops, 0)));
    kn_json_add_record(tags, NULL, tag);
}

static bool is_named_by_position(const kn_sheet *sheet)
{
    bool named = true;
    for (size_t i = 0; named && i < sheet->frames.count; i++) {
        char position[24];
        snprintf(position, sizeof position, "%zu", i);
        named = strcmp(sheet->frames.items[i]->frame.name, position) == 0;
    }
    return named;
}

static void add_entries(listing *list, bool by_position, kn_json *frames)
{
    for (size_t i = 0; i < list->entries.count; i++) {
        const entry *own = &list->entries.items[i];
        const kn_frame *frame = &own->frame->frame;
        const char *name =
            by_position ? kn_arena_printf(kn_json_arena(frames), "%zu", i) : frame->name;
        kn_note_loss(&list->renamed, strcmp(name, frame->name) != 0, frame->name);
        kn_json *record = kn_frame_record(frame, NULL);
        kn_json_add_exact_number(record, "duration",
                                 own->milliseconds ? own->milliseconds : USUAL_MILLISECONDS);
        kn_json_add_record(frames, name, record);
    }
}

static void write_page(listing *list, bool keeps_positions)
{
    kn_sheet *sheet = list->sheet;
    kn_json *root = kn_json_create();
    kn_json *frames = kn_json_add_object(root, "frames");
    kn_json *meta = kn_add_meta(root);
    kn_add_page_keys(sheet, list->page, meta);
    kn_json *tags = kn_json_add_list(meta, "frameTags");
    list->entries.count = 0;
    if (keeps_positions)
        append_unlisted(list);
    bool has_tags = false;
    for (size_t i = 0; i < sheet->animations.count; i++) {
        const kn_animation *animation = sheet->animations.items[i];
        if (kn_page_of_animation(animation) != list->page)
            continue;
        /* All the frames in their order need no tag, and so can keep their names. */
        bool is_whole = animation->implied && sheet->animations.count == 1 &&
                        animation->loops == 1 && animation->step_count == sheet->frames.count;
        for (size_t j = 0; is_whole && j < animation->step_count; j++)
            is_whole = kn_frame_shown(&animation->steps[j])->index == j;
        if (is_whole)
            list_animation(list, animation);
        else
            add_tag(list, tags, animation);
        has_tags |= !is_whole;
    }
    append_unlisted(list);
    add_entries(list, has_tags, frames);
    kn_json_print_indented(root, kn_sheet_add_file(sheet, kn_sheet_path(sheet, list->page, NULL)));
}

void kn_write_aseprite(kn_sheet *sheet)
{
    listing list = {sheet, .first_places = kn_alloc(sheet->frames.count, sizeof(size_t))};
    bool keeps_positions = is_named_by_position(sheet);
    for (; list.page < sheet->pages.count; list.page++)
        write_page(&list, keeps_positions);
    kn_warn_of_spans(sheet,
                     "has no tags that span pages, so without a larger --max-size they are lost");
    kn_sheet_warn(sheet, &list.renamed, "names the frames of tags by position, so names are lost");
    kn_sheet_warn(sheet, &list.rounded, "counts in milliseconds, so shorter steps last one");
    KN_VECTOR_FREE(&list.entries);
    free(list.first_places);
}
