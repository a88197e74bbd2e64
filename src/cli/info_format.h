/* What a job holds, as JSON and as text for people. */
#ifndef KN_CLI_INFO_FORMAT_H
#define KN_CLI_INFO_FORMAT_H

#include "base/text.h"
#include "reader/assets.h"

typedef struct kn_listed_frame {
    const kn_frame *frame;
    const char *file; /* the path that `unpack` gives it */
} kn_listed_frame;

typedef KN_VECTOR(kn_listed_frame) kn_listed_frames;

void kn_info_as_json(const kn_assets *assets, const kn_listed_frames *frames, kn_text *out);
void kn_info_as_text(const kn_assets *assets, const kn_listed_frames *frames, kn_text *out);

#endif
