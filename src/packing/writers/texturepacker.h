/* The parts of TexturePacker's JSON that Phaser's and Aseprite's share. */
#ifndef KN_PACKING_WRITERS_TEXTUREPACKER_H
#define KN_PACKING_WRITERS_TEXTUREPACKER_H

#include "document/json_writer.h"
#include "packing/writers/writers.h"

/* A record with a frame's keys, and with `filename` unless that is NULL. */
kn_json *kn_frame_record(const kn_frame *frame, const char *filename);

/* `frames`, with those of one page. */
void kn_add_frames_of_page(const kn_sheet *sheet, size_t page, bool as_list, kn_json *parent);

/* `image`, `format`, `size` and `scale`. */
void kn_add_page_keys(const kn_sheet *sheet, size_t page, kn_json *parent);

/* `meta`, with the name and version of the program. */
kn_json *kn_add_meta(kn_json *root);

#endif
