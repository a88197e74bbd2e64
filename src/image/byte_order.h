/* Integers as files hold them, at any alignment and on any CPU. Compilers make one load or store
 * of each. */
#ifndef KN_IMAGE_BYTE_ORDER_H
#define KN_IMAGE_BYTE_ORDER_H

#include <stdint.h>
#include <string.h>

static inline uint16_t kn_load_be16(const uint8_t *at)
{
    return (uint16_t)(at[0] << 8 | at[1]);
}

static inline uint16_t kn_load_le16(const uint8_t *at)
{
    return (uint16_t)(at[1] << 8 | at[0]);
}

static inline uint32_t kn_load_be32(const uint8_t *at)
{
    return (uint32_t)kn_load_be16(at) << 16 | kn_load_be16(at + 2);
}

static inline uint32_t kn_load_le32(const uint8_t *at)
{
    return (uint32_t)kn_load_le16(at + 2) << 16 | kn_load_le16(at);
}

static inline void kn_store_be32(uint8_t *at, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> (24 - 8 * i));
}

static inline void kn_store_le32(uint8_t *at, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

static inline uint64_t kn_little_endian64(uint64_t value)
{
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(value) : value;
}

static inline uint64_t kn_load_le64(const uint8_t *at)
{
    uint64_t value = 0;
    memcpy(&value, at, sizeof value);
    return kn_little_endian64(value);
}

static inline void kn_store_le64(uint8_t *at, uint64_t value)
{
    value = kn_little_endian64(value);
    memcpy(at, &value, sizeof value);
}

#endif
