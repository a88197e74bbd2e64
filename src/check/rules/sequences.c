/* Numbered frames with one left out: sequence-gap. */
#include "check/rules/rules.h"

#include "base/path.h"
#include "model/inference.h"

#include <string.h>

enum { FEWEST_FRAMES = 4, MOST_DIGITS = 9 };

typedef struct {
    kn_numbered name;
    const kn_frame *frame;
} member;

typedef KN_VECTOR(member) members;

bool kn_split_at_number(const char *name, kn_numbered *out)
{
    size_t start = 0;
    size_t end = 0;
    if (!kn_find_frame_number(name, &start, &end) || end - start > MOST_DIGITS)
        return false;
    *out = (kn_numbered){name, start, end, 0};
    for (size_t i = start; i < end; i++)
        out->number = out->number * 10 + (name[i] - '0');
    return true;
}

int kn_compare_series(const kn_numbered *a, const kn_numbered *b)
{
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    int order = memcmp(a->name, b->name, a->start);
    return order ? order : strcmp(a->name + a->end, b->name + b->end);
}

static int compare_members(const void *first, const void *second)
{
    const kn_numbered *a = &((const member *)first)->name;
    const kn_numbered *b = &((const member *)second)->name;
    int order = kn_compare_series(a, b);
    order = order ? order : (a->number > b->number) - (a->number < b->number);
    return order ? order : strcmp(a->name, b->name);
}

static void add_member(members *all, const char *name, const kn_frame *frame)
{
    member added = {.frame = frame};
    if (!kn_split_at_number(name, &added.name))
        return;
    if (frame->counter_digits) {
        added.name.start = added.name.end - frame->counter_digits;
        added.name.number = strtol(name + added.name.start, NULL, 10);
    }
    KN_PUSH(all, added);
}

/* The member after the one missing number, or NULL. */
static const member *find_gap(const member *series, size_t count)
{
    const member *after = NULL;
    for (size_t i = 0; i < count; i++) {
        const kn_frame *frame = series[i].frame;
        if (frame->broken || frame->whole.source_width != series->frame->whole.source_width ||
            frame->whole.source_height != series->frame->whole.source_height)
            return NULL;
        long step = i ? series[i].name.number - series[i - 1].name.number : 1;
        if (step != 1 && (step != 2 || after))
            return NULL;
        after = step == 2 ? &series[i] : after;
    }
    return after;
}

static bool folder_may_have(kn_subject *sheet, const char *name)
{
    const kn_sheet_index *index =
        kn_sheets_in(sheet->project, kn_path_folder(&sheet->arena, sheet->file->path));
    return index->first_broken || kn_holders_of(index, name);
}

static void check_series(kn_subject *sheet, const member *series, size_t count)
{
    const member *after = count >= FEWEST_FRAMES ? find_gap(series, count) : NULL;
    if (!after)
        return;
    const kn_numbered *before = &after[-1].name;
    const char *missing = kn_arena_printf(&sheet->arena, "%.*s%0*ld%s", (int)before->start,
                                          before->name, (int)(before->end - before->start),
                                          before->number + 1, before->name + before->end);
    if (folder_may_have(sheet, missing))
        return;
    kn_diags_add(sheet->diags, after->frame->place, KN_RULE_SEQUENCE_GAP,
                 "'%s' is missing from the frames numbered %ld to %ld; was it left out of the "
                 "export?",
                 missing, series->name.number, series[count - 1].name.number);
}

void kn_check_sequences(kn_subject *sheet)
{
    const kn_file *file = sheet->file;
    /* A name that is there twice, or cannot be read, may be the missing one. */
    if (file->incomplete || file->document.clashes.count || file->frames.count != file->names.count)
        return;
    members all = {0};
    for (size_t i = 0; i < file->frames.count; i++) {
        const kn_frame *frame = file->frames.items[i];
        for (size_t name = 0; name <= frame->alias_count; name++)
            add_member(&all, kn_frame_name_at(frame, name), frame);
    }
    KN_SORT(&all, compare_members);
    for (size_t start = 0, end = 0; start < all.count; start = end) {
        while (end < all.count &&
               kn_compare_series(&all.items[start].name, &all.items[end].name) == 0)
            end++;
        check_series(sheet, all.items + start, end - start);
    }
    KN_VECTOR_FREE(&all);
}
