#include "cli/output/manifest.h"

typedef struct {
    const kn_export *export;
    kn_file_writer out;
    kn_text text;
    kn_diags reported_before;
    size_t entries;
} listing;

static double seconds_of(listing *list, const kn_render_job *job, const kn_render_item *item)
{
    double seconds = 0;
    for (size_t i = item->show; i < item->show + item->show_count; i++) {
        kn_reel reel = {.show = kn_render_show(job, i), .extent = kn_render_extent(job, i)};
        for (kn_shot shot; kn_reel_next(&reel, &shot, &list->reported_before);)
            seconds += shot.seconds;
        kn_reel_free(&reel);
    }
    return seconds;
}

static void add_size(kn_text *text, const kn_render_job *job, const kn_render_item *item)
{
    if (job->run->contact_sheet) {
        kn_contact_sheet sheet = kn_render_contact_sheet(job, item);
        double size[2] = {0};
        kn_contact_sheet_size(&sheet, &size[0], &size[1]);
        kn_text_printf(text, ",\"size\":[%.0f,%.0f]", size[0], size[1]);
    } else {
        int size[2] = {0};
        kn_show_size(kn_render_show(job, item->show), &size[0], &size[1], NULL);
        kn_text_printf(text, ",\"size\":[%d,%d]", size[0], size[1]);
    }
}

static void add_entry(listing *list, const kn_render_job *job, const kn_render_item *item,
                      const char *path)
{
    kn_text *text = &list->text;
    const kn_rendering *run = job->run;
    const kn_shot *shot = &item->shot;
    bool is_picture = !run->film_format && !run->contact_sheet;
    kn_text_printf(text, "%s\n{\"path\":", list->entries++ ? "," : "");
    kn_text_add_json(text, path);
    kn_text_add(text, ",\"source\":");
    kn_text_add_json(text, job->chosen.job->request.path);
    kn_text_add(text, ",\"animation\":");
    kn_text_add_json(text, item->show_count == 1 ? kn_render_show(job, item->show)->name : NULL);
    if (is_picture) {
        kn_text_add(text, ",\"frame\":");
        kn_text_add_json(text, shot->step && shot->step->frame ? shot->step->frame->name : NULL);
        kn_text_printf(text, ",\"index\":%zu", shot->index);
    }
    if (run->film_format)
        kn_text_printf(text, ",\"loops\":%u", (unsigned)kn_render_plays(job, item->show));
    add_size(text, job, item);
    kn_text_add(text, ",\"duration\":");
    kn_text_add_number(text, is_picture ? shot->seconds : seconds_of(list, job, item));
    kn_text_add_char(text, '}');
}

static void flush(listing *list, size_t unless_under)
{
    if (list->text.length < unless_under)
        return;
    kn_file_append(&list->out, list->text.bytes, list->text.length);
    kn_text_truncate(&list->text, 0);
}

static void list_job(listing *list, const kn_rendering *run, size_t index)
{
    const size_t buffer_bytes = 32 << 10;
    kn_render_job *job = kn_render_job_open(run, index);
    kn_text path = {0};
    for (kn_render_item item; kn_render_job_next(job, &item, &path, &list->reported_before);) {
        if (!kn_map_get(&list->export->lost_paths, path.bytes))
            add_entry(list, job, &item, path.bytes);
        flush(list, buffer_bytes);
        kn_text_truncate(&path, 0);
    }
    kn_text_free(&path);
    kn_diags_free(&list->reported_before);
    kn_render_job_close(job);
}

void kn_write_manifest(kn_export *export, const kn_rendering *run, kn_share jobs)
{
    listing list = {.export = export};
    kn_file_begin(&list.out, run->output.manifest);
    kn_text_add(&list.text, "{\"files\":[");
    for (size_t i = jobs.first; i < jobs.end && !list.out.error; i++)
        list_job(&list, run, i);
    kn_text_add(&list.text, "]}\n");
    flush(&list, 0);
    kn_text_free(&list.text);
    int error = kn_file_finish(&list.out);
    if (error)
        kn_export_note_file(export, run->output.manifest, error);
}
