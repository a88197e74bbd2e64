#include "project/store.h"

#include "base/lru.h"
#include "formats/read_file.h"
#include "formats/table.h"
#include "image/animated/compositor.h"

#include <stddef.h>

/* A few used files stay, since a sheet and its animation file are usually neighbours. */
enum { USED_FILES_BUDGET = 2 << 20, TABLE_BYTES_A_FRAME = 96 };

typedef enum { ABSENT, READING, READ, BINDING, BOUND } stage;

typedef struct {
    kn_file_record record; /* first, so that a file's record leads to its entry */
    kn_file *file;
    stage stage;
    bool walk_skips;
    const char *foreign_kind;
    bool has_served;
    unsigned dependents; /* how many jobs have used it that are not its own, up to 2 */
    size_t borrowers;
    kn_lru *queue; /* while it has a file and no borrower */
    kn_lru_link link;
} entry;

struct kn_store {
    kn_settings *settings;
    kn_folder_index *folders;
    size_t budget;
    bool single_pass;

    kn_lock lock; /* for all below, and the entries */
    kn_condition advanced;
    kn_arena arena;
    kn_map by_key;
    KN_VECTOR(entry *) entries;
    kn_lru wanted, used; /* files that a job may yet need, and those that none is expected to */
    size_t largest; /* both queues may exceed their budget by this, so that any file can stay */
};

kn_store *kn_store_create(kn_settings *settings, kn_folder_index *folders, size_t budget,
                          bool single_pass)
{
    kn_store *store = kn_alloc(1, sizeof *store);
    *store = (kn_store){settings,
                        folders,
                        budget,
                        single_pass,
                        KN_LOCK_INITIALIZER,
                        .advanced = KN_CONDITION_INITIALIZER};
    return store;
}

void kn_store_destroy(kn_store *store)
{
    if (!store)
        return;
    for (size_t i = 0; i < store->entries.count; i++)
        kn_file_destroy(store->entries.items[i]->file);
    KN_VECTOR_FREE(&store->entries);
    kn_map_free(&store->by_key);
    kn_arena_free(&store->arena);
    free(store);
}

static entry *entry_for(kn_store *store, const char *key, const char *path)
{
    entry *found = kn_map_get(&store->by_key, key);
    if (found)
        return found;
    found = KN_NEW(&store->arena, entry);
    found->record.path = kn_arena_string(&store->arena, path);
    found->record.key = key == path ? found->record.path : kn_arena_string(&store->arena, key);
    KN_PUSH(&store->entries, found);
    kn_map_put(&store->by_key, found->record.key, found);
    return found;
}

static void advance(kn_store *store, entry *slot, stage reached)
{
    slot->stage = reached;
    kn_condition_wake_all(&store->advanced);
}

static void read_entry(kn_store *store, entry *slot, kn_file_request request)
{
    slot->stage = READING;
    kn_lock_release(&store->lock);
    const kn_load_options *options = kn_options_for(store->settings, request);
    kn_file *file = kn_read_file(kn_formats, request, options, store->folders);
    kn_lock_acquire(&store->lock);

    slot->file = file;
    slot->walk_skips = !file || !file->interests_walk;
    slot->foreign_kind = file ? file->foreign_kind : NULL;
    if (file && !slot->record.status.stamp)
        slot->record.status = file->status;
    if (file)
        file->record = &slot->record;
    advance(store, slot, file ? READ : ABSENT);
}

static const kn_file *borrow(kn_store *store, const char *key, kn_file_request request)
{
    kn_lock_acquire(&store->lock);
    entry *slot = entry_for(store, key, request.path);
    while (slot->stage == READING)
        kn_condition_wait(&store->advanced, &store->lock);
    const kn_file *file = NULL;
    if (!request.found_by_walk || !slot->walk_skips) {
        if (slot->stage == ABSENT)
            read_entry(store, slot, request);
        if (slot->queue)
            kn_lru_remove(slot->queue, &slot->link);
        slot->queue = NULL;
        file = slot->file;
        slot->borrowers += file != NULL;
    }
    kn_lock_release(&store->lock);
    return file;
}

/* A folder is another file for each way to gather its pictures. */
static const kn_file *borrow_gathered(kn_store *store, kn_file_request request)
{
    const kn_gathering *gathering = request.gathering;
    kn_text key = {0};
    kn_text_add(&key, request.path);
    if (gathering->kind != KN_GATHER_TREE || gathering->paths.count)
        kn_text_printf(&key, "/\n%d", (int)gathering->kind);
    for (size_t i = 0; i < gathering->paths.count; i++)
        kn_text_printf(&key, "\n%s", gathering->paths.items[i]);
    request.found_by_walk = false;
    const kn_file *file = borrow(store, key.bytes, request);
    kn_text_free(&key);
    return file;
}

const kn_file *kn_store_borrow(kn_store *store, kn_file_request request)
{
    if (request.gathering)
        return borrow_gathered(store, request);
    const kn_file *file =
        borrow(store, request.path,
               (kn_file_request){request.path, .found_by_walk = request.found_by_walk});
    if (file && request.found_by_walk && !file->interests_walk) {
        kn_store_return(store, file);
        return NULL;
    }
    if (!file || !file->is_picture || !request.picture_name)
        return file;

    /* A plain picture is another file for each name that its frame is given. */
    kn_store_return(store, file);
    kn_arena scratch = {0};
    file = borrow(store, kn_arena_printf(&scratch, "%s/\n%s", request.path, request.picture_name),
                  request);
    kn_arena_free(&scratch);
    return file;
}

const char *kn_store_foreign_kind(kn_store *store, const char *path)
{
    kn_lock_acquire(&store->lock);
    const entry *slot = kn_map_get(&store->by_key, path);
    const char *kind = slot ? slot->foreign_kind : NULL;
    kn_lock_release(&store->lock);
    return kind;
}

/* Takes the oldest file out of a queue that is over its budget, for the caller to destroy. */
static kn_file *evict(kn_store *store, kn_lru *queue, size_t budget)
{
    if (queue->bytes <= budget + store->largest)
        return NULL;
    entry *oldest = (entry *)((char *)queue->oldest - offsetof(entry, link));
    kn_file *file = oldest->file;
    kn_lru_remove(queue, &oldest->link);
    oldest->queue = NULL;
    oldest->file = NULL;
    oldest->stage = ABSENT;
    return file;
}

void kn_store_return(kn_store *store, const kn_file *file)
{
    entry *slot = (entry *)file->record;
    kn_lock_acquire(&store->lock);
    if (--slot->borrowers) {
        kn_lock_release(&store->lock);
        return;
    }
    if (file->compositor)
        kn_compositor_rest(file->compositor);
    bool used = slot->has_served ? store->single_pass && slot->dependents < 2 : slot->walk_skips;
    kn_lru *queue = slot->queue = used ? &store->used : &store->wanted;
    slot->link.bytes = sizeof *file + file->arena.total + file->diags.arena.total +
                       (file->document.storage ? file->status.size : 0) +
                       file->frames.count * TABLE_BYTES_A_FRAME;
    store->largest = KN_MAX(store->largest, slot->link.bytes);
    kn_lru_add(queue, &slot->link);

    size_t budget = used ? KN_MIN(store->budget, (size_t)USED_FILES_BUDGET) : store->budget;
    for (kn_file *evicted; (evicted = evict(store, queue, budget));) {
        kn_lock_release(&store->lock);
        kn_file_destroy(evicted);
        kn_lock_acquire(&store->lock);
    }
    kn_lock_release(&store->lock);
}

static void record_pictures(kn_store *store, kn_file_record *record, const kn_file *file)
{
    kn_file_version *pictures =
        KN_NEW_ARRAY(&store->arena, kn_file_version, file->pages.count + file->consulted.count);
    record->pictures = pictures;
    for (size_t i = 0; i < file->consulted.count; i++)
        pictures[record->picture_count++] = file->consulted.items[i];
    for (size_t i = 0; i < file->pages.count; i++) {
        const kn_texture *texture = &file->pages.items[i]->texture;
        if (texture->path && !texture->decode)
            pictures[record->picture_count++] = (kn_file_version){
                kn_arena_string(&store->arena, texture->path), texture->info.file};
    }
}

void kn_store_prepare(kn_store *store, struct kn_project *project, const kn_file *file, bool is_own,
                      bool verifies)
{
    entry *slot = (entry *)file->record;
    kn_lock_acquire(&store->lock);
    slot->has_served = true;
    slot->dependents += !is_own && slot->dependents < 2;
    if (slot->stage == READ) {
        slot->stage = BINDING;
        kn_lock_release(&store->lock);
        kn_bind_textures(slot->file, kn_settings_for(store->settings, file->path).options,
                         store->folders, project, verifies);
        kn_diags_sort(&slot->file->diags);
        kn_lock_acquire(&store->lock);
        if (!slot->record.pictures)
            record_pictures(store, &slot->record, file);
        advance(store, slot, BOUND);
    }
    while (slot->stage != BOUND)
        kn_condition_wait(&store->advanced, &store->lock);
    kn_lock_release(&store->lock);
}
