/* A PNG file as it grows in memory. */
#ifndef KN_IMAGE_PNG_CHUNK_WRITER_H
#define KN_IMAGE_PNG_CHUNK_WRITER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Zeroed, it is ready. `bytes` is the owner's to free. */
typedef struct kn_chunk_writer {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
} kn_chunk_writer;

/* Starts again with just the signature. False if memory ran out. */
bool kn_chunks_start_file(kn_chunk_writer *writer);

/* Returns where to put up to `room` bytes of data, or NULL if memory ran out. */
uint8_t *kn_chunk_begin(kn_chunk_writer *writer, const char *type, size_t room);

/* `end` follows the last byte of the data. */
void kn_chunk_end(kn_chunk_writer *writer, uint8_t *end);

#endif
