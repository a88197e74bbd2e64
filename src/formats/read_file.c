#include "formats/read_file.h"

#include "base/limits.h"
#include "base/names.h"
#include "base/number.h"
#include "base/path.h"
#include "document/encoding.h"
#include "folders/locate.h"
#include "formats/table.h"
#include "image/animated/compositor.h"
#include "reader/sheet_reader.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const kn_format *const *formats;
    kn_probe probe;
    kn_file_reader source;
    kn_reader reader;
    bool has_document_suffix;
} reading;

static void report_leniencies(kn_file *file)
{
    const kn_document *document = &file->document;
    for (size_t i = 0; i < document->leniency_count; i++) {
        const kn_leniency *leniency = &document->leniencies[i];
        if (file->format->relaxed_json && leniency->relaxed)
            continue;
        kn_place place = {document->source, NULL, leniency->offset};
        kn_diags_add(&file->diags, place, KN_RULE_SYNTAX, "%s", leniency->message)->drops_data =
            false;
    }
}

static void report_clashes(kn_reader *reader)
{
    for (size_t i = 0; i < reader->document->clashes.count; i++) {
        const kn_value *later = reader->document->clashes.items[i];
        kn_diag *diag = kn_report_key(reader, later, KN_RULE_DUPLICATE_KEY,
                                      "'%s' is here again with other content, so only one counts; "
                                      "rename or remove the other",
                                      kn_key(later));
        /* For a plain setting, the last one is a clear enough reading. */
        diag->drops_data = kn_is_container(later) && !reader->file->format->names_may_repeat;
    }
}

static void report_encoding(kn_reader *reader)
{
    const kn_document *document = reader->document;
    if (!document->guessed_encoding)
        return;
    uint32_t offset = 0;
    while (offset < document->source->size && (uint8_t)document->source->text[offset] < 0x80)
        offset++;
    const char *stated = reader->options->encoding;
    kn_diags_add(reader->diags, (kn_place){document->source, NULL, offset},
                 KN_RULE_UNKNOWN_ENCODING,
                 "the text is not UTF-8%s%s, so it is read as %s; save it as UTF-8, or name its "
                 "encoding with --encoding NAME",
                 stated ? " or " : "", stated ? stated : "", document->guessed_encoding);
}

static void read_as(kn_reader *reader, const kn_format *format)
{
    kn_file *file = reader->file;
    file->outcome = KN_FILE_READ;
    file->format = format;
    file->format_name = format->name;
    file->content = format->content;
    file->may_be_sheet = format->content == KN_SHEET;
    file->frames_place = kn_place_of(reader, NULL);
    report_encoding(reader);
    report_leniencies(file);
    report_clashes(reader);
    if (reader->options->range.end && file->document.root && format->content == KN_SHEET)
        kn_report(
            reader, NULL, KN_RULE_FLAG_IGNORED,
            "--range is for art that is not packed; choose a sheet's frames with --from-frames");
    format->read(reader, file->document.root);
    kn_group_frames_by_page(file);
    if (reader->over_limit) {
        file->outcome = KN_FILE_BROKEN;
        file->pages.count = file->frames.count = file->drafts.count = file->references.count = 0;
        kn_frame_cache_free(&file->names);
    }
}

static void refuse(kn_file *file, const char *message)
{
    file->outcome = KN_FILE_FOREIGN;
    kn_diags_add_for_file(&file->diags, file->path, KN_RULE_UNKNOWN_FORMAT, "%s", message);
}

/* False, and nothing is done, if it is not known what the file is. */
static bool refuse_foreign(kn_file *file, kn_foreign foreign)
{
    if (!foreign.message)
        return false;
    kn_diags_free(&file->diags);
    file->interests_walk = false;
    file->foreign_kind = foreign.kind;
    refuse(file, foreign.message);
    return true;
}

static void refuse_picture(const reading *it)
{
    kn_file *file = it->reader.file;
    const char *stem = kn_path_label(&file->arena, file->path);
    const char *sheet = NULL;
    for (const kn_format *const *format = it->formats; *format && !sheet; format++) {
        const char *const *suffix = (*format)->content == KN_SHEET ? (*format)->suffixes : NULL;
        for (; suffix && *suffix && !sheet; suffix++) {
            const char *path = kn_arena_printf(&file->arena, "%s%s", stem, *suffix);
            sheet = kn_is_file(path) && strcmp(path, file->path) != 0 ? path : NULL;
        }
    }
    refuse(file, kn_arena_printf(&file->arena,
                                 "this is a plain picture: cut it into cells with --grid WxH, "
                                 "or name its sheet%s",
                                 kn_suggest(sheet).text));
}

static void report_unreadable(const reading *it, int error)
{
    kn_file *file = it->reader.file;
    const char *nearest = error == ENOENT ? kn_nearest_file(it->probe.folders, file->path) : NULL;
    file->outcome = KN_FILE_BROKEN;
    file->may_be_sheet = true;
    file->interests_walk |= it->has_document_suffix || error == ENOMEM;
    if (nearest)
        kn_diags_add_for_file(&file->diags, file->path, KN_RULE_FILE_MISSING,
                              "cannot read it: no such file%s", kn_suggest(nearest).text);
    else
        kn_report_unreadable(&file->diags, file->path, error);
}

/* This spares a walk from reading the whole of every sound, video and program. */
static bool starts_like_a_document(kn_bytes start)
{
    const char *text = (const char *)start.data;
    text = kn_skip_blanks(text + (kn_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0));
    return *text == '<' || *text == '{' || kn_starts_with(text, "bplist") ||
           strstr(text, "filter:") || kn_seems_utf16(start.data, start.size);
}

static bool has_any_word(kn_bytes bytes, const char *const *words)
{
    for (; words && *words; words++) {
        if (memmem(bytes.data, bytes.size, *words, strlen(*words)))
            return true;
    }
    return false;
}

static bool has_a_formats_word(const reading *it, kn_bytes bytes)
{
    for (const kn_format *const *format = it->formats; *format; format++) {
        if ((*format)->syntaxes && has_any_word(bytes, (*format)->words))
            return true;
    }
    return false;
}

/* The word is nearly always near the top, which spares searching it all for other formats'. */
static bool may_be_ours(const reading *it, kn_bytes bytes)
{
    enum { TOP_BYTES = 256 };
    return kn_seems_utf16(bytes.data, bytes.size) || kn_starts_with((char *)bytes.data, "bplist") ||
           has_a_formats_word(it, (kn_bytes){bytes.data, KN_MIN(bytes.size, TOP_BYTES)}) ||
           has_a_formats_word(it, bytes);
}

/* Text that does not parse may still show whose it is. A binary plist cannot, so it counts. */
static void judge_unparsed(const reading *it)
{
    kn_file *file = it->reader.file;
    const kn_document *document = &file->document;
    if (refuse_foreign(file, kn_describe_unparsed(file->path, document->source->text)))
        return;
    bool seems_ours = !document->source->text;
    file->outcome = KN_FILE_BROKEN;
    file->may_be_sheet = true;
    for (const kn_format *const *row = it->formats; *row; row++) {
        const kn_format *format = *row;
        if (format->key && kn_document_mentions_key(document, format->key, format->syntaxes)) {
            seems_ours = true;
            file->may_be_sheet &= format->content == KN_SHEET;
        }
    }
    file->interests_walk &= seems_ours && it->has_document_suffix;
}

static void read_tree(reading *it)
{
    kn_file *file = it->reader.file;
    const kn_document *document = &file->document;
    for (const kn_format *const *row = it->formats; *row; row++) {
        const kn_format *format = *row;
        if ((format->syntaxes & document->syntax) && format->recognise(document->root)) {
            file->interests_walk &= !format->convincing || format->convincing(document->root);
            read_as(&it->reader, format);
            return;
        }
    }
    refuse_foreign(file, kn_describe_foreign(document));
}

/* This and the next three are false if a walk can skip the file unparsed. */
static bool read_document(reading *it)
{
    kn_file *file = it->reader.file;
    bool skippable = it->probe.request.found_by_walk;
    bool promising = it->has_document_suffix || starts_like_a_document(it->probe.start);
    kn_foreign by_name = kn_describe_unparsed(file->path, (const char *)it->probe.start.data);
    if (skippable && !promising)
        return refuse_foreign(file, by_name);
    kn_bytes bytes;
    int error = kn_file_reader_take(&it->source, KN_MAX_DOCUMENT_BYTES, &bytes);
    if (error) {
        report_unreadable(it, error);
        return true;
    }
    file->interests_walk = promising && may_be_ours(it, bytes);
    if (skippable && !file->interests_walk && !has_any_word(bytes, kn_foreign_words)) {
        free(bytes.data);
        return refuse_foreign(file, by_name);
    }
    if (kn_document_parse(&file->document, &file->arena, file->path, bytes,
                          it->probe.options->encoding, &file->diags))
        read_tree(it);
    else
        judge_unparsed(it);
    return true;
}

static bool read_own_syntax(reading *it, const kn_format *format)
{
    kn_file *file = it->reader.file;
    kn_bytes bytes;
    file->interests_walk = kn_ends_with_one_of(file->path, format->suffixes);
    int error = kn_file_reader_take(&it->source, KN_MAX_DOCUMENT_BYTES, &bytes);
    if (error) {
        report_unreadable(it, error);
        return true;
    }
    file->interests_walk &= !format->words || has_any_word(bytes, format->words) ||
                            kn_seems_utf16(bytes.data, bytes.size);
    if (it->probe.request.found_by_walk && !file->interests_walk) {
        free(bytes.data);
        return false;
    }
    if (kn_document_parse_with(format->parse, &file->document, &file->arena, file->path, bytes,
                               it->probe.options->encoding, &file->diags))
        read_as(&it->reader, format);
    else
        file->outcome = KN_FILE_BROKEN;
    return true;
}

static bool read_without_tree(reading *it, const kn_format *format)
{
    kn_file *file = it->reader.file;
    file->interests_walk =
        kn_ends_with_one_of(file->path, format->suffixes) || kn_picture_suffix_length(file->path);
    if (it->probe.request.found_by_walk && !file->interests_walk)
        return false;
    int error = format->reads_bytes
                    ? kn_file_reader_take(&it->source, KN_MAX_DOCUMENT_BYTES, &it->reader.bytes)
                    : 0;
    file->document.storage = it->reader.bytes.data;
    file->document.source = kn_source_create(&file->arena, file->path, NULL, 0);
    if (error)
        report_unreadable(it, error);
    else
        read_as(&it->reader, format);
    return true;
}

static bool open_and_read(reading *it)
{
    kn_file *file = it->reader.file;
    kn_probe *probe = &it->probe;
    int error = kn_file_reader_open(&it->source, file->path);
    bool wants_all = it->has_document_suffix && it->source.status.size <= KN_MAX_DOCUMENT_BYTES;
    error = error ? error : kn_file_reader_fill(&it->source, wants_all ? SIZE_MAX : KN_PROBE_BYTES);
    file->status = it->source.status;
    probe->kind = file->status.kind;
    probe->start = error ? (kn_bytes){0} : it->source.bytes;
    file->is_picture = !error && kn_image_recognised(probe->start.data, probe->start.size);

    for (const kn_format *const *format = it->formats; *format; format++) {
        if ((*format)->probe && (!error || probe->kind == KN_FOLDER) && (*format)->probe(probe))
            return ((*format)->parse ? read_own_syntax : read_without_tree)(it, *format);
    }
    if (error)
        report_unreadable(it, error);
    else if (!file->is_picture)
        return read_document(it);
    else if (probe->request.found_by_walk)
        return false;
    else
        refuse_picture(it);
    return true;
}

kn_file *kn_read_file(const kn_format *const *formats, kn_file_request request,
                      const kn_load_options *options, kn_folder_index *folders)
{
    kn_file *file = kn_alloc(1, sizeof *file);
    file->path = kn_arena_string(&file->arena, request.path);
    reading it = {
        .formats = formats,
        .probe = {request, .options = options, .folders = folders},
        .reader = {&file->document, &file->diags, &file->arena, options, folders, file,
                   .picture_name = request.picture_name, .gathering = request.gathering},
    };
    for (const kn_format *const *format = formats; *format; format++)
        it.has_document_suffix |=
            (*format)->syntaxes && kn_ends_with_one_of(file->path, (*format)->suffixes);

    bool wanted = open_and_read(&it);
    kn_file_reader_close(&it.source);
    KN_VECTOR_FREE(&it.reader.steps);
    if (!wanted) {
        kn_file_destroy(file);
        return NULL;
    }
    if (!file->document.source)
        file->document.source = kn_source_create(&file->arena, file->path, NULL, 0);
    file->incomplete |= file->outcome != KN_FILE_READ;
    return file;
}

void kn_file_destroy(kn_file *file)
{
    if (!file)
        return;
    if (file->compositor)
        kn_compositor_destroy(file->compositor);
    kn_document_close(&file->document);
    kn_diags_free(&file->diags);
    KN_VECTOR_FREE(&file->pages);
    KN_VECTOR_FREE(&file->frames);
    kn_frame_cache_free(&file->names);
    KN_VECTOR_FREE(&file->drafts);
    KN_VECTOR_FREE(&file->references);
    KN_VECTOR_FREE(&file->consulted);
    kn_arena_free(&file->arena);
    free(file);
}
