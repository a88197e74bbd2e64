/* The pixels of a job's textures. Each is decoded on first use and pinned while in use; past the
 * byte budget, the least recently used of the others are freed. Safe on any thread. */
#ifndef KN_RENDER_TEXTURE_CACHE_H
#define KN_RENDER_TEXTURE_CACHE_H

#include "assets/texture.h"

enum { KN_TEXTURE_BUDGET = 256 << 20 };

/* Copies need the file's own colours, and drawing needs them premultiplied. Pixels for drawing may
 * be wider than the texture, with its last column repeated. */
typedef enum kn_alpha { KN_STRAIGHT, KN_PREMULTIPLIED } kn_alpha;

typedef struct kn_texture_cache kn_texture_cache;

/* For textures with ids below `texture_count`, which must outlive it. */
kn_texture_cache *kn_texture_cache_create(size_t texture_count, size_t budget);

/* Accepts NULL. */
void kn_texture_cache_destroy(kn_texture_cache *cache);

/* Pins the pixels until kn_texture_release. NULL, with nothing to release, if they cannot be had.
 */
const kn_image *kn_texture_acquire(kn_texture_cache *cache, const kn_texture *texture,
                                   kn_alpha alpha);
void kn_texture_release(kn_texture_cache *cache, const kn_texture *texture, kn_alpha alpha);

/* Adds the failures to decode since the last call. No other thread may be using the cache. */
void kn_texture_cache_report(kn_texture_cache *cache, kn_diags *diags);

size_t kn_texture_cache_bytes(kn_texture_cache *cache);

#endif
