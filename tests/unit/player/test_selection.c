#include "base/text.h"
#include "formats/loading.h"
#include "player/selection.h"
#include "support/suite.h"

#define FRAME(name, time) \
    "{'filename': '" name "', 'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'duration': " #time "}"
#define NAMES(...)                                                                        \
    {                                                                                     \
        (const char *[]){__VA_ARGS__}, .count = KN_COUNT(((const char *[]){__VA_ARGS__})) \
    }

/* It defines `go`, with uneven times; its frames' names imply `a`, `b1` and `c`. */
static const char sheet[] =
    "{'frames': [" FRAME("a10.png", 100) "," FRAME("a2.png", 300) "," FRAME("b1.png", 50) "," FRAME(
        "c.png", 50) "], 'meta': {'app': 'http://www.aseprite.org/', 'image': 'sheet.png',"
                     "'frameTags': [{'name': 'go', 'from': 0, 'to': 2, 'direction': 'forward', "
                     "'repeat': '2'}]}}";

/* A number that is left at 0 is not given. */
static const struct {
    kn_selection selection;
    const char *clips;
} choices[] = {
    {{.reverse = false}, "go x2: a10.png 0.1 a2.png 0.3 b1.png 0.05;"},
    {{.animations = NAMES("a")}, "a x1: a2.png 0.1 a10.png 0.1;"},
    {{.animations = NAMES("c", "[bc]*")}, "c x1: c.png 0.1;b1 x1: b1.png 0.1;"},
    {{.animations = NAMES("b")}, "b x1: b1.png 0.1;"},
    {{.animations = NAMES("*")}, "go x2: a10.png 0.1 a2.png 0.3 b1.png 0.05;"},
    {{.animations = NAMES("a10")}, "a10 x1: a10.png 0.1;"},
    {{.animations = NAMES("z*")}, ""},
    {{.frame_globs = NAMES("a*", "c")}, "a x1: a2.png 0.1 a10.png 0.1 c.png 0.1;"},
    {{.reverse = true}, "go x2: b1.png 0.05 a2.png 0.3 a10.png 0.1;"},
    {{.pingpong = true}, "go x2: a10.png 0.1 a2.png 0.3 b1.png 0.05 a2.png 0.3;"},
    {{.delay = 2, .loops = 5}, "go x5: a10.png 2 a2.png 2 b1.png 2;"},
};

static void describe(const kn_animation *animation, kn_text *text)
{
    kn_text_printf(text, "%s x%d:", animation->name, (int)animation->loops);
    for (size_t i = 0; i < animation->step_count; i++) {
        const kn_step *step = &animation->steps[i];
        kn_text_printf(text, " %s %g", step->frame->name,
                       step->delay_units * animation->delay_per_unit);
    }
    kn_text_add_char(text, ';');
}

START_TEST(names_choose_and_flags_override)
{
    kn_selection selection = choices[_i].selection;
    selection.delay = selection.delay > 0 ? selection.delay : -1;
    selection.loops = selection.loops > 0 ? selection.loops : -1;
    kn_arena arena = {0};
    kn_clips clips = {0};
    kn_text text = {0};
    kn_select(&arena, load_text(sheet).assets, &selection, &clips);
    for (size_t i = 0; i < clips.count; i++)
        describe(clips.items[i].animation, &text);
    ck_assert_str_eq(kn_text_string(&text), choices[_i].clips);
    kn_text_free(&text);
    KN_VECTOR_FREE(&clips);
    kn_arena_free(&arena);
}
END_TEST

SUITE(selection)
{
    ADD_ROWS(names_choose_and_flags_override, choices);
}
