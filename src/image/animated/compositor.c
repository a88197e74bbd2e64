#include "image/animated/compositor.h"

#include "platform/threads.h"

/* For the frames just before one that is asked for: another thread may be late with its request,
 * or the animation may be playing backwards. */
enum { SPARE_BYTES = 64 << 20, MOST_SPARES = 1024 };

typedef struct {
    size_t index;
    kn_image image;
} spare;

typedef struct request {
    size_t index;
    struct request *next;
} request;

struct kn_compositor {
    kn_animated_picture picture;

    kn_lock lock; /* for these two */
    kn_condition freed;
    request *waiting;
    bool is_busy;

    /* These belong to the thread that has made it busy. */
    size_t next; /* the frame to draw; the canvas shows the one before */
    kn_image canvas;
    kn_image saved; /* what lay under that frame, if it is to be restored */
    void *state;
    spare *spares; /* by index, modulo their count */
    size_t spare_count;
    size_t sound_count; /* the frames before the first that is known to be damaged */
    kn_image_error damage;
};

kn_compositor *kn_compositor_create(const kn_animated_picture *picture)
{
    kn_compositor *it = kn_alloc(1, sizeof *it);
    size_t frame_bytes = (size_t)picture->info.width * (size_t)picture->info.height * 4;
    *it = (kn_compositor){*picture, KN_LOCK_INITIALIZER, KN_CONDITION_INITIALIZER,
                          .sound_count = picture->frames.count};
    it->spare_count = KN_MIN(SPARE_BYTES / frame_bytes + 1, (size_t)MOST_SPARES);
    it->spare_count = KN_MIN(it->spare_count, picture->frames.count);
    it->spares = kn_alloc(it->spare_count, sizeof *it->spares);
    return it;
}

static void go_to_start(kn_compositor *it)
{
    if (it->state)
        it->picture.codec->close(it->state);
    kn_image_free(&it->canvas);
    kn_image_free(&it->saved);
    it->state = NULL;
    it->next = 0;
}

void kn_compositor_rest(kn_compositor *compositor)
{
    go_to_start(compositor);
    for (size_t i = 0; i < compositor->spare_count; i++)
        kn_image_free(&compositor->spares[i].image);
}

void kn_compositor_destroy(kn_compositor *compositor)
{
    kn_compositor_rest(compositor);
    kn_animated_free(&compositor->picture);
    free(compositor->spares);
    free(compositor);
}

/* Copies the frame's rectangle, or clears it if `from` is NULL. */
static void copy_area(kn_image *to, const kn_image *from, const kn_picture_frame *frame)
{
    int width = KN_MIN(frame->width, to->width - frame->x);
    for (int y = frame->y; y < KN_MIN(frame->y + frame->height, to->height) && width > 0; y++) {
        size_t bytes = (size_t)width * KN_PIXEL_BYTES;
        if (from)
            memcpy(kn_image_at(to, frame->x, y), kn_image_at(from, frame->x, y), bytes);
        else
            memset(kn_image_at(to, frame->x, y), 0, bytes);
    }
}

static bool prepare_canvas(kn_compositor *it)
{
    const kn_image_info *size = &it->picture.info;
    const kn_picture_frame *frame = &it->picture.frames.items[it->next];
    if (!it->next) {
        if (!kn_image_resize(&it->canvas, size->width, size->height))
            return false;
        memset(it->canvas.pixels, 0, kn_image_bytes(&it->canvas));
    } else if (frame[-1].disposal != KN_DISPOSE_KEEP) {
        bool restores = frame[-1].disposal == KN_DISPOSE_RESTORE;
        copy_area(&it->canvas, restores ? &it->saved : NULL, &frame[-1]);
    }
    if (frame->disposal != KN_DISPOSE_RESTORE)
        return true;
    if (!kn_image_resize(&it->saved, size->width, size->height))
        return false;
    copy_area(&it->saved, &it->canvas, frame);
    return true;
}

static bool draw_next(kn_compositor *it, kn_image_error *error)
{
    const kn_animated_picture *picture = &it->picture;
    kn_texture_file file = {picture->bytes.data, picture->bytes.size, .error = error};
    if ((prepare_canvas(it) || KN_FAIL_NO_MEMORY(&file)) &&
        picture->codec->draw(&file, picture, it->next, &it->state, &it->canvas)) {
        it->next++;
        return true;
    }
    kn_blame_frame(error, it->next);
    it->sound_count = it->next;
    it->damage = *error;
    go_to_start(it);
    return false;
}

static bool copy_canvas(const kn_compositor *it, kn_image *out)
{
    if (!kn_image_resize(out, it->canvas.width, it->canvas.height))
        return false;
    memcpy(out->pixels, it->canvas.pixels, kn_image_bytes(out));
    return true;
}

static bool compose(kn_compositor *it, size_t index, kn_image *out, kn_image_error *error)
{
    spare *kept = &it->spares[index % it->spare_count];
    if (kept->image.pixels && kept->index == index) {
        *out = kept->image;
        kept->image = (kn_image){0};
        return true;
    }
    if (index >= it->sound_count) {
        *error = it->damage;
        return false;
    }
    if (index + 1 < it->next)
        go_to_start(it);
    while (it->next <= index) {
        size_t passed = it->next;
        if (!draw_next(it, error))
            return false;
        kept = &it->spares[passed % it->spare_count];
        if (passed < index && index - passed <= it->spare_count && copy_canvas(it, &kept->image))
            kept->index = passed;
    }
    /* After the last frame, the canvas is of no more use. */
    if (it->next == it->picture.frames.count) {
        *out = it->canvas;
        it->canvas = (kn_image){0};
        go_to_start(it);
        return true;
    }
    return copy_canvas(it, out) || KN_FAIL_NO_MEMORY(&(kn_texture_file){.error = error});
}

static bool has_earlier_request(const kn_compositor *it, size_t index)
{
    const request *other = it->waiting;
    while (other && other->index >= index)
        other = other->next;
    return other != NULL;
}

/* Of the threads that wait, the one with the earliest frame goes first. */
bool kn_compositor_frame(kn_compositor *compositor, size_t index, kn_image *out,
                         kn_image_error *error)
{
    kn_lock_acquire(&compositor->lock);
    request own = {index, compositor->waiting};
    compositor->waiting = &own;
    while (compositor->is_busy || has_earlier_request(compositor, index))
        kn_condition_wait(&compositor->freed, &compositor->lock);
    request **link = &compositor->waiting;
    while (*link != &own)
        link = &(*link)->next;
    *link = own.next;
    compositor->is_busy = true;
    kn_lock_release(&compositor->lock);

    bool sound = compose(compositor, index, out, error);

    kn_lock_acquire(&compositor->lock);
    compositor->is_busy = false;
    kn_condition_wake_all(&compositor->freed);
    kn_lock_release(&compositor->lock);
    return sound;
}

size_t kn_compositor_verify(kn_compositor *compositor, kn_image_error *error)
{
    while (compositor->next < compositor->sound_count && draw_next(compositor, error))
        continue;
    go_to_start(compositor);
    return compositor->sound_count;
}
