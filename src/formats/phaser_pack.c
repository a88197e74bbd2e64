/* Phaser's asset packs: the entries that load a picture, whole or cut into cells. */
#include "formats/phaser_pack.h"

#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "document/encoding.h"
#include "folders/root.h"
#include "reader/project_files.h"

#include <math.h>

enum { FOLDERS_ABOVE = 4 };

typedef struct {
    const char *key;  /* with its section's prefix */
    const char *path; /* of its section */
    const kn_value *file;
    bool is_sheet;
} entry;

typedef KN_VECTOR(entry) entries;

/* What an entry gave the reader's file. */
typedef struct {
    const kn_frame **frames;
    size_t count; /* 0 after a fault */
    bool is_sheet;
} opened;

static const opened in_no_pack;

static const char *text_or(const kn_value *dict, const char *key, const char *fallback)
{
    const char *text = kn_string(kn_get(dict, key));
    return text && *text ? text : fallback;
}

/* The first with each key. */
static entries list_entries(kn_arena *arena, const kn_value *root)
{
    entries all = {0};
    kn_map seen = {0};
    KN_EACH (section, root) {
        const char *usual_type = text_or(section, "defaultType", "");
        const char *prefix = text_or(section, "prefix", "");
        const char *path = text_or(section, "path", "");
        path = kn_arena_substring(arena, path, strnlen(path, PATH_MAX));
        KN_EACH (file, kn_get(section, "files")) {
            const char *type = text_or(file, "type", usual_type);
            const char *key = text_or(file, "key", NULL);
            entry found = {NULL, path, file, strcmp(type, "spritesheet") == 0};
            if (!key || (!found.is_sheet && strcmp(type, "image") != 0))
                continue;
            found.key = kn_arena_printf(arena, "%.255s%s", prefix, key);
            if (!kn_map_add(&seen, found.key, file))
                KN_PUSH(&all, found);
        }
    }
    kn_map_free(&seen);
    return all;
}

/* Addresses start at the web page, which no file names. */
static kn_location locate(kn_reader *reader, const char *pack, const char *address)
{
    const char *folder = kn_path_folder(reader->arena, pack);
    kn_location beside = kn_locate_in(reader, folder, address);
    kn_location location = beside;
    for (int level = 0; level < FOLDERS_ABOVE && !location.found; level++) {
        folder = kn_usual_path(reader->arena, kn_path_join(reader->arena, folder, ".."));
        location = kn_locate_in(reader, folder, address);
    }
    for (size_t i = 0; i < reader->options->search_count && !location.found; i++)
        location = kn_locate_in(reader, reader->options->search[i], address);
    return location.found ? location : beside;
}

static bool is_on_the_web(const char *address)
{
    return address[strcspn(address, ":/")] == ':' || kn_starts_with(address, "//");
}

/* `pack` reports in the pack. NULL for a picture that is on the web. */
static kn_page *open_picture(kn_reader *reader, kn_reader *pack, const entry *source)
{
    kn_arena *arena = reader->arena;
    const kn_value *url = kn_get(source->file, "url");
    url = kn_is(url, KN_ARRAY) ? kn_first(url) : url;
    const char *address = kn_string(url)
                              ? kn_string(url)
                              : kn_arena_printf(arena, "%s.%s", text_or(source->file, "key", ""),
                                                text_or(source->file, "extension", "png"));
    const char *path = source->path;
    if (*path && !is_on_the_web(address))
        address = kn_arena_printf(arena, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                                  address);
    const kn_value *at = url ? url : source->file;
    if (is_on_the_web(address)) {
        kn_report(pack, at, KN_RULE_SHEET_NOT_LOADED,
                  "the picture of '%s' is not in a file of the project, so kineo leaves it out",
                  source->key);
        return NULL;
    }
    address += *address == '/';
    address = kn_arena_substring(arena, address, strcspn(address, "?"));
    return kn_page_open(reader, address, locate(reader, pack->document->source->path, address),
                        kn_place_of(pack, at));
}

/* Gives the first cell that is kept, and sets how many are. */
static size_t read_cutting(kn_reader *pack, const entry *source, kn_page *page, kn_cutting *cells,
                           size_t *count)
{
    const kn_value *config = kn_require(pack, source->file, "frameConfig", KN_DICT);
    *cells = (kn_cutting){.at = config};
    *count = 0;
    if (!kn_require_number(pack, config, "frameWidth", &cells->width))
        return 0;
    cells->height = kn_optional_number(pack, config, "frameHeight", cells->width);
    kn_optional_time(pack, config, "margin", &cells->margin);
    kn_optional_time(pack, config, "spacing", &cells->spacing);
    double total = (double)kn_count_cells(pack, page, cells);
    double first = trunc(kn_optional_number(pack, config, "startFrame", 0));
    double last = trunc(kn_optional_number(pack, config, "endFrame", -1));
    first = fabs(first) > total ? 0 : first < 0 ? total + first : first;
    last = last < first || last >= total ? total - 1 : last;
    *count = (size_t)(last + 1 - first);
    return (size_t)first;
}

static const opened *open_entry(kn_reader *reader, const kn_document *document, const entry *source)
{
    kn_reader pack = {document, reader->diags, .arena = reader->arena};
    opened *result = KN_NEW(reader->arena, opened);
    result->is_sheet = source->is_sheet;
    kn_page *page = reader->over_limit ? NULL : open_picture(reader, &pack, source);
    if (!page || !page->texture.readable)
        return result;
    kn_cutting cells = {page->texture.info.width, page->texture.info.height, .columns = 1};
    size_t count = 1;
    size_t first = source->is_sheet ? read_cutting(&pack, source, page, &cells, &count) : 0;
    result->frames =
        KN_NEW_ARRAY(reader->arena, const kn_frame *, KN_MIN(count, (size_t)KN_MAX_FRAMES + 1));
    while (result->count < count && !reader->over_limit) {
        size_t index = result->count++;
        const char *name = source->is_sheet
                               ? kn_arena_printf(reader->arena, "%.255s/%zu", source->key, index)
                               : source->key;
        result->frames[index] = kn_cell_add(reader, page, kn_place_of(&pack, source->file), name,
                                            kn_cell_at(&cells, first + index));
    }
    return result;
}

/* Maps the keys of a file that may be a pack to it, unless a nearer pack has them. */
static void index_pack(kn_memo_value *index, kn_folder_index *folders, const char *path,
                       const char *below)
{
    (void)folders, (void)below;
    kn_bytes bytes;
    if (!kn_ends_with_any_case(path, ".json") || kn_file_read(path, KN_MAX_DOCUMENT_BYTES, &bytes))
        return;
    if (!strstr((const char *)bytes.data, "\"files\"") && !kn_seems_utf16(bytes.data, bytes.size)) {
        free(bytes.data);
        return;
    }
    kn_arena scratch = {0};
    kn_diags ignored = {0};
    kn_document document;
    kn_document_parse(&document, &scratch, path, bytes, NULL, &ignored);
    const char *own = kn_arena_string(&index->arena, path);
    entries all = list_entries(&index->arena, document.root);
    for (size_t i = 0; i < all.count; i++) {
        const char *other = kn_map_get(&index->map, all.items[i].key);
        if (!other || kn_path_depth(own) < kn_path_depth(other))
            kn_map_put(&index->map, all.items[i].key, own);
    }
    KN_VECTOR_FREE(&all);
    kn_document_close(&document);
    kn_diags_free(&ignored);
    kn_arena_free(&scratch);
}

static void index_named(kn_memo_value *index, const char *key, void *folders)
{
    (void)key;
    const kn_strings *named = kn_named_files(folders);
    for (size_t i = 0; i < named->count && named->count > 1; i++)
        index_pack(index, folders, named->items[i], NULL);
}

static const char *find_pack(kn_reader *reader, const char *key)
{
    kn_folder_index *folders = reader->folders;
    const kn_load_options *options = reader->options;
    const char *found =
        kn_map_get(&kn_folder_memo(folders, "named packs", "", index_named, folders)->map, key);
    for (size_t i = 0; i < options->search_count + 2 && !found; i++) {
        const char *folder = i == 0 ? kn_path_folder(reader->arena, reader->file->path)
                             : i <= options->search_count ? options->search[i - 1]
                                                          : kn_root_of(folders, reader->file->path);
        found = kn_map_get(kn_index_below(reader, "packs", folder, index_pack), key);
    }
    return found;
}

static void map_entries(kn_memo_value *by_key, const char *path, void *root)
{
    (void)path;
    entries all = list_entries(&by_key->arena, root);
    for (const entry *own = all.items; own && own < all.items + all.count; own++)
        kn_map_put(&by_key->map, own->key, kn_arena_copy(&by_key->arena, own, 1, sizeof *own));
    KN_VECTOR_FREE(&all);
}

static const opened *open_key(kn_reader *reader, const char *key)
{
    const char *pack = find_pack(reader, key);
    if (!pack)
        return &in_no_pack;
    const kn_document *document = kn_consult(reader, pack, NULL);
    const entry *source = kn_map_get(
        &kn_folder_memo(reader->folders, "pack", pack, map_entries, (void *)document->root)->map,
        key);
    /* With frames of its own, the file is unpacked as any sheet is. */
    reader->file->content = KN_SHEET;
    return source ? open_entry(reader, document, source) : &in_no_pack;
}

bool kn_phaser_add_packed(kn_phaser_packs *packs, kn_draft_step step)
{
    kn_reader *reader = packs->reader;
    const char *key = step.sheet_stem;
    const char *name = step.takes_all ? "0" : step.frame_name;
    if (!key || reader->options->grid.width || !*name || name[strspn(name, "0123456789")])
        return false;
    const opened *used = kn_map_get(&packs->opened, key);
    if (!used)
        kn_map_put(&packs->opened, key, used = open_key(reader, key));
    if (used == &in_no_pack)
        return false;

    size_t cell = used->is_sheet ? strtoull(name, NULL, 10) : 0;
    size_t end = step.takes_all || cell >= used->count ? used->count : cell + 1;
    if (used->count && cell >= used->count &&
        !kn_map_add(&packs->reported, kn_arena_printf(reader->arena, "%s/%s", key, name), used)) {
        kn_diags_add(reader->diags, step.place, KN_RULE_UNKNOWN_FRAME,
                     "'%s' has no cell %s: its pack cuts cells 0 to %zu; correct the frame, or "
                     "the 'frameConfig'",
                     key, name, used->count - 1);
    }
    for (kn_draft_step found = {step.step, .place = step.place}; cell < end; cell++) {
        found.step.frame = used->frames[cell];
        if (!kn_step_add(reader, found))
            break;
    }
    return true;
}

void kn_phaser_packs_free(kn_phaser_packs *packs)
{
    kn_map_free(&packs->opened);
    kn_map_free(&packs->reported);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    entries all = list_entries(reader->arena, root);
    bool has_sheets = false;
    reader->file->may_be_sheet = false;
    for (size_t i = 0; i < all.count; i++) {
        has_sheets |= all.items[i].is_sheet;
        if (all.items[i].is_sheet)
            open_entry(reader, reader->document, &all.items[i]);
    }
    KN_VECTOR_FREE(&all);
    if (!has_sheets)
        kn_refuse(reader, NULL,
                  "this Phaser asset pack loads no 'spritesheet', so it has no cells; open "
                  "the atlases that it names");
}

static bool recognise(const kn_value *root)
{
    KN_EACH (section, root) {
        const kn_value *files = kn_get(section, "files");
        if (kn_is(files, KN_ARRAY) && kn_get(kn_first(files), "key"))
            return true;
    }
    return false;
}

const kn_format kn_format_phaser_pack = {
    .name = "phaser-pack",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".json"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("frameConfig"),
    .recognise = recognise,
    .read = read_file,
    .names_are_its_own = true,
    .is_cut_in_editor = true,
};
