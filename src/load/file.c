#include "load/file.h"

#include "base/names.h"
#include "base/path.h"
#include "load/locate.h"
#include "load/reader.h"

#include <string.h>

static bool is_picture(const char *path)
{
    uint8_t start[KN_IMAGE_SIGNATURE_BYTES];
    size_t size = sizeof start;
    return kn_file_read_start(path, start, &size) == 0 && kn_image_recognised(start, size);
}

static void report_lapses(kn_file *file)
{
    const kn_document *document = &file->document;
    for (size_t i = 0; i < document->lapse_count; i++) {
        if (file->format->relaxed_json && document->lapses[i].relaxed)
            continue;
        kn_place place = {document->source, NULL, document->lapses[i].offset};
        kn_diags_add(&file->diags, place, KN_RULE_SYNTAX, "%s", document->lapses[i].message)
            ->loses = false;
    }
}

static void report_clashes(kn_reader *reader)
{
    const kn_file *file = reader->file;
    for (size_t i = 0; i < file->document.clashes.count; i++) {
        const kn_value *later = file->document.clashes.items[i];
        kn_diag *diag = kn_report_key(reader, later, KN_RULE_DUPLICATE_KEY,
                                      "'%s' is here again with other content, so only one counts; "
                                      "rename or remove the other",
                                      kn_key(later));
        /* For a plain setting, the last one is a clear enough reading. */
        diag->loses = kn_is_container(later) && !file->format->names_may_repeat;
    }
}

static void read_as(kn_reader *reader, const kn_format *format)
{
    kn_file *file = reader->file;
    file->outcome = KN_FILE_READ;
    file->format = format;
    file->format_name = format->name;
    report_lapses(file);
    report_clashes(reader);
    format->read(reader, file->document.root);
    if (reader->over_limit) {
        file->outcome = KN_FILE_BROKEN;
        file->pages.count = file->frames.count = file->drafts.count = file->references.count = 0;
        kn_map_free(&file->frames_by_name);
    }
}

static void refuse(kn_file *file, const char *message)
{
    file->outcome = KN_FILE_FOREIGN;
    kn_diags_add_for_file(&file->diags, file->path, KN_RULE_UNKNOWN_FORMAT, "%s", message);
}

static void refuse_picture(kn_file *file)
{
    static const char *const sheet_suffixes[] = {".plist", ".json", ".xml", ".atlas"};
    kn_arena *arena = &file->arena;
    int stem_length = (int)(strlen(file->path) - kn_picture_suffix_length(file->path));
    const char *sheet = NULL;
    for (size_t i = 0; i < KN_COUNT(sheet_suffixes) && !sheet; i++) {
        const char *path =
            kn_arena_printf(arena, "%.*s%s", stem_length, file->path, sheet_suffixes[i]);
        sheet = kn_is_file(path) ? path : NULL;
    }
    refuse(file, kn_arena_printf(arena,
                                 "this is a plain picture: cut it into cells with --grid WxH, "
                                 "or name its sheet%s",
                                 kn_suggest(sheet).text));
}

static void read_pictures(kn_reader *reader, const kn_format *format)
{
    kn_file *file = reader->file;
    file->document.source = kn_source_create(&file->arena, file->path, NULL, 0);
    if (format)
        read_as(reader, format);
    else
        refuse_picture(file);
}

/* Whether a walk should report a file that did not parse. */
static bool seems_ours(const kn_file *file)
{
    static const char *const suffixes[] = {".plist", ".json", ".xml", ".atlas", ".anim"};
    static const char *const keys[] = {"frames", "animations", "mc", "kineo"};
    const kn_document *document = &file->document;
    bool ours = false;
    for (size_t i = 0; i < KN_COUNT(suffixes); i++)
        ours = ours || kn_ends_with_any_case(file->path, suffixes[i]);
    if (!ours || !document->source->text)
        return ours;
    for (size_t i = 0; i < KN_COUNT(keys); i++) {
        if (kn_document_mentions_key(document, keys[i]))
            return true;
    }
    return document->syntax == KN_XML && strstr(document->source->text, "<SubTexture");
}

/* False if no name beside the missing file comes close. */
static bool report_mistyped(kn_file *file)
{
    const char *nearest = kn_nearest_file(&file->arena, file->path);
    if (!nearest)
        return false;
    file->outcome = KN_FILE_BROKEN;
    file->document.source = kn_source_create(&file->arena, file->path, NULL, 0);
    kn_diags_add_for_file(&file->diags, file->path, KN_RULE_FILE_MISSING,
                          "cannot read it: no such file%s", kn_suggest(nearest).text);
    return true;
}

static void read_document(kn_reader *reader, bool found_by_walk)
{
    kn_file *file = reader->file;
    bool missing = !*file->id.text;
    if (missing && !found_by_walk && report_mistyped(file))
        return;
    if (!kn_document_open(&file->document, &file->arena, file->path, &file->diags)) {
        file->outcome = found_by_walk && !seems_ours(file) ? KN_FILE_FOREIGN : KN_FILE_BROKEN;
        return;
    }
    const kn_format *format = kn_format_of(&file->document);
    if (format &&
        (!found_by_walk || !format->convincing || format->convincing(file->document.root)))
        read_as(reader, format);
    else
        refuse(file, kn_describe_foreign(&file->document));
}

kn_file *kn_file_open(kn_file_request request, const kn_load_options *options, kn_catalog *catalog)
{
    kn_file *file = kn_alloc(1, sizeof *file);
    file->path = kn_arena_string(&file->arena, request.path);
    file->first_part = file;
    kn_file_kind kind = kn_file_identify(request.path, &file->id);

    kn_reader reader = {
        .file = file,
        .arena = &file->arena,
        .options = options,
        .catalog = catalog,
        .picture_name = request.picture_name,
    };
    if (kind == KN_FOLDER && kn_is_picture_folder(file->path))
        read_pictures(&reader, &kn_format_picture_folder);
    else if (request.found_by_walk || !is_picture(file->path))
        read_document(&reader, request.found_by_walk);
    else if (request.picture_name)
        read_pictures(&reader, &kn_format_picture);
    else
        read_pictures(&reader, options->grid.width ? &kn_format_grid : NULL);
    KN_VECTOR_FREE(&reader.steps);

    if (file->outcome == KN_FILE_FOREIGN && request.found_by_walk)
        kn_diags_free(&file->diags);
    file->incomplete = file->incomplete || file->outcome != KN_FILE_READ;
    return file;
}

void kn_file_close(kn_file *file)
{
    if (!file)
        return;
    kn_document_close(&file->document);
    kn_diags_free(&file->diags);
    KN_VECTOR_FREE(&file->pages);
    KN_VECTOR_FREE(&file->frames);
    kn_map_free(&file->frames_by_name);
    KN_VECTOR_FREE(&file->drafts);
    KN_VECTOR_FREE(&file->references);
    kn_arena_free(&file->arena);
    free(file);
}
