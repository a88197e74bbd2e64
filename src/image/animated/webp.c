/* Animated WebP, through libwebpdemux, which disposes and blends by itself. */
#include "image/animated/picture.h"

#include <webp/demux.h>

enum { FLAGS_AT = 20 };

/* Unlike the other kinds, it stays animated with one frame, since only libwebpdemux reads that. */
static bool is_animated(kn_file_reader *reader)
{
    kn_bytes start = reader->bytes;
    return start.size > FLAGS_AT && KN_HAS_MAGIC(start.data, start.size, 12, "VP8X") &&
           (start.data[FLAGS_AT] & ANIMATION_FLAG);
}

static bool scan_frames(const kn_texture_file *file, const WebPDemuxer *demuxer,
                        kn_animated_picture *picture)
{
    picture->passes = WebPDemuxGetI(demuxer, WEBP_FF_LOOP_COUNT);
    bool sound =
        kn_set_picture_size(file, &picture->info, WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_WIDTH),
                            WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_HEIGHT));
    /* The library finds each frame by going through a list from its start. */
    enum { MOST_FRAMES = 10000 };
    uint32_t count = WebPDemuxGetI(demuxer, WEBP_FF_FRAME_COUNT);
    sound = sound && kn_check_frame_pixels(file, count, picture->info.width, picture->info.height);
    if (sound && count > MOST_FRAMES)
        return KN_FAIL(file, KN_IMAGE_OVER_LIMIT,
                       "it has more than the limit of %d frames for a WebP", MOST_FRAMES);
    WebPIterator frame;
    for (int number = 1; sound && WebPDemuxGetFrame(demuxer, number, &frame) && frame.complete;
         number++) {
        sound = kn_animated_add(file, picture, (kn_picture_frame){.seconds = frame.duration / 1e3});
        WebPDemuxReleaseIterator(&frame);
    }
    return sound;
}

static bool scan(const kn_texture_file *file, kn_animated_picture *picture)
{
    WebPDemuxState state = WEBP_DEMUX_PARSE_ERROR;
    WebPDemuxer *demuxer = WebPDemuxPartial(&(WebPData){file->data, file->size}, &state);
    bool sound =
        state < WEBP_DEMUX_PARSED_HEADER || !demuxer || scan_frames(file, demuxer, picture);
    WebPDemuxDelete(demuxer);
    if (!sound || (demuxer && state == WEBP_DEMUX_DONE))
        return sound;

    /* The decoder takes only a whole file, so the frames before the damage are lost too. */
    size_t whole = picture->frames.count;
    picture->frames.count = 0;
    if (state == WEBP_DEMUX_PARSE_ERROR)
        return KN_FAIL_DAMAGED(file, "its chunks do not make an animation");
    return KN_FAIL(file, KN_IMAGE_CORRUPT, "it is cut short (frame %zu)", whole);
}

static bool draw(const kn_texture_file *file, const kn_animated_picture *picture, size_t index,
                 void **state, kn_image *canvas)
{
    (void)picture;
    if (!index)
        *state = WebPAnimDecoderNew(&(WebPData){file->data, file->size}, NULL);
    if (!*state)
        return KN_FAIL(file, KN_IMAGE_CORRUPT, "it is damaged, or too large for the memory");
    uint8_t *pixels = NULL;
    if (!WebPAnimDecoderGetNext(*state, &pixels, &(int){0}))
        return KN_FAIL_DAMAGED(file, "its WebP data does not decode");
    memcpy(canvas->pixels, pixels, kn_image_bytes(canvas));
    return true;
}

static void close_decoder(void *state)
{
    WebPAnimDecoderDelete(state);
}

const kn_animated_codec kn_animated_codec_webp = {&kn_codec_webp, is_animated, scan, draw,
                                                  close_decoder};
