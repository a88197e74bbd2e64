#include "project/inputs.h"

#include "base/path.h"
#include "folders/walk.h"
#include "project/art_inputs.h"

#include <string.h>

struct kn_input_key {
    uint64_t key;
    size_t position;
};

typedef struct {
    kn_inputs *inputs;
    kn_project *project;
    const kn_inputs_request *request;
    size_t label_start;
    kn_strings pictures; /* those that were named, which make one sheet */
} listing;

uint64_t kn_file_key(const kn_file_id *id)
{
    return kn_hash(id->text, strlen(id->text));
}

kn_file_request kn_input_request(kn_arena *arena, const kn_input *input)
{
    return (kn_file_request){.path = kn_path_join(arena, input->folder, input->name),
                             .found_by_walk = !input->named,
                             .picture_name = input->is_one_frame ? kn_path_name(input->name) : NULL,
                             .gathering = input->gathering};
}

void kn_inputs_add(kn_inputs *inputs, kn_input input)
{
    kn_arena scratch = {0};
    kn_file_id id = kn_file_status_of(kn_path_join(&scratch, input.folder, input.name)).id;
    if (*id.text)
        KN_PUSH(&inputs->keys, (struct kn_input_key){kn_file_key(&id), inputs->list.count});
    kn_arena_free(&scratch);
    KN_PUSH(&inputs->list, input);
}

static void add_found(void *context, const char *folder, const kn_folder_entry *entry)
{
    const listing *walk = context;
    kn_inputs_add(walk->inputs,
                  (kn_input){folder, entry->name, .label_start = (uint32_t)walk->label_start});
}

static bool is_excluded(void *context, const char *path)
{
    const listing *walk = context;
    kn_path_settings settings = kn_settings_for(walk->project->settings, path);
    walk->inputs->excluded_any |= settings.excluded;
    if (settings.excluded && kn_kind_at(walk->project->folders, path) == KN_FOLDER)
        KN_PUSH(&walk->inputs->excluded, kn_arena_string(&walk->inputs->arena, path));
    return settings.excluded || settings.is_settings_file;
}

static void add_path(listing *walk, const char *given, kn_diags *diags)
{
    kn_inputs *inputs = walk->inputs;
    kn_project *project = walk->project;
    bool for_check = walk->request->for_check;
    const char *path = kn_usual_path(&inputs->arena, given);
    /* A hook may well name kineo.json with the other files. */
    if (for_check && kn_settings_for(project->settings, given).is_settings_file) {
        inputs->settings_files++;
    } else if (kn_is_plain_picture(project, path)) {
        KN_PUSH(&walk->pictures, path);
    } else if (!*given || !kn_is_folder(path)) {
        path = *path ? path : given;
        kn_add_named_file(project->folders, path);
        kn_inputs_add(inputs,
                      (kn_input){"", path, (uint32_t)(kn_path_name(path) - path), .named = true});
    } else {
        kn_add_named_folder(project->folders, path);
        walk->label_start = strlen(kn_path_join(&inputs->arena, path, ""));
        kn_walker walker = {add_found, for_check ? is_excluded : NULL, walk, &inputs->folders,
                            diags};
        kn_walked walked = {inputs->list.count, inputs->folders.count, walk->request};
        kn_walk(project->folders, &inputs->arena, path, &walker);
        kn_add_art_inputs(inputs, project, &walked);
    }
}

static int compare_keys(const void *first, const void *second)
{
    const struct kn_input_key *a = first;
    const struct kn_input_key *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

static int compare_keys_then_positions(const void *first, const void *second)
{
    const struct kn_input_key *a = first;
    const struct kn_input_key *b = second;
    int order = compare_keys(a, b);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

static void mark_repeats(kn_inputs *inputs)
{
    KN_SORT(&inputs->keys, compare_keys_then_positions);
    struct kn_input_key *keys = inputs->keys.items;
    size_t kept = 0;
    for (size_t i = 0; i < inputs->keys.count; i++) {
        if (!kept || keys[kept - 1].key != keys[i].key) {
            keys[kept++] = keys[i];
            continue;
        }
        kn_input *again = &inputs->list.items[keys[i].position];
        again->repeat = true;
        /* Named as well as found, it must not be skipped in silence. */
        inputs->list.items[keys[kept - 1].position].named |= again->named;
    }
    inputs->keys.count = kept;
}

void kn_inputs_list(kn_inputs *inputs, kn_project *project, const kn_inputs_request *request,
                    kn_diags *diags)
{
    listing walk = {inputs, project, .request = request};
    for (size_t i = 0; i < request->path_count; i++)
        add_path(&walk, request->paths[i], diags);
    if (walk.pictures.count)
        kn_inputs_add(inputs, kn_input_of_pictures(inputs, walk.pictures, diags));
    KN_VECTOR_FREE(&walk.pictures);
    mark_repeats(inputs);
    inputs->share = kn_shard_share(request->shard, inputs->list.count);
}

size_t kn_inputs_find(const kn_inputs *inputs, const kn_file_id *id)
{
    if (!*id->text || !inputs->keys.count)
        return KN_NOT_LISTED;
    struct kn_input_key wanted = {.key = kn_file_key(id)};
    const struct kn_input_key *found =
        bsearch(&wanted, inputs->keys.items, inputs->keys.count, sizeof wanted, compare_keys);
    return found ? found->position : KN_NOT_LISTED;
}

bool kn_is_in_share(const kn_inputs *inputs, const char *path, const kn_file_id *id)
{
    size_t total = inputs->list.count;
    if (inputs->share.end - inputs->share.first == total)
        return true;
    size_t position = kn_inputs_find(inputs, id);
    /* Any other file goes by its name, which unlike its id is the same on every machine. */
    if (position == KN_NOT_LISTED)
        position = kn_hash(kn_path_name(path), strlen(kn_path_name(path))) % total;
    return kn_share_holds(inputs->share, position);
}

void kn_inputs_free(kn_inputs *inputs)
{
    KN_VECTOR_FREE(&inputs->list);
    KN_VECTOR_FREE(&inputs->excluded);
    KN_VECTOR_FREE(&inputs->folders);
    KN_VECTOR_FREE(&inputs->keys);
    kn_arena_free(&inputs->arena);
}
