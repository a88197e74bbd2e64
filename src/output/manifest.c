/* What `render` has written, as JSON. */
#include "output/writing.h"

#include "document/json_writer.h"

enum { BUFFER_BYTES = 32 << 10 };

typedef struct {
    const kn_writing *writing;
    kn_file_writer out;
    kn_text text, path;
    size_t entries;
} listing;

static void add_entry(listing *list, const kn_job *job, const kn_output *output, size_t file)
{
    const kn_output_request *request = list->writing->plan->request;
    kn_planned_picture picture = kn_output_picture(output, file);
    kn_json *entry = kn_json_create();
    kn_json_add_string(entry, "path", list->path.bytes);
    kn_json_add_string(entry, "source", job->request.path);
    kn_json_add_string(entry, "animation", output->name);
    if (!kn_writes_whole_clips(request)) {
        kn_json_add_string(entry, "frame", picture.frame);
        kn_json_add_number(entry, "index", (double)picture.index);
    }
    if (request->format)
        kn_json_add_number(entry, "loops", output->plays);
    kn_json_add_pair(entry, "size", output->width, output->height);
    kn_json_add_number(entry, "duration", picture.seconds);
    kn_text_add(&list->text, list->entries++ ? ",\n" : "\n");
    kn_json_print(entry, &list->text);
}

static void flush(listing *list)
{
    kn_file_append(&list->out, list->text.bytes, list->text.length);
    kn_text_truncate(&list->text, 0);
}

static void list_output(listing *list, const kn_job *job, const kn_output *output)
{
    for (size_t file = 0; file < output->file_count && !list->out.error; file++) {
        kn_text_truncate(&list->path, 0);
        kn_output_path(list->writing->plan->request, output, file, &list->path);
        if (!kn_map_get(&list->writing->lost_paths, list->path.bytes))
            add_entry(list, job, output, file);
        if (list->text.length >= BUFFER_BYTES)
            flush(list);
    }
}

int kn_write_manifest(const kn_writing *writing)
{
    const kn_output_plan *plan = writing->plan;
    listing list = {.writing = writing};
    kn_file_begin(&list.out, plan->request->manifest);
    kn_text_add(&list.text, "{\"files\":[");
    for (size_t i = plan->share.first; i < plan->share.end; i++) {
        for (size_t j = 0; j < plan->jobs[i].outputs.count; j++)
            list_output(&list, plan->jobs[i].job, &plan->jobs[i].outputs.items[j]);
    }
    kn_text_add(&list.text, "]}\n");
    flush(&list);
    kn_text_free(&list.text);
    kn_text_free(&list.path);
    return kn_file_finish(&list.out);
}
