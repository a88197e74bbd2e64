#include "base/names.h"
#include "base/path.h"
#include "packing/stages.h"

enum { USUAL_MAX_SIZE = 4096 };

kn_pack_request kn_default_packing(void)
{
    return (kn_pack_request){
        .layout = {.padding = -1, .max_size = USUAL_MAX_SIZE, .scale = 1},
        .selection = kn_default_selection(),
        .threads = 1,
    };
}

static bool has_something_to_write(kn_sheet *sheet)
{
    if (!sheet->frames.count)
        return kn_say(sheet->messages, KN_FAILURE, "the input has no frames to write");
    return sheet->animations.count || kn_sheet_holds(sheet, KN_HOLDS_FRAMES) ||
           kn_say(sheet->messages, KN_FAILURE,
                  "the input defines no animation; make some of its frames' names with -a '*'");
}

static bool lacks_pixels(const kn_frame *frame)
{
    return frame &&
           (frame->broken || (kn_has_rectangle(&frame->whole) && !kn_frame_has_pixels(frame)));
}

static bool has_all_pixels(kn_sheet *sheet)
{
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_frame *source = sheet->frames.items[i]->source;
        if (lacks_pixels(source) ||
            (sheet->repainted && lacks_pixels(sheet->frames.items[i]->original)))
            return kn_say(sheet->messages, KN_FAILURE,
                          "nothing was written, since the pixels of '%s' cannot be read",
                          source->name);
    }
    return true;
}

static bool lay_out(kn_sheet *sheet)
{
    if (!kn_sheet_holds(sheet, KN_HOLDS_FRAMES))
        return true;
    if (!has_all_pixels(sheet))
        return false;
    if (sheet->target->is_grid)
        return kn_cut_pieces(sheet) && kn_place_cells(sheet);
    if (!(sheet->request->keeps_layout && kn_keep_layout(sheet)) &&
        !(kn_cut_pieces(sheet) && kn_place_pieces(sheet)))
        return false;
    kn_spell_out_aliases(sheet);
    return true;
}

/* The files name each other. */
static bool has_fitting_path(kn_sheet *sheet)
{
    const char *name = kn_path_name(sheet->request->path);
    return kn_can_hold_name(sheet->target->naming, name) ||
           kn_say(sheet->messages, KN_REFUSAL, "%s cannot name a file '%s'; choose a plainer name",
                  sheet->target->name, name);
}

static bool make(kn_sheet *sheet, const kn_sheet_sources *sources)
{
    kn_gather(sheet, sources);
    if (sheet->repainted)
        return has_all_pixels(sheet) && kn_repaint(sheet);
    if (!has_fitting_path(sheet) || !kn_choose_animations(sheet, sources) ||
        !has_something_to_write(sheet))
        return false;
    kn_fit_frames(sheet);
    kn_fit_animations(sheet);
    kn_fit_names(sheet);
    if (!lay_out(sheet))
        return false;
    if (sheet->target->write)
        sheet->target->write(sheet);
    kn_advise_on_mod(sheet);
    return true;
}

static bool make_and_save(kn_sheet *sheet, const kn_sheet_sources *sources, kn_pack_result *result)
{
    if (!make(sheet, sources) || sheet->messages->worst != KN_REMARK)
        return false;
    if (sheet->request->strict && sheet->loss_count)
        return kn_say(sheet->messages, KN_FAILURE,
                      "nothing was written, since --strict allows no loss");

    bool has_pages = sheet->pages.count;
    *result = (kn_pack_result){
        .frames = has_pages ? sheet->frames.count : 0,
        .replaced = sheet->replaced_count,
        .animations = sheet->animations.count,
        .pages = sheet->pages.count,
        .width = has_pages ? sheet->pages.items[0].width : 0,
        .height = has_pages ? sheet->pages.items[0].height : 0,
    };
    return kn_save_sheet(sheet, sources, &result->files);
}

static bool write_sheet(const kn_sheet_sources *sources, const kn_pack_request *request,
                        kn_pack_result *result, kn_messages *messages)
{
    kn_sheet sheet = {request, request->target, sources->jobs[0].assets->options,
                      .messages = messages};
    bool written = make_and_save(&sheet, sources, result);
    kn_sheet_free(&sheet);
    return written;
}

bool kn_pack(const kn_job_plan *plan, const kn_pack_request *request, kn_pack_result *result,
             kn_messages *messages)
{
    size_t count = plan->jobs.count;
    kn_sheet_job *jobs = kn_alloc(count, sizeof *jobs);
    for (size_t i = 0; i < count; i++)
        jobs[i] =
            (kn_sheet_job){kn_job_open(plan, plan->jobs.items[i]), plan->jobs.items[i]->label};
    bool written =
        write_sheet(&(kn_sheet_sources){jobs, count, .plan = plan}, request, result, messages);
    for (size_t i = 0; i < count; i++)
        kn_assets_release((kn_assets *)jobs[i].assets);
    free(jobs);
    return written;
}

/* A file of animations alone cannot name pictures that are in no sheet. */
static bool has_loose_pictures(const kn_assets *assets)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i]->file;
        if (file->is_picture || file->status.kind == KN_FOLDER)
            return true;
    }
    return false;
}

static const kn_target *target_for_animations(const char *path, const kn_assets *assets)
{
    bool alone = !has_loose_pictures(assets);
    if (kn_ends_with_any_case(path, ".json"))
        return kn_target_named(alone ? "phaser-animations" : "phaser-atlas");
    return alone && kn_ends_with_any_case(path, ".plist") ? kn_target_named("cocos2d-animations-2")
                                                          : kn_target_for_path(path);
}

bool kn_save_animations(const char *path, const kn_assets *assets, const kn_clip *clips,
                        size_t count, kn_messages *messages)
{
    kn_pack_request request = kn_default_packing();
    request.path = path;
    request.keeps_layout = true;
    request.target = target_for_animations(path, assets);
    if (!request.target)
        return kn_say(messages, KN_REFUSAL, "the suffix of '%s' is that of no format", path);
    kn_sheet_sources sources = {&(kn_sheet_job){assets, ""}, 1, NULL, clips, count};
    return write_sheet(&sources, &request, &(kn_pack_result){0}, messages);
}
