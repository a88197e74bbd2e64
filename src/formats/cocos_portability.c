#include "formats/cocos_portability.h"

#include "base/path.h"

#include <string.h>

static const char *others(kn_reader *reader, size_t count)
{
    return count > 1 ? kn_arena_printf(reader->arena, " (and %zu more)", count - 1) : "";
}

static void check_aliases(kn_reader *reader, const kn_value *frames)
{
    const kn_value *first = NULL;
    size_t count = 0;
    KN_EACH (entry, frames) {
        if (kn_get(entry, "textureRect") && !kn_get(entry, "aliases") && !count++)
            first = entry;
    }
    if (first) {
        kn_report_key(reader, first, KN_RULE_UNPORTABLE_KEY,
                      "frame '%s'%s has no 'aliases', which stops cocos2d-x in format 3; add an "
                      "empty list",
                      kn_key(first), others(reader, count));
    }
}

/* Each format has its own key for a turn, or none. */
static const kn_value *ignored_turn(const kn_value *entry, int format)
{
    const kn_value *old = kn_get(entry, "rotated");
    const kn_value *new = kn_get(entry, "textureRotated");
    if ((format == 2 && old) || (format == 3 && new))
        return NULL;
    if (kn_bool_or(old, false))
        return old;
    return kn_bool_or(new, false) ? new : NULL;
}

static const kn_value *ignored_mesh(const kn_value *entry, int format)
{
    return format < 3 && kn_get(entry, "triangles") ? kn_get(entry, "vertices") : NULL;
}

static void check_ignored(kn_reader *reader, const kn_value *frames, int format,
                          const kn_value *(*ignored)(const kn_value *, int))
{
    const kn_value *first = NULL;
    size_t count = 0;
    KN_EACH (entry, frames) {
        if (ignored(entry, format) && !count++)
            first = ignored(entry, format);
    }
    if (first) {
        kn_report_key(reader, first, KN_RULE_UNPORTABLE_KEY,
                      "cocos2d ignores '%s' in format %d, so it cuts frame '%s'%s wrongly; export "
                      "the sheet in format 3",
                      kn_key(first), format, kn_key(kn_parent(first)), others(reader, count));
    }
}

static void check_texture(kn_reader *reader, const kn_texture *texture)
{
    const char *kind = texture->path ? texture->info.kind : "";
    if (strcmp(kind, "GIF") == 0 || strcmp(kind, "BMP") == 0) {
        kn_diags_add(reader->diags, texture->place, KN_RULE_UNPORTABLE_TEXTURE,
                     "'%s' is a %s, for which cocos2d-x has no decoder; save it as a PNG",
                     kn_path_name(texture->path), kind);
    } else if (texture->info.is_newer_ccz) {
        kn_diags_add(reader->diags, texture->place, KN_RULE_UNPORTABLE_TEXTURE,
                     "'%s' has a CCZ version that cocos2d refuses: it reads up to 2, or 0 if "
                     "encrypted; export it again",
                     kn_path_name(texture->path));
    }
}

void kn_check_cocos_sheet(kn_reader *reader, const kn_value *root)
{
    const kn_file *file = reader->file;
    if (!file->pages.count)
        return;
    const kn_value *frames = kn_get(root, "frames");
    int format = file->format_name[strlen(file->format_name) - 1] - '0';
    check_texture(reader, &file->pages.items[0]->texture);
    if (!kn_is(frames, KN_DICT))
        return;
    const kn_page *page = file->pages.items[0];
    if (page->size_use == KN_SIZE_MAPS_POLYGONS && !page->declared_width) {
        kn_report_key(reader, kn_get(root, "metadata"), KN_RULE_UNPORTABLE_KEY,
                      "'metadata' has no 'size', by which cocos2d-x divides a polygon's "
                      "'verticesUV'; add the texture's size");
    }
    if (format == 3)
        check_aliases(reader, frames);
    check_ignored(reader, frames, format, ignored_turn);
    check_ignored(reader, frames, format, ignored_mesh);
}

static bool has_misspelt_property(const kn_file *file)
{
    for (size_t i = 0; i < file->diags.list.count; i++) {
        const kn_diag *diag = &file->diags.list.items[i];
        if (diag->rule == KN_RULE_MISSPELT_KEY && diag->path_length &&
            strcmp(diag->path[0].key, "properties") == 0)
            return true;
    }
    return false;
}

void kn_check_cocos_animations(kn_reader *reader, const kn_value *root)
{
    const kn_value *properties = kn_get(root, "properties");
    bool has_format = kn_get(properties, "format") != NULL;
    bool has_sheets = kn_get(properties, "spritesheets") != NULL;
    if (!kn_is(properties, KN_DICT) || (has_format && has_sheets) ||
        has_misspelt_property(reader->file))
        return;
    kn_report_key(reader, properties, KN_RULE_UNPORTABLE_KEY,
                  "'properties' has no %s%s%s, which stops cocos2d-x 3 and Axmol; %s",
                  has_format ? "" : "'format'", has_format || has_sheets ? "" : " and no ",
                  has_sheets ? "" : "'spritesheets'",
                  has_sheets ? "set it to 1" : "an empty list of sheets will do");
}
