/* The cipher of TexturePacker's "content protection". */
#include "image/codec.h"

#include "image/byte_order.h"

enum { STREAM_WORDS = 1024, ROUNDS = 6 };

/* Every word of the start is encrypted, and after that only one in 64. */
enum { DENSE_WORDS = 512, SPARSE_STEP = 64 };

/* XXTEA, which turns a block of zeros into the key stream. */
static void scramble(const uint32_t key[4], uint32_t stream[STREAM_WORDS])
{
    uint32_t sum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        sum += 0x9E3779B9;
        for (uint32_t at = 0; at < STREAM_WORDS; at++) {
            uint32_t before = stream[(at + STREAM_WORDS - 1) % STREAM_WORDS];
            uint32_t after = stream[(at + 1) % STREAM_WORDS];
            uint32_t shifted = (before >> 5 ^ after << 2) + (after >> 3 ^ before << 4);
            uint32_t keyed = (sum ^ after) + (key[(at ^ sum >> 2) & 3] ^ before);
            stream[at] += shifted ^ keyed;
        }
    }
}

void kn_ccz_decrypt(const kn_texture_key *key, uint8_t *bytes, size_t size)
{
    uint32_t stream[STREAM_WORDS] = {0};
    scramble(key->words, stream);
    size_t used = 0;
    for (size_t word = 0; word < size / 4; word += word < DENSE_WORDS ? 1 : SPARSE_STEP) {
        uint8_t *at = bytes + word * 4;
        kn_store_le32(at, kn_load_le32(at) ^ stream[used++ % STREAM_WORDS]);
    }
}
