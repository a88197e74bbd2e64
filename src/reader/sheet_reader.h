/* How a reader records textures and frames. */
#ifndef KN_READER_SHEET_READER_H
#define KN_READER_SHEET_READER_H

#include "reader/reader.h"

/* Starts a texture; the frames that follow are in it. `name` is NULL or empty where the sheet
 * names none. Faults of the texture are reported at `place`. */
kn_page *kn_page_begin(kn_reader *reader, const char *name, kn_place place);

/* The same for a name that is an optional string member of `dict`. */
kn_page *kn_page_begin_with(kn_reader *reader, const kn_value *dict, const char *key);

static inline kn_page *kn_current_page(const kn_reader *reader)
{
    return reader->file->pages.items[reader->file->pages.count - 1];
}

/* Starts a texture whose pixels are in the file itself. `source` lives in the reader's arena. */
kn_page *kn_page_supply(kn_reader *reader, kn_image_info info, kn_pixel_decoder *decode,
                        const void *source);

/* `claim` is the boolean that says whether the pixels are premultiplied, or NULL. */
void kn_page_declare_alpha(kn_reader *reader, kn_page *page, const kn_value *claim);
void kn_page_declare_size(kn_reader *reader, kn_page *page, const kn_value *at, double width,
                          double height);

/* Adds a copy of `frame`, of which the reader sets the name, `exact`, and what else it knows.
 * `whole` follows by rounding down. `at` is where the frame's name stands. A frame that could not
 * be read is added as `broken`, so that its name stays known. NULL past the limit on frames. */
kn_frame *kn_frame_add(kn_reader *reader, kn_place at, const kn_frame *frame);

/* The same on any page. The frames are put in the order of their pages once the file is read. */
kn_frame *kn_frame_add_to(kn_reader *reader, kn_page *page, kn_place at, const kn_frame *frame);
void kn_group_frames_by_page(kn_file *file);

/* Gives a frame, whose `exact` is set, a copy of the borders if they fit it. */
void kn_frame_set_nine_slice(kn_reader *reader, kn_frame *frame, kn_nine_slice slice);

/* A whole number of pixels, rounded down and kept well inside an int. */
int kn_whole_pixels(double pixels);

/* The frames of a sheet, or NULL, and then nothing is known of the names that it might define. */
const kn_value *kn_require_frames(kn_reader *reader, const kn_value *dict, const char *key,
                                  kn_kind kind);

#endif
