/* Runs the rules over one file, and holds those that take a few lines. */
#include "check/rules/rules.h"

#include "base/path.h"
#include "reader/reader.h"

#include <math.h>
#include <string.h>

enum { LARGEST_SAFE_SIDE = 4096, DEEPEST_ENTRY = 4 };

/* The value that describes a frame, or NULL. */
static const kn_value *entry_of(const kn_frame *frame)
{
    const kn_value *name = kn_value_at(frame->place);
    return !name || kn_is_container(name) ? name : kn_parent(name);
}

static void add_indices(const kn_trail *trail, kn_text *key)
{
    if (!trail || !trail->parent)
        return;
    add_indices(trail->parent, key);
    kn_text_printf(key, "/%u", trail->index);
}

/* A frame that leaves its texture is broken, and so needs no mark here. */
static void note_faulty_values(kn_subject *subject)
{
    const kn_diags *loaded = &subject->file->diags;
    for (size_t i = 0; i < loaded->list.count; i++) {
        const kn_diag *diag = &loaded->list.items[i];
        const char *key = "";
        for (size_t depth = 0; depth < KN_MIN(diag->path_length, (size_t)DEEPEST_ENTRY); depth++) {
            key = kn_arena_printf(&subject->arena, "%s/%u", key, diag->path[depth].index);
            kn_map_put(&subject->faulty_values, key, diag);
        }
    }
}

bool kn_frame_is_sound(const kn_subject *sheet, const kn_frame *frame)
{
    if (frame->broken || !sheet->faulty_values.count)
        return !frame->broken;
    kn_text key = {0};
    add_indices((const kn_trail *)entry_of(frame), &key);
    bool sound = !kn_map_get(&sheet->faulty_values, kn_text_string(&key));
    kn_text_free(&key);
    return sound;
}

const kn_image *kn_pixels_of(kn_page_subject *texture)
{
    const kn_texture *described = &texture->page->texture;
    if (!texture->decoding_tried) {
        texture->decoding_tried = true;
        kn_image_error error;
        if (!kn_texture_decode(described, &texture->pixels, &error))
            kn_texture_report(described, &error, texture->sheet->diags);
    }
    return texture->pixels.pixels ? &texture->pixels : NULL;
}

static void check_trim(kn_subject *sheet, const kn_frame *frame)
{
    const kn_geometry *exact = &frame->exact;
    if (frame->overhang <= 1 || !kn_frame_is_sound(sheet, frame))
        return;
    kn_diags_add(sheet->diags, frame->place, KN_RULE_TRIM_MISMATCH,
                 "'spriteSourceSize' puts frame '%s' %g pixels outside its 'sourceSize' of %gx%g; "
                 "export the sheet again",
                 frame->name, frame->overhang, exact->source_width, exact->source_height);
}

static void check_texture_size(kn_subject *sheet, const kn_texture *texture)
{
    if (KN_MAX(texture->info.width, texture->info.height) <= LARGEST_SAFE_SIDE)
        return;
    kn_diags_add(sheet->diags, texture->place, KN_RULE_TEXTURE_TOO_LARGE,
                 "'%s' is %dx%d, and many phones take at most %d a side; split the sheet",
                 kn_path_name(texture->path), texture->info.width, texture->info.height,
                 LARGEST_SAFE_SIDE);
}

static void check_encoding(const kn_file *file, kn_diags *diags)
{
    if (file->document.binary || file->document.was_utf16) {
        kn_diags_add_for_file(diags, file->path, KN_RULE_UNPORTABLE_PLIST,
                              "cocos2d-x reads a %s plist only on Apple's systems; save it as "
                              "XML in UTF-8",
                              file->document.binary ? "binary" : "UTF-16");
    }
}

static bool has_report(const kn_diags *diags, kn_rule rule)
{
    for (size_t i = 0; i < diags->list.count; i++) {
        if (diags->list.items[i].rule == rule)
            return true;
    }
    return false;
}

static int compare_by_picture(const void *first, const void *second)
{
    const kn_page *a = *(const kn_page *const *)first;
    const kn_page *b = *(const kn_page *const *)second;
    int order = strcmp(a->texture.identity, b->texture.identity);
    return order ? order : (a->first_frame > b->first_frame) - (a->first_frame < b->first_frame);
}

/* Pages that share a picture come together, so that it is decoded and judged once. */
static void inspect_pages(kn_subject *sheet)
{
    const kn_file *file = sheet->file;
    KN_VECTOR(const kn_page *) pages = {0};
    for (size_t i = 0; i < file->pages.count; i++) {
        const kn_page *page = file->pages.items[i];
        if (page->texture.path)
            check_texture_size(sheet, &page->texture);
        if (page->texture.readable && !file->format->is_cut_in_editor)
            KN_PUSH(&pages, page);
    }
    KN_SORT(&pages, compare_by_picture);

    /* Under the wrong picture, the rectangles hold other pixels than their own. */
    bool wrong_picture = has_report(&file->diags, KN_RULE_TEXTURE_SIZE_MISMATCH);
    kn_page_subject texture = {.sheet = sheet};
    for (size_t i = 0; i < pages.count; i++) {
        const kn_texture *own = &pages.items[i]->texture;
        const kn_texture *before = i ? &pages.items[i - 1]->texture : NULL;
        texture.page = pages.items[i];
        if (!before || strcmp(before->identity, own->identity) != 0) {
            kn_image_free(&texture.pixels);
            texture.decoding_tried = false;
            kn_check_alpha(&texture);
        }
        if (!wrong_picture)
            kn_check_rectangles(&texture);
    }
    kn_image_free(&texture.pixels);
    KN_VECTOR_FREE(&pages);
}

void kn_inspect_file(const kn_file *file, kn_project *project, kn_rule_set rules, kn_diags *diags)
{
    if (file->outcome != KN_FILE_READ || file->content == KN_SCENE)
        return;
    kn_subject subject = {file, project, rules, .diags = diags};
    note_faulty_values(&subject);
    if (file->document.syntax == KN_PLIST && kn_has_rule(rules, KN_RULE_UNPORTABLE_PLIST))
        check_encoding(file, diags);
    /* An error in the file stops any engine first. */
    if (file->format->check && !kn_diags_count(&file->diags, KN_ERROR)) {
        kn_reader reader = {&file->document, diags, &subject.arena, .file = (kn_file *)file};
        file->format->check(&reader, file->document.root);
    }
    inspect_pages(&subject);
    for (size_t i = 0; i < file->frames.count; i++)
        check_trim(&subject, file->frames.items[i]);
    if (kn_has_rule(rules, KN_RULE_SEQUENCE_GAP) && !file->format->is_cut_in_editor)
        kn_check_sequences(&subject);
    kn_map_free(&subject.faulty_values);
    kn_arena_free(&subject.arena);
}
