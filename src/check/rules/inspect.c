/* Runs the rules over one file, and holds those that take a few lines. */
#include "check/rules/rules.h"

#include "base/path.h"
#include "load/pages.h"

#include <math.h>
#include <string.h>

enum { LARGEST_SAFE_SIDE = 4096, DEEPEST_ENTRY = 4 };

const kn_value *kn_entry_of(const kn_frame *frame)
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

static void note_faulty_values(kn_subject *subject, const kn_diags *loaded)
{
    kn_file *file = subject->file;
    for (size_t i = 0; i < loaded->list.count; i++) {
        const kn_diag *diag = &loaded->list.items[i];
        if (diag->rule == KN_RULE_FRAME_NAME_COLLISION || strcmp(diag->file, file->path) != 0)
            continue;
        const char *key = "";
        for (size_t depth = 0; depth < KN_MIN(diag->path_length, (size_t)DEEPEST_ENTRY); depth++) {
            key = kn_arena_printf(&file->arena, "%s/%u", key, diag->path[depth].index);
            kn_map_put(&subject->faulty_values, key, diag);
        }
    }
}

bool kn_frame_is_sound(const kn_subject *sheet, const kn_frame *frame)
{
    if (frame->broken || !sheet->faulty_values.count)
        return !frame->broken;
    kn_text key = {0};
    add_indices((const kn_trail *)kn_entry_of(frame), &key);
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
        if (!kn_image_load(described->path, &described->key, &texture->pixels, &error))
            kn_texture_report(described, &error, &texture->sheet->file->diags);
    }
    /* The file may have been replaced since it was measured. */
    bool as_measured = texture->pixels.width == described->info.width &&
                       texture->pixels.height == described->info.height;
    return texture->pixels.pixels && as_measured ? &texture->pixels : NULL;
}

/* How far the trimmed pixels lie outside the source along one axis. */
static double overhang(const kn_value *trim, const char *start_key, const char *size_key,
                       double packed_size, double source_size)
{
    double start = kn_number(kn_get(trim, start_key));
    double size = fmin(packed_size, kn_number_or(kn_get(trim, size_key), packed_size));
    return source_size > 0 ? fmax(-start, start + size - source_size) : 0;
}

static void check_trim(kn_subject *sheet, const kn_frame *frame)
{
    const kn_value *entry = kn_entry_of(frame);
    const kn_value *trim = kn_get(entry, "spriteSourceSize");
    const kn_geometry *exact = &frame->exact;
    if (!trim || !kn_get(entry, "sourceSize") || !kn_bool_or(kn_get(entry, "trimmed"), true))
        return;
    double across = overhang(trim, "x", "w", exact->width, exact->source_width);
    double down = overhang(trim, "y", "h", exact->height, exact->source_height);
    if (fmax(across, down) <= 1 || !kn_frame_is_sound(sheet, frame))
        return;
    kn_diags_add(&sheet->file->diags, frame->place, KN_RULE_TRIM_MISMATCH,
                 "'spriteSourceSize' puts frame '%s' %g pixels outside its 'sourceSize' of %gx%g; "
                 "export the sheet again",
                 frame->name, fmax(across, down), exact->source_width, exact->source_height);
}

static void check_texture_size(kn_file *file, const kn_texture *texture)
{
    if (KN_MAX(texture->info.width, texture->info.height) <= LARGEST_SAFE_SIDE)
        return;
    kn_diags_add(&file->diags, texture->place, KN_RULE_TEXTURE_TOO_LARGE,
                 "'%s' is %dx%d, and many phones take at most %d a side; split the sheet",
                 kn_path_name(texture->path), texture->info.width, texture->info.height,
                 LARGEST_SAFE_SIDE);
}

static void check_encoding(kn_file *file)
{
    if (file->document.binary || file->document.was_utf16) {
        kn_diags_add_for_file(&file->diags, file->path, KN_RULE_UNPORTABLE_PLIST,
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
    int order = strcmp(a->texture.path, b->texture.path);
    order = order ? order : a->texture.premultiplied - b->texture.premultiplied;
    return order ? order : (a->texture.id > b->texture.id) - (a->texture.id < b->texture.id);
}

/* Pages that share a picture come together, so that it is decoded and judged once. */
static void inspect_pages(kn_subject *sheet)
{
    kn_file *file = sheet->file;
    KN_VECTOR(const kn_page *) pages = {0};
    for (size_t i = 0; i < file->pages.count; i++) {
        const kn_page *page = file->pages.items[i];
        if (page->texture.path)
            check_texture_size(file, &page->texture);
        if (page->texture.readable)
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
        if (!before || strcmp(before->path, own->path) != 0 ||
            before->premultiplied != own->premultiplied) {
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

void kn_inspect_file(kn_file *file, const kn_load_options *options, kn_catalog *catalog,
                     kn_rule_set rules, const kn_diags *loaded)
{
    if (file->outcome != KN_FILE_READ || kn_file_holds(file, KN_SCENE))
        return;
    kn_subject subject = {file, catalog, .rules = rules};
    note_faulty_values(&subject, loaded);
    if (file->document.syntax == KN_PLIST && kn_has_rule(rules, KN_RULE_UNPORTABLE_PLIST))
        check_encoding(file);
    kn_settle_pages(file, options);
    inspect_pages(&subject);
    for (size_t i = 0; i < file->frames.count && file->document.syntax == KN_JSON; i++)
        check_trim(&subject, file->frames.items[i]);
    if (kn_has_rule(rules, KN_RULE_SEQUENCE_GAP))
        kn_check_sequences(&subject);
    kn_map_free(&subject.faulty_values);
}
