#include "render/texture_cache.h"

#include "base/limits.h"

#include "base/lru.h"
#include "base/map.h"
#include "platform/threads.h"

#include <stddef.h>
#include <string.h>

enum { CROWDED_WIDTH = 256, EXTRA_COLUMNS = 16 };

typedef enum { ABSENT, DECODING, READY, FAILED } slot_state;

/* A texture's pixels in one form of alpha. */
typedef struct {
    kn_image image; /* first, so that pinned pixels lead to their slot */
    slot_state state;
    size_t pins;
    kn_lru_link link; /* it is in the queue while it is ready and not pinned */
} slot;

typedef struct {
    slot forms[2];
    size_t jobs_expected;
    size_t position; /* in the cache's list */
    bool failed;
    kn_image_error error;
    uint64_t reported_at; /* a hash of the place of its last report */
    char identity[];
} entry;

struct kn_texture_cache {
    kn_lock lock;
    kn_condition decoded;
    size_t budget;
    size_t bytes;
    kn_lru idle;
    kn_map by_identity;
    KN_VECTOR(entry *) entries;
};

kn_texture_cache *kn_texture_cache_create(size_t budget)
{
    kn_texture_cache *cache = kn_alloc(1, sizeof *cache);
    *cache = (kn_texture_cache){KN_LOCK_INITIALIZER, KN_CONDITION_INITIALIZER, .budget = budget};
    return cache;
}

void kn_texture_cache_destroy(kn_texture_cache *cache)
{
    if (!cache)
        return;
    for (size_t i = 0; i < cache->entries.count; i++) {
        kn_image_free(&cache->entries.items[i]->forms[KN_STRAIGHT].image);
        kn_image_free(&cache->entries.items[i]->forms[KN_PREMULTIPLIED].image);
        free(cache->entries.items[i]);
    }
    KN_VECTOR_FREE(&cache->entries);
    kn_map_free(&cache->by_identity);
    free(cache);
}

static entry *entry_for(kn_texture_cache *cache, const char *identity)
{
    entry *found = kn_map_get(&cache->by_identity, identity);
    if (found)
        return found;
    size_t size = strlen(identity) + 1;
    found = kn_alloc(1, sizeof *found + size);
    memcpy(found->identity, identity, size);
    found->position = cache->entries.count;
    KN_PUSH(&cache->entries, found);
    kn_map_put(&cache->by_identity, found->identity, found);
    return found;
}

static void evict(kn_texture_cache *cache, slot *idle)
{
    kn_lru_remove(&cache->idle, &idle->link);
    cache->bytes -= idle->link.bytes;
    kn_image_free(&idle->image);
    idle->state = ABSENT;
}

void kn_texture_expect(kn_texture_cache *cache, const char *identity)
{
    if (!identity)
        return;
    kn_lock_acquire(&cache->lock);
    entry *found = entry_for(cache, identity);
    found->jobs_expected++;
    found->reported_at = 0;
    kn_lock_release(&cache->lock);
}

void kn_texture_finish(kn_texture_cache *cache, const char *identity)
{
    if (!identity)
        return;
    kn_lock_acquire(&cache->lock);
    entry *found = kn_map_get(&cache->by_identity, identity);
    if (--found->jobs_expected == 0 && !found->forms[0].pins && !found->forms[1].pins) {
        for (size_t i = 0; i < KN_COUNT(found->forms); i++) {
            if (found->forms[i].state == READY)
                evict(cache, &found->forms[i]);
        }
        entry *last = cache->entries.items[--cache->entries.count];
        cache->entries.items[last->position = found->position] = last;
        kn_map_remove(&cache->by_identity, identity);
        free(found);
    }
    kn_lock_release(&cache->lock);
}

/* Rows that are a power of two apart compete for a few lines of the CPU's cache, which slows a
 * turned sprite down. Samplers clamp to the edge, so repeating the last column changes no pixel. */
static void stagger_rows(kn_image *image)
{
    if (image->width % CROWDED_WIDTH || image->width + EXTRA_COLUMNS > KN_MAX_PICTURE_SIDE)
        return;
    kn_image wide = *image;
    wide.width += EXTRA_COLUMNS;
    wide.capacity = kn_image_bytes(&wide);
    wide.pixels = realloc(image->pixels, wide.capacity);
    if (!wide.pixels)
        return;
    size_t row_bytes = (size_t)image->width * 4;
    for (int y = wide.height - 1; y >= 0; y--) {
        uint8_t *row = memmove(kn_image_at(&wide, 0, y), wide.pixels + y * row_bytes, row_bytes);
        for (size_t i = 0; i < EXTRA_COLUMNS; i++)
            memcpy(row + row_bytes + i * 4, row + row_bytes - 4, 4);
    }
    *image = wide;
}

static bool decode(const kn_texture *texture, kn_alpha alpha, kn_image *image,
                   kn_image_error *error)
{
    if (!kn_texture_decode(texture, image, error))
        return false;
    image->premultiplied = image->premultiplied || texture->premultiplied;
    (alpha == KN_PREMULTIPLIED ? kn_image_premultiply : kn_image_straighten)(image);
    if (alpha == KN_PREMULTIPLIED)
        stagger_rows(image);
    return true;
}

/* Makes room first, and lets go of the lock meanwhile, so that others can decode too. */
static void fill(kn_texture_cache *cache, entry *owner, const kn_texture *texture, kn_alpha alpha)
{
    slot *form = &owner->forms[alpha];
    form->state = DECODING;
    form->link.bytes = (size_t)texture->info.width * (size_t)texture->info.height * KN_PIXEL_BYTES;
    cache->bytes += form->link.bytes;
    while (cache->bytes > cache->budget && cache->idle.oldest)
        evict(cache, (slot *)((char *)cache->idle.oldest - offsetof(slot, link)));
    kn_lock_release(&cache->lock);

    kn_image_error error;
    bool decoded = decode(texture, alpha, &form->image, &error);

    kn_lock_acquire(&cache->lock);
    form->state = decoded ? READY : FAILED;
    if (!decoded) {
        cache->bytes -= form->link.bytes;
        owner->failed = true;
        owner->error = error;
    }
    kn_condition_wake_all(&cache->decoded);
}

const kn_image *kn_texture_acquire(kn_texture_cache *cache, const kn_texture *texture,
                                   kn_alpha alpha)
{
    if (!texture->readable)
        return NULL;
    kn_lock_acquire(&cache->lock);
    entry *owner = entry_for(cache, texture->identity);
    slot *form = &owner->forms[alpha];
    if (form->state == READY && !form->pins)
        kn_lru_remove(&cache->idle, &form->link);
    form->pins++;
    if (form->state == ABSENT)
        fill(cache, owner, texture, alpha);
    while (form->state == DECODING)
        kn_condition_wait(&cache->decoded, &cache->lock);
    bool ready = form->state == READY;
    form->pins -= !ready;
    kn_lock_release(&cache->lock);
    return ready ? &form->image : NULL;
}

void kn_texture_release(kn_texture_cache *cache, const kn_image *pixels)
{
    slot *form = (slot *)pixels;
    kn_lock_acquire(&cache->lock);
    /* Eviction waits for the next decoding, or a texture over the budget would be decoded again
     * for every picture. */
    if (--form->pins == 0)
        kn_lru_add(&cache->idle, &form->link);
    kn_lock_release(&cache->lock);
}

static bool take_failure(kn_texture_cache *cache, const kn_texture *texture, kn_image_error *error)
{
    const char *sheet = texture->place.source->path;
    kn_lock_acquire(&cache->lock);
    entry *found = kn_map_get(&cache->by_identity, texture->identity);
    bool is_news = false;
    if (found && found->failed) {
        uint64_t place = kn_hash(sheet, strlen(sheet)) + texture->place.offset;
        is_news = found->reported_at != place;
        found->reported_at = place;
        *error = found->error;
    }
    kn_lock_release(&cache->lock);
    return is_news;
}

void kn_texture_cache_report(kn_texture_cache *cache, const kn_textures *textures, kn_diags *diags)
{
    for (size_t i = 0; i < textures->count; i++) {
        kn_image_error error;
        if (textures->items[i]->readable && take_failure(cache, textures->items[i], &error))
            kn_texture_report(textures->items[i], &error, diags);
    }
}

size_t kn_texture_cache_bytes(kn_texture_cache *cache)
{
    kn_lock_acquire(&cache->lock);
    size_t bytes = cache->bytes;
    kn_lock_release(&cache->lock);
    return bytes;
}
