#include "viewer/fixture.h"
#include "viewer/first_file.h"

#include "image/png_write.h"
#include "render/sketch/sketch.h"

void write_texture(int added_red)
{
    kn_image texture = {0};
    kn_sketch_begin(&texture, 32, 8, 0);
    for (int i = 0; i < 4; i++)
        kn_sketch_box(&texture, 8 * i, 0, 8, 8, (kn_colour)(10 * (i + 1) + added_red) << 24 | 0xFF);
    kn_png_encoder *encoder = kn_png_encoder_create();
    size_t size = 0;
    const uint8_t *bytes = kn_png_encode(encoder, &texture, &size);
    scratch_write_bytes("art.png", bytes, size);
    kn_png_encoder_destroy(encoder);
    kn_image_free(&texture);
}

/* An Aseprite sheet, since that format has a time for each frame. */
void write_moves(int milliseconds_of_b)
{
    const struct {
        const char *name;
        int x, milliseconds;
    } frames[] = {{"a", 0, 100},  {"b", 8, milliseconds_of_b},
                  {"c", 16, 100}, {"a2", 0, 100},
                  {"b2", 8, 1},   {"c2", 16, 1},
                  {"d", 24, 100}};
    kn_text text = {0};
    for (size_t i = 0; i < KN_COUNT(frames); i++)
        kn_text_printf(&text,
                       "%s{\"filename\": \"%s\", \"duration\": %d,"
                       " \"frame\": {\"x\": %d, \"y\": 0, \"w\": 8, \"h\": 8}}",
                       i ? ",\n" : "{\"frames\": [\n", frames[i].name, frames[i].milliseconds,
                       frames[i].x);
    kn_text_add(&text,
                "], \"meta\": {\"app\": \"aseprite\", \"image\": \"art.png\", \"frameTags\": ["
                "{\"name\": \"hop\", \"from\": 0, \"to\": 2},"
                "{\"name\": \"blink\", \"from\": 3, \"to\": 6},"
                "{\"name\": \"rest\", \"from\": 6, \"to\": 6}]}}");
    scratch_write("moves.json", text.bytes);
    kn_text_free(&text);
}

fixture *fixture_create(void)
{
    write_texture(0);
    write_moves(300);
    fixture *it = kn_alloc(1, sizeof *it);
    it->selection = kn_default_selection();
    it->selection.repeats = true;
    return it;
}

static void count_reports(void *context, kn_diags *diags, bool fails)
{
    fixture *it = context;
    it->reports += diags->list.count;
    it->failures += fails ? diags->list.count : 0;
    kn_diags_free(diags);
}

kn_viewer *open_files(fixture *it, const char *first, const char *second)
{
    it->paths[0] = scratch_path(first);
    it->paths[1] = second ? scratch_path(second) : NULL;
    kn_plan_request request = {.inputs = {.paths = it->paths, .path_count = second ? 2 : 1},
                               .options = &it->options,
                               .threads = 1};
    kn_diags diags = {0};
    kn_job_plan_make(&it->plan, &request, &diags);
    kn_viewer_setup setup = {.plan = &it->plan,
                             .request = request,
                             .selection = &it->selection,
                             .commands = it->commands,
                             .save = it->save,
                             .report = count_reports,
                             .context = it};
    ck_assert_msg(kn_viewer_open(&it->viewer, &setup), "%s",
                  diags.list.count ? diags.list.items[0].message : "nothing to show");
    kn_diags_free(&diags);
    kn_viewer_lay_out(&it->viewer, kn_layout_of_window(800, 600, 1));
    pass_time(it, 0);
    return &it->viewer;
}

kn_viewer *open_folder(fixture *it)
{
    it->paths[0] = scratch_path("game");
    kn_plan_request request = {
        .inputs = {.paths = it->paths, .path_count = 1}, .options = &it->options, .threads = 1};
    ck_assert(kn_plan_first_file(&it->plan, &request, &it->selection));
    kn_viewer_setup setup = {.plan = &it->plan,
                             .request = request,
                             .is_partial = true,
                             .browses = true,
                             .save = it->save,
                             .selection = &it->selection,
                             .report = count_reports,
                             .context = it};
    ck_assert(kn_viewer_open(&it->viewer, &setup));
    kn_viewer_lay_out(&it->viewer, kn_layout_of_window(1200, 780, 1));
    return &it->viewer;
}

void finish_loading(fixture *it)
{
    while (it->viewer.browser.scanner.stage != KN_SCANNER_OVER) {
        kn_scanner_wait(&it->viewer.browser.scanner);
        pass_time(it, 0);
    }
    kn_cells_wait(&it->viewer.cells);
    pass_time(it, 0);
}

void fixture_destroy(fixture *it)
{
    kn_viewer_close(&it->viewer);
    kn_job_plan_free(&it->plan);
    free(it);
}

void pass_time(fixture *it, double seconds)
{
    it->now += seconds;
    while (kn_viewer_update(&it->viewer, it->now) == 0)
        continue;
}

void pass_half_a_second(fixture *it)
{
    for (int i = 0; i < 5; i++)
        pass_time(it, 0.1);
}

static void finish_seeking(fixture *it)
{
    while (!kn_playhead_run(&it->viewer.head))
        continue;
}

void press(fixture *it, int key)
{
    kn_viewer_press(&it->viewer, key, KN_WINDOW);
    finish_seeking(it);
}

void type_text(fixture *it, const char *text)
{
    for (; *text; text++)
        press(it, (unsigned char)*text);
}

void click_at(fixture *it, kn_spot spot)
{
    kn_viewer_point_at(&it->viewer, spot);
    kn_viewer_button_down(&it->viewer);
    kn_viewer_button_up(&it->viewer);
    finish_seeking(it);
}

const char *frame_shown(const fixture *it)
{
    return kn_viewer_step(&it->viewer)->frame->name;
}

int red_shown(fixture *it)
{
    return kn_viewer_picture(&it->viewer)->pixels[0];
}
