#include "load/roster.h"

#include "base/path.h"
#include "load/format.h"
#include "load/locate.h"
#include "load/walk.h"

#include <string.h>

struct kn_input_key {
    uint64_t key;
    size_t position;
};

typedef struct {
    kn_roster *roster;
    const kn_roster_request *request;
    size_t label_start;
} listing;

uint64_t kn_file_key(const kn_file_id *id)
{
    return kn_hash(id->text, strlen(id->text));
}

kn_file_request kn_input_request(kn_arena *arena, const kn_input *input)
{
    return (kn_file_request){.path = kn_path_join(arena, input->folder, input->name),
                             .found_by_walk = !input->named};
}

static void add_input(kn_roster *roster, const char *folder, const char *name, size_t label_start,
                      bool named)
{
    kn_arena scratch = {0};
    kn_file_id id;
    if (kn_file_identify(kn_path_join(&scratch, folder, name), &id) != KN_NO_FILE)
        KN_PUSH(&roster->keys, (struct kn_input_key){kn_file_key(&id), roster->inputs.count});
    kn_arena_free(&scratch);
    KN_PUSH(&roster->inputs, (kn_input){folder, name, (uint32_t)label_start, .named = named});
}

static void add_found(void *context, const char *folder, const char *name)
{
    const listing *list = context;
    add_input(list->roster, folder, kn_arena_string(&list->roster->arena, name), list->label_start,
              false);
}

static bool is_excluded(void *context, const char *path)
{
    const kn_roster_request *request = ((const listing *)context)->request;
    return request->excludes && request->excludes(request->context, path);
}

static void add_path(kn_roster *roster, const kn_roster_request *request, const char *given,
                     kn_diags *diags)
{
    const char *path = kn_usual_path(&roster->arena, given);
    if (kn_file_identify(path, NULL) != KN_FOLDER || !*given ||
        (!request->walks_picture_folders && kn_is_picture_folder(path))) {
        path = *path ? path : given;
        KN_PUSH(&roster->named, path);
        add_input(roster, "", path, (size_t)(kn_path_name(path) - path), true);
        return;
    }
    listing list = {roster, request, strlen(kn_path_join(&roster->arena, path, ""))};
    kn_walk_with(&roster->arena, path,
                 &(kn_walker){add_found, is_excluded, &list, &roster->folders, diags});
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

static void mark_repeats(kn_roster *roster)
{
    KN_SORT(&roster->keys, compare_keys_then_positions);
    struct kn_input_key *keys = roster->keys.items;
    size_t kept = 0;
    for (size_t i = 0; i < roster->keys.count; i++) {
        if (!kept || keys[kept - 1].key != keys[i].key) {
            keys[kept++] = keys[i];
            continue;
        }
        kn_input *again = &roster->inputs.items[keys[i].position];
        again->repeat = true;
        /* Named as well as found, it must not be skipped in silence. */
        roster->inputs.items[keys[kept - 1].position].named |= again->named;
    }
    roster->keys.count = kept;
}

void kn_roster_make(kn_roster *roster, const kn_roster_request *request, kn_diags *diags)
{
    for (size_t i = 0; i < request->path_count; i++)
        add_path(roster, request, request->paths[i], diags);
    mark_repeats(roster);
}

size_t kn_roster_find(const kn_roster *roster, const kn_file_id *id)
{
    if (!*id->text || !roster->keys.count)
        return KN_NOT_LISTED;
    struct kn_input_key wanted = {.key = kn_file_key(id)};
    const struct kn_input_key *found =
        bsearch(&wanted, roster->keys.items, roster->keys.count, sizeof wanted, compare_keys);
    return found ? found->position : KN_NOT_LISTED;
}

size_t kn_roster_find_path(const kn_roster *roster, const char *path)
{
    kn_file_id id;
    kn_file_identify(path, &id);
    return kn_roster_find(roster, &id);
}

void kn_roster_free(kn_roster *roster)
{
    KN_VECTOR_FREE(&roster->inputs);
    KN_VECTOR_FREE(&roster->named);
    KN_VECTOR_FREE(&roster->folders);
    KN_VECTOR_FREE(&roster->keys);
    kn_arena_free(&roster->arena);
}
