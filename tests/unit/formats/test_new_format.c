/* A format that is no tree and holds its own pixels needs nothing but its row: "TOY", a width, and
 * one row of grey levels. */
#include "formats/read_file.h"
#include "project/store.h"
#include "reader/sheet_reader.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <string.h>

enum { HEADER_BYTES = 4 };

static bool probe(const kn_probe *file)
{
    return file->start.size >= HEADER_BYTES && memcmp(file->start.data, "TOY", 3) == 0;
}

static bool decode(const kn_texture *texture, kn_image *out, kn_image_error *error)
{
    (void)error;
    const uint8_t *levels = texture->source;
    ck_assert(kn_image_resize(out, texture->info.width, 1));
    for (int x = 0; x < out->width; x++)
        memcpy(kn_image_at(out, x, 0), (uint8_t[]){levels[x], levels[x], levels[x], 255}, 4);
    return true;
}

static void read_toy(kn_reader *reader, const kn_value *root)
{
    int width = reader->bytes.data[3];
    kn_page_supply(reader, (kn_image_info){.width = width, .height = 1}, decode,
                   reader->bytes.data + HEADER_BYTES);
    kn_frame frame = {.name = "row"};
    frame.exact =
        (kn_geometry){.width = width, .height = 1, .source_width = width, .source_height = 1};
    kn_frame_add(reader, kn_place_of(reader, root), &frame);
}

static const char *const suffixes[] = {".toy", NULL};
static const kn_format toy = {"toy", KN_SHEET, suffixes, probe, true, .read = read_toy};
static const kn_format *const formats[] = {&toy, NULL};
static const kn_load_options options;

START_TEST(a_walk_finds_it_by_its_suffix_and_it_supplies_its_pixels)
{
    kn_folder_index *folders = kn_folder_index_create();
    kn_file_request request = {scratch_write("a.toy", "TOY\x02\x10\x20"), .found_by_walk = true};
    kn_file *file = kn_read_file(formats, request, &options, folders);
    kn_bind_textures(file, &options, folders, NULL, true);
    ck_assert_uint_eq(file->diags.list.count, 0);

    const kn_frame *frame = kn_file_frame(file, "row");
    kn_image image = {0};
    kn_image_error error;
    ck_assert(kn_frame_has_pixels(frame) && kn_texture_decode(frame->texture, &image, &error));
    ck_assert_mem_eq(image.pixels, "\x10\x10\x10\xFF\x20\x20\x20\xFF", 8);
    kn_image_free(&image);
    kn_file_destroy(file);

    request.path = scratch_write("b.bin", "TOY\x01\x10");
    ck_assert_ptr_null(kn_read_file(formats, request, &options, folders));
    kn_folder_index_destroy(folders);
}
END_TEST

SUITE(new_format)
{
    tcase_add_test(tests, a_walk_finds_it_by_its_suffix_and_it_supplies_its_pixels);
}
