#include "folders/folder_index.h"

#include "base/path.h"
#include "base/utf8.h"
#include "platform/folder.h"

#include <string.h>

struct kn_folder_index {
    kn_memo listings; /* by usual path */
    kn_memo topics;
    kn_strings named, named_files;
    kn_map is_named_file;
    kn_arena arena;
};

typedef struct {
    kn_arena *arena;
    KN_VECTOR(kn_folder_entry) entries;
} listing;

typedef struct {
    size_t topic_length;
    kn_memo_builder *build;
    void *context;
} topic_request;

kn_folder_index *kn_folder_index_create(void)
{
    kn_folder_index *index = kn_alloc(1, sizeof *index);
    *index = (kn_folder_index){KN_MEMO_INITIALIZER, .topics = KN_MEMO_INITIALIZER};
    return index;
}

void kn_folder_index_destroy(kn_folder_index *index)
{
    if (!index)
        return;
    kn_memo_free(&index->listings);
    kn_memo_free(&index->topics);
    KN_VECTOR_FREE(&index->named);
    KN_VECTOR_FREE(&index->named_files);
    kn_map_free(&index->is_named_file);
    kn_arena_free(&index->arena);
    free(index);
}

void kn_add_named_folder(kn_folder_index *index, const char *path)
{
    KN_PUSH(&index->named, kn_path_tidied(&index->arena, path));
}

const kn_strings *kn_named_folders(const kn_folder_index *index)
{
    return &index->named;
}

void kn_add_named_file(kn_folder_index *index, const char *path)
{
    const char *copy = kn_arena_string(&index->arena, path);
    KN_PUSH(&index->named_files, copy);
    kn_map_put(&index->is_named_file, copy, copy);
}

bool kn_is_named_file(const kn_folder_index *index, const char *path)
{
    return kn_map_get(&index->is_named_file, path) != NULL;
}

const kn_strings *kn_named_files(const kn_folder_index *index)
{
    return &index->named_files;
}

const char *kn_usual_path(kn_arena *arena, const char *path)
{
    const char *tidy = kn_path_tidied(arena, path);
    if (strcmp(tidy, path) == 0)
        return path;
    kn_file_id id = kn_file_status_of(path).id;
    return *id.text && strcmp(kn_file_status_of(tidy).id.text, id.text) == 0 ? tidy : path;
}

static void add_entry(void *context, const char *name, kn_file_kind kind)
{
    listing *list = context;
    bool is_picture = kind != KN_FOLDER && kn_picture_suffix_length(name);
    KN_PUSH(&list->entries,
            (kn_folder_entry){kn_arena_string(list->arena, name), kind, is_picture});
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const kn_folder_entry *)a)->name, ((const kn_folder_entry *)b)->name);
}

static void list_folder(kn_memo_value *value, const char *path, void *context)
{
    (void)context;
    listing list = {.arena = &value->arena};
    kn_folder *folder = KN_NEW(&value->arena, kn_folder);
    folder->error = kn_folder_visit(path, add_entry, &list);
    KN_SORT(&list.entries, compare_entries);
    folder->count = list.entries.count;
    folder->entries =
        kn_arena_copy(&value->arena, list.entries.items, folder->count, sizeof *folder->entries);
    KN_VECTOR_FREE(&list.entries);
    value->data = folder;
}

const kn_folder *kn_folder_list(kn_folder_index *index, const char *path)
{
    kn_arena scratch = {0};
    const kn_memo_value *value =
        kn_memo_get(&index->listings, kn_usual_path(&scratch, path), list_folder, NULL);
    kn_arena_free(&scratch);
    return value->data;
}

size_t kn_folder_position(const kn_folder *folder, const char *name)
{
    size_t low = 0;
    for (size_t high = folder->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(folder->entries[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* On Linux too, a disk may be a Windows drive or a Mac's shared folder. */
static bool opens_in_another_case(kn_arena *scratch, const char *path)
{
    char *other = kn_arena_string(scratch, path);
    for (char *at = other + (kn_path_name(path) - path); *at; at++) {
        if ((*at | 0x20) >= 'a' && (*at | 0x20) <= 'z') {
            *at ^= 0x20;
            return kn_file_status_of(other).kind != KN_NO_FILE;
        }
    }
    return false;
}

kn_file_kind kn_kind_at(kn_folder_index *index, const char *path)
{
    const char *name = kn_path_name(path);
    if (!name[strspn(name, ".")])
        return kn_file_status_of(path).kind;

    kn_arena scratch = {0};
    const char *above = kn_path_folder(&scratch, path);
    const kn_memo_value *listed = kn_memo_find(&index->listings, above);
    const kn_folder *folder = listed ? listed->data : NULL;
    kn_file_kind kind = folder && !folder->error ? KN_NO_FILE : kn_file_status_of(path).kind;
    if (kind != KN_NO_FILE && (kn_disks_ignore_case || opens_in_another_case(&scratch, path)))
        folder = kn_folder_list(index, above);
    kn_arena_free(&scratch);
    if (!folder || folder->error)
        return kind;

    size_t position = kn_folder_position(folder, name);
    bool found = position < folder->count && strcmp(folder->entries[position].name, name) == 0;
    return found ? folder->entries[position].kind : KN_NO_FILE;
}

static void build_topic(kn_memo_value *value, const char *key, void *context)
{
    const topic_request *request = context;
    request->build(value, key + request->topic_length + 1, request->context);
}

const kn_memo_value *kn_folder_memo(kn_folder_index *index, const char *topic, const char *folder,
                                    kn_memo_builder *build, void *context)
{
    kn_arena scratch = {0};
    const kn_memo_value *value =
        kn_memo_get(&index->topics, kn_arena_printf(&scratch, "%s:%s", topic, folder), build_topic,
                    &(topic_request){strlen(topic), build, context});
    kn_arena_free(&scratch);
    return value;
}

static void fold_names(kn_memo_value *value, const char *path, void *index)
{
    const kn_folder *folder = kn_folder_list(index, path);
    for (size_t i = 0; i < folder->count; i++) {
        const kn_folder_entry *entry = &folder->entries[i];
        kn_map_add(&value->map, kn_utf8_folded(&value->arena, entry->name), entry);
    }
}

const kn_folder_entry *kn_find_in_any_case(kn_folder_index *index, const char *folder,
                                           const char *name)
{
    const kn_map *names = &kn_folder_memo(index, "folded", folder, fold_names, index)->map;
    kn_arena scratch = {0};
    const kn_folder_entry *entry = kn_map_get(names, kn_utf8_folded(&scratch, name));
    kn_arena_free(&scratch);
    return entry;
}
