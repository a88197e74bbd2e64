#include "load/survey.h"

#include "base/threads.h"
#include "load/catalog.h"
#include "load/glance.h"

/* Between rounds the catalog may forget folders that the walk has left behind. */
enum { INPUTS_A_ROUND = 256 };

typedef struct {
    const kn_survey *survey;
    size_t first;
} stretch;

/* The ids of the job's files that lead back to its own, as the parts of a multipack do. */
static void find_peers(const kn_assets *assets, kn_map *peers)
{
    kn_map_put(peers, kn_assets_file(assets)->id.text, assets);
    for (size_t before = 0; before != peers->count;) {
        before = peers->count;
        for (size_t i = assets->files.count; i-- > 1;) {
            const kn_file *file = assets->files.items[i];
            for (size_t j = 0; j < file->references.count; j++) {
                const kn_file *target = file->references.items[j]->file;
                if (target && kn_map_get(peers, target->id.text))
                    kn_map_put(peers, file->id.text, assets);
            }
        }
    }
}

/* Of peers, the first input absorbs the rest. */
static void absorb_sheets(kn_roster *roster, size_t position, const kn_assets *assets)
{
    kn_map peers = {0};
    if (kn_file_holds(kn_assets_file(assets), KN_SHEET) && assets->files.count > 1)
        find_peers(assets, &peers);
    for (size_t i = 1; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i];
        size_t other = kn_roster_find(roster, &file->id);
        if (other != KN_NOT_LISTED &&
            (file->outcome == KN_FILE_BROKEN || kn_file_holds(file, KN_SHEET)) &&
            (other > position || !kn_map_get(&peers, file->id.text)))
            roster->inputs.items[other].absorbed = true;
    }
    kn_map_free(&peers);
}

static void load(const kn_survey *survey, size_t position, kn_file_request request)
{
    const kn_load_options *options = survey->options_for
                                         ? survey->options_for(survey->context, request.path)
                                         : kn_catalog_options(survey->catalog);
    kn_diags diags = {0};
    kn_assets *assets = kn_assets_load_with(request, options, survey->catalog, &diags);
    absorb_sheets(survey->roster, position, assets);
    if (request.found_by_walk && kn_assets_file(assets)->outcome == KN_FILE_FOREIGN)
        kn_assets_destroy(assets);
    else
        survey->visit(survey->context, position, assets, &diags);
    kn_diags_free(&diags);
}

static void load_if_it_refers(void *context, size_t index)
{
    const stretch *turn = context;
    kn_roster *roster = turn->survey->roster;
    kn_input *input = &roster->inputs.items[turn->first + index];
    if (input->repeat || input->absorbed)
        return;
    kn_arena scratch = {0};
    kn_file_request request = kn_input_request(&scratch, input);
    bool only_one = roster->inputs.count == 1 && input->named;
    input->glance = only_one ? KN_GLANCE_REFERS : kn_glance_at(request.path);
    if (input->glance == KN_GLANCE_REFERS)
        load(turn->survey, turn->first + index, request);
    kn_arena_free(&scratch);
}

static void load_if_left(void *context, size_t index)
{
    const stretch *turn = context;
    const kn_input *input = &turn->survey->roster->inputs.items[turn->first + index];
    if (input->repeat || input->absorbed || input->glance == KN_GLANCE_REFERS ||
        (input->glance == KN_GLANCE_FOREIGN && !input->named))
        return;
    kn_arena scratch = {0};
    load(turn->survey, turn->first + index, kn_input_request(&scratch, input));
    kn_arena_free(&scratch);
}

static void run_rounds(const kn_survey *survey, size_t first, size_t end,
                       void (*work)(void *context, size_t index))
{
    size_t length = INPUTS_A_ROUND * survey->threads;
    for (stretch turn = {survey, first}; turn.first < end; turn.first += length) {
        kn_parallel_for(survey->threads, KN_MIN(length, end - turn.first), work, &turn);
        kn_catalog_tidy(survey->catalog);
    }
}

void kn_survey_run(const kn_survey *survey)
{
    /* Files that refer to others go first, so that the sheets they load are not loaded twice. */
    run_rounds(survey, 0, survey->roster->inputs.count, load_if_it_refers);
    run_rounds(survey, survey->first, survey->end, load_if_left);
}
