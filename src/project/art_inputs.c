#include "project/art_inputs.h"

#include "base/names.h"
#include "base/path.h"
#include "formats/art/art.h"
#include "image/animated/picture.h"
#include "model/inference.h"

#include <stdlib.h>
#include <string.h>

/* Beside sheets, a folder with fewer numbered pictures holds icons rather than frames. */
enum { FEWEST_FRAMES = 3 };

enum { SMALLEST_ICON = 16, DENSEST_SCREEN = 3 };

typedef enum { FRAME, OWN_JOB, DECLARED_SHEET, EXCLUDED } treatment;

typedef struct {
    size_t folder; /* in the inputs' list */
    const char *name;
    treatment treatment;
} found_art;

typedef struct {
    kn_inputs *inputs;
    kn_project *project;
    const kn_walked *walked;
    size_t label_start;
    atomic_bool holds_sheets;
    KN_VECTOR(found_art) found;
} art_search;

bool kn_is_plain_picture(kn_project *project, const char *path)
{
    kn_folder_entry entry = {kn_path_name(path), KN_REGULAR_FILE,
                             .is_picture = kn_picture_suffix_length(path)};
    return kn_is_loose_picture(&entry) && kn_is_file(path) &&
           !kn_grid_cuts(&kn_settings_for(project->settings, path).options->grid) &&
           !kn_is_animated_picture(path);
}

static const char *name_of_folder(kn_arena *arena, const char *folder)
{
    const char *name = kn_path_own_name(arena, folder);
    return *name ? name : "frames";
}

static kn_input gathered(kn_inputs *inputs, kn_gathering gathering)
{
    if (!gathering.label)
        gathering.label = name_of_folder(&inputs->arena, gathering.folder);
    return (kn_input){"", *gathering.folder ? gathering.folder : ".", .named = true,
                      .gathering = kn_gathering_copy(&inputs->arena, &gathering)};
}

/* Someone who names a sheet's texture, or a strip, most likely wants more than one still. */
static void hint_at_more(kn_arena *arena, const char *path, kn_diags *diags)
{
    static const char *const suffixes[] = {".plist", ".json", ".xml", ".atlas"};
    const char *sheet = NULL;
    for (size_t i = 0; i < KN_COUNT(suffixes) && !sheet; i++) {
        sheet = kn_arena_printf(arena, "%s%s", kn_path_label(arena, path), suffixes[i]);
        sheet = kn_is_file(sheet) ? sheet : NULL;
    }
    kn_diags_add_for_file(diags, path, KN_RULE_PLAIN_PICTURE,
                          "this is a plain picture, so it is one frame; cut it into cells with "
                          "--grid auto or --grid WxH, or name its sheet%s",
                          kn_suggest(sheet).text);
}

kn_input kn_input_of_pictures(kn_inputs *inputs, kn_strings paths, kn_diags *diags)
{
    kn_arena *arena = &inputs->arena;
    const char *first = paths.items[0];
    if (paths.count == 1) {
        hint_at_more(arena, first, diags);
        return (kn_input){"", first, (uint32_t)(kn_path_name(first) - first), .named = true,
                          .is_one_frame = true};
    }
    size_t shared = strlen(first);
    for (size_t i = 1; i < paths.count; i++) {
        while (strncmp(first, paths.items[i], shared) != 0)
            shared--;
    }
    const char *folder = kn_path_folder(arena, kn_arena_substring(arena, first, shared));
    return gathered(inputs, (kn_gathering){KN_GATHER_NAMED, folder, .paths = paths});
}

/* The store keeps what this reads, or that a walk skips it, so planning does not repeat it. */
static void look_for_sheet(void *context, size_t index)
{
    art_search *it = context;
    if (it->holds_sheets)
        return;
    kn_arena scratch = {0};
    const kn_input *input = &it->inputs->list.items[it->walked->first_input + index];
    const kn_file *file = kn_store_borrow(it->project->store, kn_input_request(&scratch, input));
    kn_arena_free(&scratch);
    if (file) {
        it->holds_sheets = true;
        kn_store_return(it->project->store, file);
    }
}

static const char *path_of(const art_search *it, kn_arena *arena, const found_art *art)
{
    return kn_path_join(arena, it->inputs->folders.items[art->folder], art->name);
}

static void list_art(art_search *it)
{
    for (size_t i = it->walked->first_folder; i < it->inputs->folders.count; i++) {
        const kn_folder *listing =
            kn_folder_list(it->project->folders, it->inputs->folders.items[i]);
        for (const kn_folder_entry *entry = listing->entries;
             entry < listing->entries + listing->count; entry++) {
            if (kn_is_loose_picture(entry))
                KN_PUSH(&it->found, (found_art){i, entry->name, FRAME});
            else if (entry->kind == KN_REGULAR_FILE && *entry->name != '.' &&
                     kn_is_aseprite_name(entry->name))
                KN_PUSH(&it->found, (found_art){i, entry->name, OWN_JOB});
        }
    }
}

static bool takes_art(const art_search *it)
{
    return it->walked->request->takes_art || !it->holds_sheets;
}

/* A grid in kineo.json makes a sheet of a picture. */
static void sort_out(void *context, size_t index)
{
    art_search *it = context;
    found_art *art = &it->found.items[index];
    kn_arena scratch = {0};
    const char *path = path_of(it, &scratch, art);
    kn_path_settings settings = kn_settings_for(it->project->settings, path);
    if (settings.excluded && it->walked->request->for_check)
        art->treatment = EXCLUDED;
    else if (art->treatment == FRAME && settings.has_own_grid)
        art->treatment = DECLARED_SHEET;
    else if (art->treatment == FRAME && takes_art(it) &&
             (kn_grid_cuts(&settings.options->grid) || kn_is_animated_picture(path)))
        art->treatment = OWN_JOB;
    kn_arena_free(&scratch);
}

/* Adds the folder's pictures that are no frames to `others`, and counts those that are. */
static size_t count_frames(const art_search *it, size_t first, size_t end, kn_strings *others)
{
    size_t count = 0;
    for (const found_art *art = it->found.items + first; art < it->found.items + end; art++) {
        count += art->treatment == FRAME;
        if (art->treatment != FRAME)
            KN_PUSH(others, path_of(it, &it->inputs->arena, art));
    }
    return count;
}

static void add_tree(art_search *it)
{
    kn_inputs *inputs = it->inputs;
    const kn_walked *walked = it->walked;
    kn_gathering tree = {KN_GATHER_TREE, .folder = inputs->folders.items[walked->first_folder]};
    size_t frames = count_frames(it, 0, it->found.count, &tree.paths);
    for (size_t i = 0; i < inputs->excluded.count && frames; i++)
        KN_PUSH(&tree.paths, inputs->excluded.items[i]);
    if (frames) {
        kn_input input = gathered(inputs, tree);
        kn_add_named_file(it->project->folders, input.name);
        kn_inputs_add(inputs, input);
    }
    /* A folder that is only one sheet stands for a file, as in diff. */
    if (frames == it->found.count && inputs->folders.count == walked->first_folder + 1)
        inputs->folders.count--;
    KN_VECTOR_FREE(&tree.paths);
}

static void add_folders(art_search *it)
{
    const found_art *found = it->found.items;
    for (size_t first = 0, end = 0; first < it->found.count; first = end) {
        while (end < it->found.count && found[end].folder == found[first].folder)
            end++;
        const char *path = it->inputs->folders.items[found[first].folder];
        bool is_top = found[first].folder == it->walked->first_folder;
        kn_gathering folder = {KN_GATHER_FOLDER, path,
                               .label = is_top ? NULL : path + it->label_start};
        if (count_frames(it, first, end, &folder.paths) >= FEWEST_FRAMES) {
            kn_input input = gathered(it->inputs, folder);
            input.named = false;
            input.waits_for_sheets = true;
            kn_inputs_add(it->inputs, input);
        }
        KN_VECTOR_FREE(&folder.paths);
    }
}

static void add_files(art_search *it)
{
    for (size_t i = 0; i < it->found.count; i++) {
        const found_art *art = &it->found.items[i];
        it->inputs->excluded_any |= art->treatment == EXCLUDED;
        if (art->treatment == DECLARED_SHEET || (art->treatment == OWN_JOB && takes_art(it)))
            kn_inputs_add(it->inputs, (kn_input){it->inputs->folders.items[art->folder], art->name,
                                                 (uint32_t)it->label_start,
                                                 .waits_for_sheets = art->treatment == OWN_JOB});
    }
}

void kn_add_art_inputs(kn_inputs *inputs, kn_project *project, const kn_walked *walked)
{
    art_search it = {inputs, project, .walked = walked};
    list_art(&it);
    if (!it.found.count)
        return;
    it.label_start =
        strlen(kn_path_join(&inputs->arena, inputs->folders.items[walked->first_folder], ""));

    /* The first few files mostly settle it, and starting threads would cost more than they do. */
    enum { FEW = 256 };
    size_t candidates = inputs->list.count - walked->first_input;
    for (size_t i = 0; i < KN_MIN(candidates, (size_t)FEW); i++)
        look_for_sheet(&it, i);
    if (!it.holds_sheets && candidates > FEW)
        kn_parallel_for(project->threads, candidates, look_for_sheet, &it);
    kn_parallel_for(takes_art(&it) && it.found.count > FEW ? project->threads : 1, it.found.count,
                    sort_out, &it);

    add_files(&it);
    if (!it.holds_sheets)
        add_tree(&it);
    else if (walked->request->takes_art)
        add_folders(&it);
    KN_VECTOR_FREE(&it.found);
}

static bool is_used(const kn_map *used, const char *path)
{
    return used->count && kn_map_get(used, kn_file_status_of(path).id.text);
}

/* The pictures of one folder whose names agree up to their numbers. */
typedef struct {
    size_t count, named_by_size;
    bool counts_frames;
} series;

typedef struct {
    const char *path;
    long number;
    series *series;
} numbered_picture;

typedef KN_VECTOR(numbered_picture) numbered_pictures;

static void add_if_numbered(kn_arena *arena, const char *path, kn_map *by_name,
                            numbered_pictures *pictures)
{
    const char *name = kn_path_name(path);
    size_t start = 0;
    size_t end = 0;
    if (!kn_find_frame_number(name, &start, &end))
        return;
    /* Icon-40.png and Icon-40@2x.png are of one set. */
    const char *key = kn_arena_substring(arena, name, start);
    numbered_picture picture = {path, strtol(name + start, NULL, 10), kn_map_get(by_name, key)};
    if (!picture.series) {
        picture.series = KN_NEW(arena, series);
        kn_map_put(by_name, key, picture.series);
    }
    picture.series->count++;
    picture.series->counts_frames |= picture.number < SMALLEST_ICON;
    KN_PUSH(pictures, picture);
}

static bool is_named_by_size(const numbered_picture *picture)
{
    kn_image_info info = {0};
    if (!kn_image_inspect(picture->path, NULL, false, &info, &(kn_image_error){0}))
        return false;
    for (long scale = 1; scale <= DENSEST_SCREEN; scale++) {
        if (picture->number == KN_MAX(info.width, info.height) / scale)
            return true;
    }
    return false;
}

/* An app's icons and launch images are numbered by their sizes, and are no animation. Adds them to
 * `others`, and counts the rest. */
static size_t count_without_icons(const numbered_pictures *pictures, kn_strings *others)
{
    for (size_t i = 0; i < pictures->count; i++) {
        series *set = pictures->items[i].series;
        set->named_by_size += !set->counts_frames && is_named_by_size(&pictures->items[i]);
    }
    size_t count = 0;
    for (size_t i = 0; i < pictures->count; i++) {
        const series *set = pictures->items[i].series;
        if (set->count > 1 && 2 * set->named_by_size > set->count)
            KN_PUSH(others, pictures->items[i].path);
        else
            count++;
    }
    return count;
}

bool kn_settle_art_input(kn_inputs *inputs, kn_input *input, kn_project *project,
                         const kn_map *used)
{
    kn_arena *arena = &inputs->arena;
    if (!input->gathering)
        return !is_used(used, kn_input_request(arena, input).path);

    kn_gathering rest = *input->gathering;
    kn_map left_out = {0};
    rest.paths = (kn_strings){0};
    for (size_t i = 0; i < input->gathering->paths.count; i++)
        kn_map_put(&left_out, input->gathering->paths.items[i], input);
    numbered_pictures pictures = {0};
    kn_map series_by_name = {0};
    kn_arena scratch = {0};
    const kn_folder *listing = kn_folder_list(project->folders, rest.folder);
    for (size_t i = 0; i < listing->count; i++) {
        if (!kn_is_loose_picture(&listing->entries[i]))
            continue;
        const char *path = kn_path_join(&scratch, rest.folder, listing->entries[i].name);
        if (kn_map_get(&left_out, path) || is_used(used, path))
            KN_PUSH(&rest.paths, path);
        else
            add_if_numbered(&scratch, path, &series_by_name, &pictures);
    }
    size_t numbered = count_without_icons(&pictures, &rest.paths);
    input->gathering = kn_gathering_copy(arena, &rest);
    KN_VECTOR_FREE(&rest.paths);
    KN_VECTOR_FREE(&pictures);
    kn_map_free(&series_by_name);
    kn_map_free(&left_out);
    kn_arena_free(&scratch);
    return numbered >= FEWEST_FRAMES;
}
