#include "reader/project_files.h"

#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "document/encoding.h"
#include "folders/walk.h"

enum { MOST_PAGES_SEARCHED = 100 };

typedef struct {
    bool readable;
    kn_image_info info;
    kn_image_error error;
} measurement;

typedef struct {
    kn_document document;
    kn_file_status status;
    kn_diags diags; /* without an arena of its own */
} consulted;

typedef struct {
    kn_parser *parse;
    const char *encoding;
} consulting;

typedef struct {
    kn_folder_index *folders;
    kn_indexer *add;
    kn_memo_value *index;
    size_t prefix; /* the length of the folder's path, with its slash */
} indexing;

/* Moves to the next folder above the reader's file; a zeroed one moves to the file's own. */
static bool climb(kn_reader *reader, kn_enclosing_folder *folder)
{
    kn_arena *arena = reader->arena;
    const char *own = kn_path_folder(arena, reader->file->path);
    if (!folder->real) {
        char real[PATH_MAX];
        if (!kn_real_path(*own ? own : ".", real))
            return false;
        *folder = (kn_enclosing_folder){own, kn_arena_string(arena, real), "",
                                        kn_path_name(reader->file->path)};
        return true;
    }
    if (!*kn_path_name(folder->real))
        return false;
    folder->below = kn_path_join(arena, kn_path_name(folder->real), folder->below);
    folder->real = kn_path_folder(arena, folder->real);
    folder->up = kn_arena_printf(arena, "../%s", folder->up);
    folder->path = kn_usual_path(arena, kn_path_join(arena, folder->path, ".."));
    return true;
}

bool kn_find_folder_with(kn_reader *reader, const char *name, kn_enclosing_folder *folder)
{
    for (*folder = (kn_enclosing_folder){0}; climb(reader, folder);) {
        const char *path = kn_path_join(reader->arena, folder->path, name);
        if (kn_kind_at(reader->folders, path) == KN_REGULAR_FILE)
            return true;
    }
    *folder = (kn_enclosing_folder){0};
    return false;
}

bool kn_find_assets_folder(kn_reader *reader, const char *name, kn_enclosing_folder *folder)
{
    kn_enclosing_folder outermost = {0};
    for (*folder = outermost; climb(reader, folder);) {
        if (strcmp(kn_path_name(folder->real), name) != 0)
            continue;
        if (!kn_is_file(kn_arena_printf(reader->arena, "%s.meta", folder->real)))
            return true;
        outermost = *folder;
    }
    *folder = outermost;
    return outermost.real != NULL;
}

kn_location kn_locate_in(kn_reader *reader, const char *folder, const char *name)
{
    kn_locator locator = {reader->folders, reader->arena,
                          .from = kn_path_join(reader->arena, folder, "file")};
    return kn_locate(&locator, name);
}

kn_location kn_locate_in_project(kn_reader *reader, const kn_enclosing_folder *project,
                                 const char *name)
{
    if (project->real)
        return kn_locate_in(reader, project->path, name);
    for (kn_enclosing_folder folder = {0}; climb(reader, &folder);) {
        kn_location location = kn_locate_in(reader, folder.path, name);
        if (location.found)
            return location;
    }
    return kn_locate_in(reader, kn_path_folder(reader->arena, reader->file->path), name);
}

static void index_file(void *context, const char *folder, const kn_folder_entry *entry)
{
    const indexing *it = context;
    kn_arena scratch = {0};
    const char *path = kn_path_join(&scratch, folder, entry->name);
    it->add(it->index, it->folders, path, path + it->prefix);
    kn_arena_free(&scratch);
}

static void index_folder(kn_memo_value *index, const char *folder, void *context)
{
    indexing *it = context;
    it->index = index;
    it->prefix = strlen(kn_path_join(&index->arena, folder, ""));
    kn_walk(it->folders, &index->arena, folder, &(kn_walker){index_file, .context = it});
}

const kn_map *kn_index_below(kn_reader *reader, const char *topic, const char *folder,
                             kn_indexer *add)
{
    indexing it = {reader->folders, .add = add};
    return &kn_folder_memo(reader->folders, topic, folder, index_folder, &it)->map;
}

/* An engine's editor imports drawings and layered files, which are not thereby damaged. */
static bool is_imported(const char *path)
{
    return kn_ends_with_one_of(path, KN_WORDS(".svg", ".psd", ".psb", ".exr", ".hdr")) ||
           !kn_picture_suffix_length(path);
}

static void measure(kn_memo_value *value, const char *path, void *context)
{
    const kn_load_options *options = context;
    measurement *made = KN_NEW(&value->arena, measurement);
    made->readable = kn_image_inspect(path, &options->texture_key, options->verify_textures,
                                      &made->info, &made->error);
    if (!made->readable && made->error.fault == KN_IMAGE_CORRUPT && is_imported(path))
        made->error = (kn_image_error){KN_IMAGE_UNSUPPORTED,
                                       "kineo does not decode this kind; export it as a PNG"};
    value->data = made;
}

kn_page *kn_page_open(kn_reader *reader, const char *name, kn_location location, kn_place place)
{
    kn_page *page = kn_page_begin(reader, name, place);
    page->is_settled = true;
    kn_texture *texture = &page->texture;
    if (!location.found) {
        const char *nearest = reader->file->pages.count <= MOST_PAGES_SEARCHED
                                  ? kn_nearest_file(reader->folders, location.path)
                                  : NULL;
        kn_diags_add(reader->diags, place, KN_RULE_TEXTURE_MISSING, "texture '%s' is missing%s",
                     name, nearest ? kn_suggest(nearest).text : "; restore it, or name another");
        return page;
    }
    kn_report_location(reader->diags, place, name, location, KN_RULE_TEXTURE_CASE);
    const measurement *measured =
        kn_folder_memo(reader->folders, "picture", location.path, measure, (void *)reader->options)
            ->data;
    texture->path = location.path;
    texture->info = measured->info;
    texture->readable = measured->readable;
    if (!texture->readable) {
        kn_texture_report(texture, &measured->error, reader->diags);
        texture->info.width = texture->info.height = 0;
    }
    return page;
}

/* The ASCII in a file's first bytes. */
static void narrow(kn_bytes start, char text[KN_PROBE_BYTES + 1])
{
    size_t size = start.data ? KN_MIN(start.size, (size_t)KN_PROBE_BYTES) : 0;
    if (size && !kn_seems_utf16(start.data, start.size)) {
        memcpy(text, start.data, size);
        text[size] = '\0';
        return;
    }
    for (size_t i = 0; i < size; i++) {
        *text = (char)start.data[i];
        text += *text != '\0';
    }
    *text = '\0';
}

bool kn_probe_mentions(const kn_probe *file, const char *words)
{
    char text[KN_PROBE_BYTES + 1];
    narrow(file->start, text);
    return strstr(text, words) != NULL;
}

/* A memo frees only its arena, so all that the parser took from elsewhere moves there. */
static void keep_in_arena(kn_arena *arena, consulted *file, kn_diags *diags)
{
    const kn_document parsed = file->document;
    kn_source *source = (kn_source *)parsed.source;
    if (source->text)
        source->text = kn_arena_copy(arena, source->text, source->size + 1, 1);
    kn_document_close(&file->document);
    file->document = (kn_document){source, parsed.syntax, .root = parsed.root};

    kn_diag *kept = kn_arena_copy(arena, diags->list.items, diags->list.count, sizeof *kept);
    for (kn_diag *diag = kept; diag < kept + diags->list.count; diag++) {
        diag->file = source->path;
        diag->message = kn_arena_string(arena, diag->message);
        diag->excerpt = diag->excerpt ? kn_arena_string(arena, diag->excerpt) : NULL;
        diag->path_length = 0;
    }
    file->diags.list.items = kept;
    file->diags.list.count = diags->list.count;
    kn_diags_free(diags);
}

static void read_consulted(kn_memo_value *value, const char *key, void *context)
{
    const consulting *how = context;
    const char *path = kn_arena_string(&value->arena, key);
    consulted *file = KN_NEW(&value->arena, consulted);
    kn_diags diags = {0};
    kn_bytes bytes;
    file->status = kn_file_status_of(path);
    int error = kn_file_read(path, KN_MAX_DOCUMENT_BYTES, &bytes);
    if (error) {
        file->document.source = kn_source_create(&value->arena, path, NULL, 0);
        kn_report_unreadable(&diags, path, error);
    } else {
        kn_document_parse_with(how->parse, &file->document, &value->arena, path, bytes,
                               how->encoding, &diags);
    }
    keep_in_arena(&value->arena, file, &diags);
    value->data = file;
}

const kn_document *kn_consult(kn_reader *reader, const char *path, kn_parser *parse)
{
    const consulted *file = kn_folder_memo(reader->folders, "consulted", path, read_consulted,
                                           &(consulting){parse, reader->options->encoding})
                                ->data;
    kn_diags_append(reader->diags, &file->diags);
    KN_PUSH(&reader->file->consulted, (kn_file_version){file->document.source->path, file->status});
    return &file->document;
}

const char *kn_peek_at(kn_arena *arena, const char *path, const char *mark, const char *stops)
{
    kn_file_reader file;
    const char *found = NULL;
    char text[KN_PROBE_BYTES + 1];
    if (!kn_file_reader_open(&file, path) && !kn_file_reader_fill(&file, KN_PROBE_BYTES)) {
        narrow(file.bytes, text);
        found = strstr(text, mark);
    }
    if (found) {
        found += strlen(mark);
        found = kn_arena_substring(arena, found, strcspn(found, stops));
    }
    kn_file_reader_close(&file);
    return found;
}
