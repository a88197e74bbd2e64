/* Pictures as raw RGBA in straight alpha, one after another, for a video encoder. */
#ifndef KN_EXPORT_STREAM_H
#define KN_EXPORT_STREAM_H

#include "export/export.h"
#include "export/source.h"

/* `name` stands for the descriptor in an error. */
void kn_write_stream(kn_export *export, const kn_picture_source *source, int descriptor,
                     const char *name);

#endif
