/* What the formats of art share. Art is what is not packed yet: loose pictures, strips, Aseprite's
 * own files and animated pictures. */
#ifndef KN_FORMATS_ART_ART_H
#define KN_FORMATS_ART_ART_H

#include "reader/animation_reader.h"
#include "reader/cells.h"

/* By its name: a picture that kineo may decode, and that is not hidden. It may be animated. */
bool kn_is_loose_picture(const kn_folder_entry *entry);
bool kn_is_aseprite_name(const char *name);

/* Starts a page for the picture, and returns its texture if it can be read. */
const kn_texture *kn_begin_picture(kn_reader *reader, const char *path);

/* Adds a page and a frame, named by its position, for a whole canvas that the file supplies. */
kn_frame *kn_add_canvas(kn_reader *reader, size_t position, kn_image_info info,
                        kn_pixel_decoder *decode, const void *source);

/* Adds the step, unless the frame is NULL, as one outside --range is. False past the limit. */
bool kn_add_art_step(kn_reader *reader, const kn_frame *frame, double delay_units);

/* Ends the animation of all the frames, which is named after the file. */
void kn_end_whole_animation(kn_reader *reader, double delay_per_unit, int64_t loops,
                            bool has_loops);

/* Reports a --range that leaves the `count` frames that there are. */
void kn_check_range(kn_reader *reader, size_t count);

/* For a file that holds its own pixels. Without any frame, the file counts as broken. */
void kn_report_damage(kn_reader *reader, const kn_image_error *error);

#endif
