#include "render/texture_cache.h"

#include "base/limits.h"

#include <pthread.h>
#include <string.h>

enum { CROWDED_WIDTH = 256, EXTRA_COLUMNS = 16 };

typedef enum { ABSENT, DECODING, READY, FAILED } entry_state;

typedef struct entry {
    entry_state state;
    size_t pins;
    kn_image image;
    struct entry *older, *newer; /* while it is ready and not pinned */
    const kn_texture *texture;
    kn_image_error *unreported;
} entry;

struct kn_texture_cache {
    pthread_mutex_t lock;
    pthread_cond_t decoded;
    size_t budget;
    size_t bytes;
    entry idle; /* the ring's head: its `newer` is the least recently used */
    size_t entry_count;
    entry entries[];
};

kn_texture_cache *kn_texture_cache_create(size_t texture_count, size_t budget)
{
    size_t entry_count = texture_count * 2;
    kn_texture_cache *cache = kn_alloc(1, sizeof *cache + entry_count * sizeof(entry));
    pthread_mutex_init(&cache->lock, NULL);
    pthread_cond_init(&cache->decoded, NULL);
    cache->budget = budget;
    cache->entry_count = entry_count;
    cache->idle.older = cache->idle.newer = &cache->idle;
    return cache;
}

void kn_texture_cache_destroy(kn_texture_cache *cache)
{
    if (!cache)
        return;
    for (size_t i = 0; i < cache->entry_count; i++) {
        kn_image_free(&cache->entries[i].image);
        free(cache->entries[i].unreported);
    }
    pthread_cond_destroy(&cache->decoded);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

static entry *entry_of(kn_texture_cache *cache, const kn_texture *texture, kn_alpha alpha)
{
    return &cache->entries[(size_t)texture->id * 2 + alpha];
}

static size_t bytes_of(const kn_texture *texture)
{
    return (size_t)texture->info.width * (size_t)texture->info.height * 4;
}

static void leave_ring(entry *slot)
{
    slot->older->newer = slot->newer;
    slot->newer->older = slot->older;
}

static void evict_past_budget(kn_texture_cache *cache)
{
    while (cache->bytes > cache->budget && cache->idle.newer != &cache->idle) {
        entry *oldest = cache->idle.newer;
        leave_ring(oldest);
        cache->bytes -= bytes_of(oldest->texture);
        kn_image_free(&oldest->image);
        oldest->state = ABSENT;
    }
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
    if (!kn_image_load(texture->path, &texture->key, image, error))
        return false;
    /* The frames were checked against the size that the file had then. */
    if (image->width != texture->info.width || image->height != texture->info.height) {
        *error =
            (kn_image_error){KN_IMAGE_CORRUPT, "its size has changed since the sheet was read"};
        kn_image_free(image);
        return false;
    }
    image->premultiplied = image->premultiplied || texture->premultiplied;
    (alpha == KN_PREMULTIPLIED ? kn_image_premultiply : kn_image_straighten)(image);
    if (alpha == KN_PREMULTIPLIED)
        stagger_rows(image);
    return true;
}

/* Makes room first, and lets go of the lock meanwhile, so that others can decode too. */
static void fill(kn_texture_cache *cache, entry *slot, const kn_texture *texture, kn_alpha alpha)
{
    slot->state = DECODING;
    slot->texture = texture;
    cache->bytes += bytes_of(texture);
    evict_past_budget(cache);
    pthread_mutex_unlock(&cache->lock);
    kn_image_error error;
    bool decoded = decode(texture, alpha, &slot->image, &error);
    pthread_mutex_lock(&cache->lock);

    slot->state = decoded ? READY : FAILED;
    if (!decoded) {
        cache->bytes -= bytes_of(texture);
        slot->unreported = malloc(sizeof error);
        if (slot->unreported)
            *slot->unreported = error;
    }
    pthread_cond_broadcast(&cache->decoded);
}

const kn_image *kn_texture_acquire(kn_texture_cache *cache, const kn_texture *texture,
                                   kn_alpha alpha)
{
    if (!texture->readable)
        return NULL;
    entry *slot = entry_of(cache, texture, alpha);
    pthread_mutex_lock(&cache->lock);
    if (slot->state == READY && !slot->pins)
        leave_ring(slot);
    slot->pins++;
    if (slot->state == ABSENT)
        fill(cache, slot, texture, alpha);
    while (slot->state == DECODING)
        pthread_cond_wait(&cache->decoded, &cache->lock);
    const kn_image *image = slot->state == READY ? &slot->image : NULL;
    pthread_mutex_unlock(&cache->lock);
    return image;
}

void kn_texture_release(kn_texture_cache *cache, const kn_texture *texture, kn_alpha alpha)
{
    entry *slot = entry_of(cache, texture, alpha);
    pthread_mutex_lock(&cache->lock);
    /* Eviction waits for the next decoding, or a texture over the budget would be decoded again
     * for every picture. */
    if (--slot->pins == 0) {
        slot->newer = &cache->idle;
        slot->older = cache->idle.older;
        slot->older->newer = cache->idle.older = slot;
    }
    pthread_mutex_unlock(&cache->lock);
}

void kn_texture_cache_report(kn_texture_cache *cache, kn_diags *diags)
{
    for (entry *slot = cache->entries; slot < cache->entries + cache->entry_count; slot++) {
        if (slot->unreported)
            kn_texture_report(slot->texture, slot->unreported, diags);
        free(slot->unreported);
        slot->unreported = NULL;
    }
}

size_t kn_texture_cache_bytes(kn_texture_cache *cache)
{
    pthread_mutex_lock(&cache->lock);
    size_t bytes = cache->bytes;
    pthread_mutex_unlock(&cache->lock);
    return bytes;
}
