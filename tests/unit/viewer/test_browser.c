/* A whole project: its list, the search, the grid across files, and what check says. */
#include "viewer/fixture.h"

#include "viewer/browser/browser.h"
#include "viewer/controls.h"

/* Each name is a square of art.png, from the first on. */
static void write_sheet(const char *path, const char *texture, const char *const *names)
{
    kn_text text = {0};
    kn_text_printf(&text, "{\"meta\": {\"image\": \"%s\"}, \"frames\": {", texture);
    for (int i = 0; names[i]; i++)
        kn_text_printf(&text, "%s\"%s\": {\"frame\": {\"x\": %d, \"y\": 0, \"w\": 8, \"h\": 8}}",
                       i ? "," : "", names[i], 8 * i);
    kn_text_add(&text, "}}");
    scratch_write(path, text.bytes);
    kn_text_free(&text);
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static fixture *create_game(void)
{
    fixture *it = fixture_create();
    write_sheet("game/foes/ogre.json", "../../art.png", NAMES("club", "walk_1", "walk_2"));
    write_sheet("game/heroes/elf.json", "../../art.png",
                NAMES("Élan_1", "Élan_2", "walk_1", "walk_2"));
    write_sheet("game/ui/icons.json", "../../art.png", NAMES("coin", "key"));
    return it;
}

static fixture *open_game(void)
{
    fixture *it = create_game();
    open_folder(it);
    finish_loading(it);
    return it;
}

/* As in "ogre.json:walk elf.json:walk". It lasts until the next call. */
static const char *matches_of(const fixture *it)
{
    static char text[512];
    const kn_matches *matches = &it->viewer.browser.matches;
    size_t length = 0;
    *text = '\0';
    for (size_t i = 0; i < matches->list.count; i++)
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%s%s:%s", i ? " " : "",
                             matches->list.items[i].file->name, matches->list.items[i].entry->name);
    return text;
}

static void click_row(fixture *it, size_t row)
{
    click_at(it, kn_box_centre(kn_browser_row_box(&it->viewer, row)));
}

START_TEST(one_file_plays_before_the_others_are_known)
{
    fixture *it = create_game();
    kn_viewer *viewer = open_folder(it);
    ck_assert_uint_eq(viewer->files.count, 1);
    ck_assert_int_eq(red_shown(it), RED_OF_B);
    finish_loading(it);
    ck_assert_str_eq(matches_of(it), "ogre.json:walk elf.json:walk elf.json:Élan");
    ck_assert_uint_eq(viewer->browser.cursor, 0);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_first_sheet_gives_way_to_the_file_that_uses_it)
{
    fixture *it = create_game();
    scratch_write("game/foes/z.json", "{\"kineo\": 1, \"load\": [\"ogre.json\"]}");
    kn_viewer *viewer = open_folder(it);
    finish_loading(it);
    ck_assert_str_eq(viewer->browser.current->name, "z.json");
    ck_assert_uint_eq(viewer->browser.listing.files.count, 3);
    fixture_destroy(it);
}
END_TEST

static const struct {
    const char *keys, *matches;
} searches[] = {
    {"/walk", "ogre.json:walk elf.json:walk"},
    {"/WALK heroes", "elf.json:walk"},
    {"/élan_2", "elf.json:Élan"},
    {"/ogre", "ogre.json:walk"},
    {"i/ogre", "ogre.json:club ogre.json:walk"},
    {"/coin", "icons.json:coin"},
    {"/keyé\b", "icons.json:key"},
    {"/quit", ""},
    {"/quit\025key", "icons.json:key"},
    {"/quit\033", "ogre.json:walk elf.json:walk elf.json:Élan"},
};

START_TEST(a_search_finds_names_files_and_frames)
{
    fixture *it = open_game();
    type_text(it, searches[_i].keys);
    ck_assert_str_eq(matches_of(it), searches[_i].matches);
    ck_assert(!it->viewer.quit);
    fixture_destroy(it);
}
END_TEST

START_TEST(enter_opens_the_match_and_the_arrows_go_on_across_files)
{
    fixture *it = open_game();
    type_text(it, "/walk_ elf\r");
    ck_assert_int_eq(red_shown(it), RED_OF_C);
    type_text(it, "\033");
    press(it, KN_KEY_UP);
    ck_assert_str_eq(it->viewer.browser.current->name, "ogre.json");
    ck_assert_int_eq(red_shown(it), RED_OF_B);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_frame_that_no_animation_shows_is_found_too)
{
    fixture *it = fixture_create();
    scratch_write("s.json",
                  "{\"meta\": {\"image\": \"art.png\"}, \"animations\": {\"go\": [\"a\"]},"
                  "\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}},"
                  "\"spare.png\": {\"frame\": {\"x\": 24, \"y\": 0, \"w\": 8, \"h\": 8}}}}");
    open_files(it, "s.json", NULL);
    ck_assert_str_eq(matches_of(it), "s.json:go");
    type_text(it, "/spare\r");
    ck_assert_int_eq(red_shown(it), RED_OF_D);
    fixture_destroy(it);
}
END_TEST

/* The rows are foes/, ogre.json, walk, heroes/ and elf.json. */
START_TEST(a_click_opens_a_file_or_folds_a_folder)
{
    fixture *it = open_game();
    const kn_browser *browser = &it->viewer.browser;
    ck_assert_uint_eq(browser->matches.rows.count, 5);
    click_row(it, 4);
    ck_assert_str_eq(browser->current->name, "elf.json");
    ck_assert_uint_eq(browser->matches.rows.count, 6);
    click_row(it, 2);
    ck_assert_uint_eq(browser->matches.rows.count, 3);
    fixture_destroy(it);
}
END_TEST

START_TEST(the_grid_plays_what_matches_in_every_file)
{
    fixture *it = open_game();
    kn_viewer *viewer = &it->viewer;
    type_text(it, "g/walk\r");
    finish_loading(it);
    pass_time(it, 0.15);
    const int reds[] = {RED_OF_C, RED_OF_D};
    ck_assert_uint_eq(viewer->cells.list.count, 2);
    for (size_t i = 0; i < 2; i++) {
        const kn_cell *cell = viewer->cells.list.items[i];
        ck_assert_int_eq(kn_cell_thumbnail(cell, kn_player_step(&cell->head.player))->pixels[0],
                         reds[i]);
    }
    click_at(it, kn_box_centre(kn_grid_cell(&viewer->grid, 1)));
    ck_assert_int_eq(viewer->view, KN_VIEW_SINGLE);
    ck_assert_str_eq(viewer->browser.current->name, "elf.json");
    fixture_destroy(it);
}
END_TEST

START_TEST(scrolling_keeps_only_the_cells_in_sight)
{
    fixture *it = create_game();
    for (int i = 0; i < 200; i++) {
        char path[64];
        snprintf(path, sizeof path, "game/many/%d.json", i);
        write_sheet(path, "../../art.png", NAMES("run_1", "run_2"));
    }
    kn_viewer *viewer = open_folder(it);
    finish_loading(it);
    press(it, 'g');
    kn_viewer_point_at(viewer, kn_box_centre(viewer->layout.stage));
    for (int i = 0; i < 100; i++) {
        kn_viewer_wheel(viewer, -2);
        ck_assert_uint_le(viewer->cells.list.count, 36);
    }
    finish_loading(it);
    ck_assert_uint_eq(viewer->grid.end, 203);
    ck_assert(kn_cell_plays(viewer->cells.list.items[viewer->cells.list.count - 1]));
    fixture_destroy(it);
}
END_TEST

START_TEST(a_broken_file_is_one_marked_row_with_its_report)
{
    fixture *it = create_game();
    scratch_write("game/cut.plist", "<plist><dict><key>frames</key>");
    kn_viewer *viewer = open_folder(it);
    finish_loading(it);
    ck_assert_uint_eq(it->failures, 1);
    click_row(it, 0);
    ck_assert_str_eq(viewer->browser.reading->name, "cut.plist");
    ck_assert_uint_eq(viewer->browser.reading->reports.list.count, 1);
    ck_assert_int_eq(viewer->browser.reading->reports.list.items[0].rule, KN_RULE_SYNTAX);
    press(it, KN_KEY_ESCAPE);
    ck_assert(!viewer->browser.reading && !viewer->quit);
    ck_assert_int_eq(red_shown(it), RED_OF_B);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_mark_of_check_goes_when_the_file_is_mended)
{
    fixture *it = create_game();
    write_sheet("game/foes/ogre.json", "../../art.png",
                NAMES("walk_1", "walk_2", "walk_3", "walk_5"));
    kn_viewer *viewer = open_folder(it);
    finish_loading(it);
    press(it, '!');
    ck_assert_int_eq(viewer->browser.reading->reports.list.items[0].rule, KN_RULE_SEQUENCE_GAP);
    write_sheet("game/foes/ogre.json", "../../art.png", NAMES("trot_1", "trot_2"));
    pass_half_a_second(it);
    ck_assert_ptr_null(viewer->browser.reading);
    ck_assert_str_eq(matches_of(it), "ogre.json:trot elf.json:walk elf.json:Élan");
    fixture_destroy(it);
}
END_TEST

START_TEST(no_control_covers_another_or_leaves_the_window)
{
    static const int sizes[][2] = {{360, 280}, {620, 460}, {1200, 780}};
    fixture *it = open_game();
    for (int sides = 0; sides < 2; sides++, press(it, 'e')) {
        kn_viewer_lay_out(&it->viewer, kn_layout_of_window(sizes[_i][0], sizes[_i][1], 1));
        kn_controls controls = kn_controls_of(&it->viewer);
        for (size_t i = 0; i < controls.count; i++) {
            kn_box box = controls.items[i].box;
            ck_assert_int_eq(kn_box_overlap(box, it->viewer.layout.whole).width, box.width);
            for (size_t j = 0; j < i; j++) {
                kn_box shared = kn_box_overlap(box, controls.items[j].box);
                ck_assert(!shared.width || !shared.height);
            }
        }
    }
    fixture_destroy(it);
}
END_TEST

START_TEST(a_button_does_what_its_tip_says)
{
    fixture *it = open_game();
    kn_controls controls = kn_controls_of(&it->viewer);
    for (size_t i = 0; i < controls.count; i++) {
        if (controls.items[i].tip && strcmp(controls.items[i].tip, "Anchor") == 0)
            click_at(it, kn_box_centre(controls.items[i].box));
    }
    ck_assert(it->viewer.overlays[KN_OVERLAY_ANCHOR]);
    fixture_destroy(it);
}
END_TEST

static bool lists(const fixture *it, kn_front front, const char *keys)
{
    kn_key_help lines[KN_MOST_KEY_LINES];
    for (int i = kn_keys_that_apply(&it->viewer, front, lines); i-- > 0;) {
        if (lines[i].keys && strcmp(lines[i].keys, keys) == 0)
            return true;
    }
    return false;
}

START_TEST(only_the_keys_that_apply_are_listed)
{
    fixture *it = open_game();
    ck_assert(lists(it, KN_WINDOW, "o") && lists(it, KN_TERMINAL, "/"));
    ck_assert(!lists(it, KN_WINDOW, "n") && !lists(it, KN_WINDOW, "Ctrl-S"));
    ck_assert(!lists(it, KN_TERMINAL, "< >"));
    type_text(it, "}g");
    ck_assert(!lists(it, KN_WINDOW, "o") && lists(it, KN_WINDOW, "Ctrl-S"));
    fixture_destroy(it);
}
END_TEST

SUITE(viewer_browser)
{
    tcase_add_test(tests, one_file_plays_before_the_others_are_known);
    tcase_add_test(tests, a_first_sheet_gives_way_to_the_file_that_uses_it);
    ADD_ROWS(a_search_finds_names_files_and_frames, searches);
    tcase_add_test(tests, enter_opens_the_match_and_the_arrows_go_on_across_files);
    tcase_add_test(tests, a_frame_that_no_animation_shows_is_found_too);
    tcase_add_test(tests, a_click_opens_a_file_or_folds_a_folder);
    tcase_add_test(tests, the_grid_plays_what_matches_in_every_file);
    tcase_add_test(tests, scrolling_keeps_only_the_cells_in_sight);
    tcase_add_test(tests, a_broken_file_is_one_marked_row_with_its_report);
    tcase_add_test(tests, a_mark_of_check_goes_when_the_file_is_mended);
    tcase_add_loop_test(tests, no_control_covers_another_or_leaves_the_window, 0, 3);
    tcase_add_test(tests, a_button_does_what_its_tip_says);
    tcase_add_test(tests, only_the_keys_that_apply_are_listed);
}
