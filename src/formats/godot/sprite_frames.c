/* SpriteFrames: Godot's lists of frame animations. */
#include "formats/godot/godot.h"

enum { DEFAULT_SPEED = 5 };

static void read_frame(kn_godot *it, kn_godot_value at, kn_godot_flipbook *book)
{
    double duration = 1;
    bool is_bare = kn_is(at.value, KN_NULL) || kn_get(at.value, "ExtResource") ||
                   kn_get(at.value, "SubResource");
    if (!is_bare) {
        if (!kn_expect(&at.file->reader, at.value, KN_DICT) ||
            !kn_optional_time(&at.file->reader, at.value, "duration", &duration))
            return;
        at.value = kn_get(at.value, "texture");
    }
    book->pictures[book->count] = kn_godot_texture(it, at);
    book->durations[book->count++] = duration;
}

static double read_speed(kn_reader *reader, const kn_value *entry, const kn_godot_flipbook *book)
{
    double speed = kn_optional_number(reader, entry, "speed", DEFAULT_SPEED);
    if (speed <= 0 && book->count > 1) {
        kn_report(reader, kn_get(entry, "speed"), KN_RULE_BAD_DELAY,
                  "'%s' has a speed of %g, so it stays on its first frame; use more than 0",
                  book->animation.name, speed)
            ->drops_data = false;
    }
    return speed > 0 ? speed : DEFAULT_SPEED;
}

static kn_godot_flipbook *read_flipbook(kn_godot *it, kn_godot_file *file, const kn_value *entry)
{
    kn_reader *reader = &file->reader;
    if (!kn_expect(reader, entry, KN_DICT))
        return NULL;
    const kn_value *name = kn_require(reader, entry, "name", KN_STRING);
    const kn_value *frames = kn_require(reader, entry, "frames", KN_ARRAY);
    if (!name || !frames)
        return NULL;
    kn_godot_flipbook *book = KN_NEW(&it->arena, kn_godot_flipbook);
    book->animation = (kn_animation){
        .name = kn_string(name),
        .loops = kn_optional_bool(reader, entry, "loop", true) ? KN_LOOP_FOR_EVER : 1,
        .has_loops = true,
        .has_delay_units = true,
        .place = kn_place_of(reader, name),
    };
    book->pictures = KN_NEW_ARRAY(&it->arena, kn_godot_picture, kn_count(frames));
    book->durations = KN_NEW_ARRAY(&it->arena, double, kn_count(frames));
    if (!kn_first(frames))
        kn_warn_of_empty_animation(reader, frames, kn_string(name));
    KN_EACH (frame, frames)
        read_frame(it, (kn_godot_value){file, frame}, book);
    book->animation.delay_per_unit = 1 / read_speed(reader, entry, book);
    return book;
}

const kn_godot_flipbook *kn_godot_flipbooks(kn_godot *it, const kn_godot_resource *frames)
{
    kn_godot_flipbook *head = kn_godot_recall(it, "flipbooks", frames, "");
    if (head)
        return head->next;
    kn_godot_flipbook *last = head = KN_NEW(&it->arena, kn_godot_flipbook);
    kn_godot_remember(it, "flipbooks", frames, "", head);
    KN_EACH (entry, kn_optional(&frames->file->reader, frames->section, "animations", KN_ARRAY)) {
        kn_godot_flipbook *book = read_flipbook(it, frames->file, entry);
        if (!book)
            continue;
        kn_godot_remember(it, "flipbook", frames, book->animation.name, book);
        last = last->next = book;
    }
    return head->next;
}

const kn_godot_flipbook *kn_godot_flipbook_named(kn_godot *it, const kn_godot_resource *frames,
                                                 const char *name)
{
    return frames && name && kn_godot_flipbooks(it, frames)
               ? kn_godot_recall(it, "flipbook", frames, name)
               : NULL;
}

void kn_godot_list_flipbooks(kn_godot *it, const kn_godot_resource *frames)
{
    kn_reader *reader = it->reader;
    kn_godot_spend_on(it, frames->file, frames->section);
    for (const kn_godot_flipbook *book = kn_godot_flipbooks(it, frames);
         book && !reader->over_limit; book = book->next) {
        for (size_t i = 0; i < book->count && !reader->over_limit; i++) {
            kn_step step = {kn_godot_step_frame(it, &book->pictures[i]),
                            .delay_units = book->durations[i]};
            kn_step_add(reader, (kn_draft_step){step, .place = book->animation.place});
        }
        kn_animation_end(reader, &book->animation, NULL);
    }
}
