#include "base/text.h"
#include "output/frame_delays.h"
#include "support/suite.h"

/* Steps a, b, c and so on last these milliseconds, on a clock like a GIF's but for a limit of 50.
 */
static const struct {
    size_t count;
    double milliseconds[6];
    double fps; /* 0 takes them by step */
    const char *frames;
} cuts[] = {
    {3, {100, 300, 50}, 0, "a10 b30 c5 "},
    {3, {33.4, 33.3, 33.3}, 0, "a3 b4 c3 "},
    {6, {10, 10, 10, 10, 10, 10}, 0, "a2 c2 e2 "},
    {3, {100, 10, 100}, 0, "a10 b2 c9 "},
    {2, {10, 20}, 0, "b3 "},
    {3, {83.3, 83.3, 83.4}, 60, "a8 b9 c8 "},
    {3, {0, 100, 0}, 0, "b10 "},
    {2, {100, 10}, 0, "a11 "},
    {2, {1, 1}, 0, "a2 "},
    {2, {1200, 20}, 0, "a50 a50 a20 b2 "},
    {1, {510}, 0, "a49 a2 "},
    {2, {100, 300}, 20, "a10 b30 "},
};

START_TEST(rounding_is_carried_forward_and_the_total_is_kept)
{
    static const kn_texture texture = {.readable = true};
    kn_arena arena = {0};
    kn_frame *frames = KN_NEW_ARRAY(&arena, kn_frame, cuts[_i].count);
    kn_step steps[6] = {0};
    kn_animation animation = {"a", steps, cuts[_i].count, 0.001, .loops = 1};
    for (size_t i = 0; i < cuts[_i].count; i++) {
        frames[i] = (kn_frame){.texture = &texture, .whole = {0, 0, 1, 1, 0, 0, 1, 1}};
        steps[i] = (kn_step){&frames[i], .delay_units = cuts[_i].milliseconds[i]};
    }
    double fps = cuts[_i].fps;
    kn_playback playback = {.fps = fps > 0 ? fps : KN_ANIMATION_FPS, .speed = 1};
    kn_clip clip =
        kn_clip_of_animation(&arena, &animation, &playback, &(kn_appearance){.scale = 1});
    size_t ticks = kn_ticks_in(kn_animation_pass_seconds(&animation), fps);
    kn_extent extent = {.by_tick = fps > 0, .count = fps > 0 ? ticks : cuts[_i].count};

    kn_timing timing = {kn_sampler_of(&clip, extent), .clock = {100, 2, 50}};
    kn_timed_picture picture = {0};
    kn_diags diags = {0};
    kn_text text = {0};
    while (kn_timing_next(&timing, &picture, &diags)) {
        kn_text_printf(&text, "%c%d ", (int)('a' + (picture.list.copy.frame - frames)),
                       (int)picture.units);
    }
    ck_assert_str_eq(kn_text_string(&text), cuts[_i].frames);
    kn_text_free(&text);
    kn_timing_free(&timing);
    kn_arena_free(&arena);
}
END_TEST

SUITE(timing)
{
    ADD_ROWS(rounding_is_carried_forward_and_the_total_is_kept, cuts);
}
