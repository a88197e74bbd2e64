/* A tool that takes a numbered series reads on into what an earlier, longer run left of it. */
#include "output/plan.h"

#include "base/limits.h"
#include "base/names.h"

static const char *path_at(const kn_output_request *request, const kn_output *output, size_t index,
                           kn_text *path)
{
    kn_path_parts parts = output->parts;
    parts.index = index;
    kn_text_truncate(path, 0);
    kn_pattern_picture_path(request->out, &parts, path);
    return path->bytes;
}

void kn_warn_of_stale_pictures(const kn_output_plan *plan, kn_messages *messages)
{
    const kn_output_request *request = plan->request;
    bool numbered =
        kn_pattern_is_folder(request->out) || kn_pattern_has(request->out, KN_INDEX_PART);
    if (request->kind != KN_OUTPUT_PICTURES || request->at_tick >= 0 || !numbered ||
        kn_pattern_has(request->out, KN_FRAME_PART))
        return;

    kn_share share = kn_shard_share(request->shard, plan->job_count);
    kn_text path = {0};
    const char *first = NULL;
    size_t count = 0;
    for (const kn_planned_job *job = plan->jobs + share.first; job < plan->jobs + share.end;
         job++) {
        for (size_t i = 0; i < job->outputs.count; i++) {
            const kn_output *output = &job->outputs.items[i];
            for (size_t index = output->extents->first + output->extents->count;
                 index < KN_MAX_PICTURES && kn_is_file(path_at(request, output, index, &path));
                 index++) {
                if (!count++)
                    first = kn_arena_string(&messages->arena, path.bytes);
            }
        }
    }
    if (count) {
        kn_say(messages, KN_REMARK,
               "an earlier run left %zu picture%s past the end of this one, from '%s' on; "
               "nothing is deleted",
               count, kn_plural(count), first);
    }
    kn_text_free(&path);
}
