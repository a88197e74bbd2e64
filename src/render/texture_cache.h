/* The pixels of a run's textures. Each is decoded on first use and pinned while in use; past the
 * byte budget, the least recently used of the others are freed. Safe on any thread. */
#ifndef KN_RENDER_TEXTURE_CACHE_H
#define KN_RENDER_TEXTURE_CACHE_H

#include "model/texture.h"

enum { KN_TEXTURE_BUDGET = 256 << 20 };

/* Copies need the file's own colours, and drawing needs them premultiplied. Pixels for drawing may
 * be wider than the texture, with its last column repeated. */
typedef enum kn_alpha { KN_STRAIGHT, KN_PREMULTIPLIED } kn_alpha;

typedef struct kn_texture_cache kn_texture_cache;

kn_texture_cache *kn_texture_cache_create(size_t budget);

/* Accepts NULL. */
void kn_texture_cache_destroy(kn_texture_cache *cache);

/* Counts one more job that will use a texture, and one that has done so. After the last such job,
 * its pixels are freed at once. Using a texture that is expected allocates nothing under the lock.
 * Both accept NULL. */
void kn_texture_expect(kn_texture_cache *cache, const char *identity);
void kn_texture_finish(kn_texture_cache *cache, const char *identity);

/* Pins the pixels until kn_texture_release. It gives NULL, with nothing to release, if they cannot
 * be had. */
const kn_image *kn_texture_acquire(kn_texture_cache *cache, const kn_texture *texture,
                                   kn_alpha alpha);
void kn_texture_release(kn_texture_cache *cache, const kn_image *pixels);

/* Reports those of the textures that have failed to decode, unless it has just done so. */
void kn_texture_cache_report(kn_texture_cache *cache, const kn_textures *textures, kn_diags *diags);

size_t kn_texture_cache_bytes(kn_texture_cache *cache);

#endif
