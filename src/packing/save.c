/* Writes all of a sheet's files. None takes its name until all are written. */
#include "base/limits.h"
#include "base/path.h"
#include "packing/stages.h"
#include "platform/file_writer.h"
#include "platform/libc.h"
#include "platform/process.h"
#include "platform/threads.h"

#include <errno.h>

typedef struct {
    const char *path;
    size_t page;   /* if it has no text */
    kn_text *text; /* NULL for a page */
    kn_file_writer writer;
    kn_diags diags;
} output;

typedef struct {
    kn_sheet *sheet;
    output *outputs;
    size_t count;
} saving;

static void write_picture(output *out, const kn_image *image, kn_compression compression)
{
    kn_png_encoder *encoder = kn_png_encoder_create();
    size_t size = 0;
    const uint8_t *png =
        kn_png_encode_as(encoder, image, kn_png_channels(image), compression, &size);
    if (!png)
        kn_out_of_memory();
    kn_file_append(&out->writer, png, size);
    kn_png_encoder_destroy(encoder);
}

static void copy_file(output *out, const char *path)
{
    kn_bytes bytes = {0};
    int error = kn_file_read(path, KN_MAX_TEXTURE_FILE_BYTES, &bytes);
    if (error)
        kn_report_change(&out->diags, path, error == ENOENT);
    else
        kn_file_append(&out->writer, bytes.data, bytes.size);
    free(bytes.data);
}

/* It is decoded even where its bytes are copied, so that a damaged one is not passed on. */
static bool decode_kept(const kn_texture *texture, kn_image *image, kn_diags *diags)
{
    kn_image_error error;
    if (!kn_texture_decode(texture, image, &error)) {
        kn_texture_report(texture, &error, diags);
        return false;
    }
    image->premultiplied |= texture->premultiplied;
    return true;
}

static void write_page(const kn_sheet *sheet, output *out)
{
    const kn_sheet_page *page = &sheet->pages.items[out->page];
    const kn_texture *kept = page->kept;
    kn_image image = {0};
    if (!kept)
        kn_paint_page(sheet, out->page, &image);
    else if (!decode_kept(kept, &image, &out->diags))
        return;
    if (kept && page->premultiplied == kept->premultiplied && kn_is_plain_png(kept)) {
        copy_file(out, kept->path);
    } else {
        kn_image_straighten(&image);
        write_picture(out, &image, sheet->request->compression);
    }
    kn_image_free(&image);
}

static void write_if_page(void *context, size_t index)
{
    const saving *work = context;
    output *out = &work->outputs[index];
    if (!out->text && !out->writer.error && !kn_interrupted())
        write_page(work->sheet, out);
}

/* The texts go first, so that their memory is free for the pages. */
static void write_outputs(saving *work)
{
    for (output *out = work->outputs; out < work->outputs + work->count; out++) {
        kn_file_begin(&out->writer, out->path);
        if (out->text) {
            kn_file_append(&out->writer, out->text->bytes, out->text->length);
            kn_text_free(out->text);
        }
    }
    kn_return_freed_memory();
    kn_parallel_for(work->sheet->request->threads, work->count, write_if_page, work);
}

static bool is_same_file(const kn_file_status *a, const kn_file_status *b)
{
    return *a->id.text && strcmp(a->id.text, b->id.text) == 0;
}

static bool is_input(const kn_sheet_sources *sources, const char *path)
{
    if (sources->plan)
        return kn_job_plan_reads(sources->plan, path);
    const kn_assets *assets = sources->jobs[0].assets;
    kn_file_status status = kn_file_status_of(path);
    bool found = false;
    /* An editor may have saved one since it was read, so each is asked for again. */
    for (size_t i = 0; i < assets->files.count + assets->textures.count && !found; i++) {
        const char *own = i < assets->files.count
                              ? assets->files.items[i]->file->path
                              : assets->textures.items[i - assets->files.count]->path;
        kn_file_status now = own ? kn_file_status_of(own) : (kn_file_status){0};
        found = is_same_file(&status, &now);
    }
    return found;
}

static bool may_write(const saving *work, const kn_sheet_sources *sources)
{
    kn_sheet *sheet = work->sheet;
    const char *depfile = sheet->request->depfile;
    kn_map taken = {0};
    if (depfile)
        kn_map_put(&taken, kn_path_tidied(&sheet->arena, depfile), depfile);
    const char *refusal = NULL;
    for (size_t i = work->count; i-- > 0 && !refusal;) {
        const char *path = work->outputs[i].path;
        /* `new/../hero.png` leads to an input as soon as `new` is made. */
        const char *tidied = kn_path_tidied(&sheet->arena, path);
        if (is_input(sources, path) || is_input(sources, tidied))
            refusal = "would overwrite an input; choose another place";
        else if (kn_is_folder(path))
            refusal = "would replace a folder; choose another name";
        else if (kn_map_add(&taken, tidied, path))
            refusal = "twice would lose one of two outputs; choose another name";
        if (refusal)
            kn_say(sheet->messages, KN_REFUSAL, "writing '%s' %s", path, refusal);
    }
    kn_map_free(&taken);
    return !refusal;
}

/* The sheet comes last, so that whoever watches it finds its textures there. */
static void list_outputs(saving *work)
{
    kn_sheet *sheet = work->sheet;
    work->outputs = KN_NEW_ARRAY(&sheet->arena, output, sheet->pages.count + sheet->files.count);
    for (size_t i = 0; i < sheet->pages.count; i++) {
        if (!sheet->pages.items[i].in_place)
            work->outputs[work->count++] = (output){sheet->pages.items[i].path, .page = i};
    }
    for (size_t i = sheet->files.count; i-- > 0;) {
        kn_sheet_file *file = sheet->files.items[i];
        work->outputs[work->count++] = (output){file->path, .text = &file->text};
    }
}

static bool report_error(kn_sheet *sheet, const output *out, int error)
{
    return !error || kn_say(sheet->messages, KN_REFUSAL, "cannot write '%s': %s", out->path,
                            kn_error_text(error));
}

bool kn_save_sheet(kn_sheet *sheet, const kn_sheet_sources *sources, size_t *file_count)
{
    saving work = {.sheet = sheet};
    list_outputs(&work);
    if (!may_write(&work, sources))
        return false;
    write_outputs(&work);

    kn_diags *diags = &sheet->messages->diags;
    bool sound = !kn_interrupted();
    for (output *out = work.outputs; out < work.outputs + work.count; out++) {
        sound = sound && report_error(sheet, out, out->writer.error);
        kn_diags_append(diags, &out->diags);
        kn_diags_free(&out->diags);
    }
    if (sources->plan)
        kn_job_plan_report_changes(sources->plan, diags);
    kn_diags_sort(diags);
    sound = sound && !kn_diags_drop_data(diags);
    for (output *out = work.outputs; out < work.outputs + work.count; out++) {
        if (sound)
            sound = report_error(sheet, out, kn_file_finish(&out->writer));
        else
            kn_file_abandon(&out->writer);
    }
    *file_count = work.count;
    return sound;
}
