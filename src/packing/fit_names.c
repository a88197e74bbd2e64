/* Changes the names and aliases that the target cannot carry. Escaping is up to its writer. */
#include "base/utf8.h"
#include "packing/stages.h"

/* XML has no way to write most controls, or the last two codes of the first plane. An outline has
 * no escapes at all: a colon makes a field of a line, and blanks at its ends are cut off. */
static bool can_hold(kn_naming naming, uint32_t code, bool at_an_end)
{
    if (naming == KN_ANY_TEXT)
        return true;
    if (code < ' ' || (code >= 0x7f && code <= 0x9f) || code == 0xfffe || code == 0xffff)
        return false;
    bool is_blank = code == ' ' || code == 0xa0 || code == 0x3000 || code == 0xfeff;
    return naming == KN_ONE_LINE ||
           (code != ':' && code != 0x2028 && code != 0x2029 && !(is_blank && at_an_end));
}

/* Returns whether it had to change anything. */
static bool add_held(kn_text *held, kn_naming naming, const char *name)
{
    size_t size = strlen(name);
    bool changed = !size && naming != KN_ANY_TEXT;
    kn_text_add(held, changed ? "_" : "");
    for (size_t at = 0; at < size;) {
        uint32_t code = 0;
        size_t length = kn_utf8_decode(name + at, size - at, &code);
        bool fits = length && can_hold(naming, code, !at || at + length == size);
        kn_text_append(held, fits ? name + at : "_", fits ? length : 1);
        changed |= !fits;
        at += KN_MAX(length, 1);
    }
    return changed;
}

bool kn_can_hold_name(kn_naming naming, const char *name)
{
    kn_text held = {0};
    bool changed = add_held(&held, naming, name);
    kn_text_free(&held);
    return !changed;
}

typedef KN_VECTOR(const char **) name_slots;

/* Names that need no change are taken first, so that they keep theirs. */
static void fit_all(kn_sheet *sheet, const name_slots *slots, kn_loss *loss)
{
    kn_naming naming = sheet->target->naming;
    kn_map taken = {0};
    name_slots unfit = {0};
    for (size_t i = 0; i < slots->count; i++) {
        const char *name = *slots->items[i];
        if (!kn_can_hold_name(naming, name) || kn_map_add(&taken, name, name))
            KN_PUSH(&unfit, slots->items[i]);
    }
    for (size_t i = 0; i < unfit.count; i++) {
        kn_note_loss(loss, true, *unfit.items[i]);
        kn_text held = {0};
        add_held(&held, naming, *unfit.items[i]);
        const char *name = kn_arena_string(&sheet->arena, kn_text_string(&held));
        name = *unfit.items[i] = kn_sheet_unused_name(sheet, &taken, name);
        kn_map_put(&taken, name, name);
        kn_text_free(&held);
    }
    KN_VECTOR_FREE(&unfit);
    kn_map_free(&taken);
}

static void list_frame_names(kn_sheet *sheet, name_slots *slots)
{
    for (size_t i = 0; i < sheet->frames.count; i++) {
        kn_frame *frame = &sheet->frames.items[i]->frame;
        const char **aliases = kn_arena_copy(&sheet->arena, (const void *)frame->aliases,
                                             frame->alias_count, sizeof *aliases);
        frame->aliases = aliases;
        KN_PUSH(slots, &frame->name);
        for (size_t alias = 0; alias < frame->alias_count; alias++)
            KN_PUSH(slots, &aliases[alias]);
    }
}

void kn_fit_names(kn_sheet *sheet)
{
    kn_loss loss = {0};
    name_slots slots = {0};
    list_frame_names(sheet, &slots);
    fit_all(sheet, &slots, &loss);
    slots.count = 0;
    for (size_t i = 0; i < sheet->animations.count && kn_sheet_holds(sheet, KN_HOLDS_ANIMATIONS);
         i++)
        KN_PUSH(&slots, &sheet->animations.items[i]->name);
    fit_all(sheet, &slots, &loss);
    KN_VECTOR_FREE(&slots);
    kn_sheet_warn(sheet, &loss, "cannot hold some names, so they are changed");
}

void kn_spell_out_aliases(kn_sheet *sheet)
{
    size_t count = kn_sheet_holds(sheet, KN_HOLDS_ALIASES) ? 0 : sheet->frames.count;
    kn_loss loss = {0};
    for (size_t i = 0; i < count; i++) {
        kn_sheet_frame *own = sheet->frames.items[i];
        size_t aliases = own->frame.alias_count;
        own->frame.alias_count = 0;
        for (size_t alias = 0; alias < aliases; alias++) {
            if (kn_sheet_holds(sheet, KN_HOLDS_STILLS))
                kn_sheet_add_frame(sheet, own)->frame.name = own->frame.aliases[alias];
            else
                kn_note_loss(&loss, true, own->frame.aliases[alias]);
        }
    }
    kn_sheet_warn(sheet, &loss, "has no aliases, so those names are lost");
}
