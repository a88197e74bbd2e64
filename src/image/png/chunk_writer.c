#include "image/png/chunk_writer.h"

#include "image/byte_order.h"
#include "image/png/format.h"

#include <libdeflate.h>
#include <stdlib.h>

static bool make_room(kn_chunk_writer *writer, size_t room)
{
    if (room <= writer->capacity - writer->size)
        return true;
    size_t capacity = writer->size + writer->size / 2 + room;
    uint8_t *bytes = realloc(writer->bytes, capacity);
    if (!bytes)
        return false;
    writer->bytes = bytes;
    writer->capacity = capacity;
    return true;
}

bool kn_chunks_start_file(kn_chunk_writer *writer)
{
    writer->size = 0;
    if (!make_room(writer, KN_PNG_SIGNATURE_BYTES))
        return false;
    memcpy(writer->bytes, KN_PNG_SIGNATURE, KN_PNG_SIGNATURE_BYTES);
    writer->size = KN_PNG_SIGNATURE_BYTES;
    return true;
}

uint8_t *kn_chunk_begin(kn_chunk_writer *writer, const char *type, size_t room)
{
    if (!make_room(writer, room + KN_PNG_CHUNK_OVERHEAD))
        return NULL;
    uint8_t *head = writer->bytes + writer->size;
    memcpy(head + 4, type, 4);
    return head + KN_PNG_CHUNK_HEAD_BYTES;
}

void kn_chunk_end(kn_chunk_writer *writer, uint8_t *end)
{
    uint8_t *head = writer->bytes + writer->size;
    size_t size = (size_t)(end - head) - KN_PNG_CHUNK_HEAD_BYTES;
    kn_store_be32(head, (uint32_t)size);
    kn_store_be32(end, libdeflate_crc32(0, head + 4, size + 4));
    writer->size += size + KN_PNG_CHUNK_OVERHEAD;
}
