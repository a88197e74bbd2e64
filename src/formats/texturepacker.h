/* The parts of TexturePacker's JSON that Aseprite and Phaser share. */
#ifndef KN_FORMATS_TEXTUREPACKER_H
#define KN_FORMATS_TEXTUREPACKER_H

#include "reader/sheet_reader.h"

/* Starts the texture that `dict` describes with `image` and `size`. */
void kn_texturepacker_page(kn_reader *reader, const kn_value *dict);

/* The `frames` of `dict`, as a dictionary or a list; or NULL. */
const kn_value *kn_texturepacker_frames(kn_reader *reader, const kn_value *dict);

/* Fills `frame` and `place` from a member of those. If `name` is NULL, the member must give one, or
 * else the result is false. */
bool kn_texturepacker_frame(kn_reader *reader, const kn_value *entry, const char *name,
                            kn_frame *frame, kn_place *place);

/* Adds such a frame, with what `check` needs to know of its entry. */
const kn_frame *kn_texturepacker_add(kn_reader *reader, const kn_value *entry, kn_place place,
                                     kn_frame *frame);

/* Reads and adds all of the frames of `dict`. */
void kn_texturepacker_add_frames(kn_reader *reader, const kn_value *dict);

/* Whether the frames of `dict` look like a sheet's. */
bool kn_texturepacker_convincing(const kn_value *dict);

#endif
