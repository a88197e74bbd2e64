#include "image/deflate/wide_literals.h"

#ifdef __x86_64__

#include "platform/compiler.h"

#include <immintrin.h>

enum { VECTOR = 64, GROUP = 8, GROUPS = VECTOR / GROUP };

/* In each lane of 64 bits, a string of bits and its length. */
typedef struct {
    __m512i bits, length;
} strings;

/* The same for strings of up to 128 bits. */
typedef struct {
    __m512i low, high, length;
} long_strings;

KN_AVX512 KN_INLINED __m512i look_up(const uint8_t table[256], __m512i bytes, __mmask64 live)
{
    __m512i parts[4];
    for (size_t i = 0; i < KN_COUNT(parts); i++)
        parts[i] = _mm512_loadu_si512(table + i * VECTOR);
    __mmask64 upper = _mm512_movepi8_mask(bytes);
    return _mm512_maskz_permutex2var_epi8(live & ~upper, parts[0], bytes, parts[1]) |
           _mm512_maskz_permutex2var_epi8(upper, parts[2], bytes, parts[3]);
}

/* From codes and lengths of 16 bits each. */
KN_AVX512 KN_INLINED strings join_fours(__m512i codes, __m512i lengths)
{
    const __m512i first_of_two = _mm512_set1_epi32(UINT16_MAX);
    const __m512i first_pair = _mm512_set1_epi64(UINT32_MAX);
    __m512i pairs = (codes & first_of_two) |
                    _mm512_sllv_epi32(_mm512_srli_epi32(codes, 16), lengths & first_of_two);
    __m512i pair_lengths = _mm512_madd_epi16(lengths, _mm512_set1_epi16(1));
    return (strings){(pairs & first_pair) |
                         _mm512_sllv_epi64(_mm512_srli_epi64(pairs, 32), pair_lengths & first_pair),
                     _mm512_sad_epu8(lengths, _mm512_setzero_si512())};
}

/* The codes of each group of eight bytes. Unpacking twice puts the lanes back in order. */
KN_AVX512 KN_INLINED long_strings join_groups(const kn_byte_codes *codes, const uint8_t *data,
                                              __mmask64 live)
{
    const __m512i zero = _mm512_setzero_si512();
    __m512i bytes = _mm512_maskz_loadu_epi8(live, data);
    __m512i lengths = look_up(codes->lengths, bytes, live);
    __m512i low = look_up(codes->low_bits, bytes, live);
    __m512i high = look_up(codes->high_bits, bytes, live);
    strings even = join_fours(_mm512_unpacklo_epi8(low, high), _mm512_unpacklo_epi8(lengths, zero));
    strings odd = join_fours(_mm512_unpackhi_epi8(low, high), _mm512_unpackhi_epi8(lengths, zero));
    strings first = {_mm512_unpacklo_epi64(even.bits, odd.bits),
                     _mm512_unpacklo_epi64(even.length, odd.length)};
    strings second = {_mm512_unpackhi_epi64(even.bits, odd.bits),
                      _mm512_unpackhi_epi64(even.length, odd.length)};
    return (long_strings){first.bits | _mm512_sllv_epi64(second.bits, first.length),
                          _mm512_srlv_epi64(second.bits, 64 - first.length),
                          first.length + second.length};
}

KN_AVX512 KN_INLINED __m512i running_sums(__m512i lanes)
{
    const __m512i zero = _mm512_setzero_si512();
    lanes += _mm512_alignr_epi64(lanes, zero, GROUPS - 1);
    lanes += _mm512_alignr_epi64(lanes, zero, GROUPS - 2);
    return lanes + _mm512_alignr_epi64(lanes, zero, GROUPS - 4);
}

/* Each group is shifted to its bit, and starts with the unfinished byte of the one before it, so
 * that they can simply be stored in order. A whole group is at least a byte long, and so that byte
 * is all its own. Empty groups come last, and are stored out of the way. */
KN_AVX512 KN_INLINED void store_groups(kn_bit_writer *writer, long_strings groups)
{
    __m512i ends = running_sums(groups.length) + writer->count;
    __m512i starts = ends - groups.length;
    __m512i shift = starts & 7;
    __m512i low = _mm512_sllv_epi64(groups.low, shift);
    __m512i high =
        _mm512_sllv_epi64(groups.high, shift) | _mm512_srlv_epi64(groups.low, 64 - shift);
    __m512i finished = (groups.length + shift) & ~7;
    __m512i unfinished = _mm512_srlv_epi64(low, finished) | _mm512_srlv_epi64(high, finished - 64);
    low |=
        _mm512_alignr_epi64(unfinished, _mm512_set1_epi64((long long)writer->pending), GROUPS - 1);
    __m512i offsets = _mm512_srli_epi64(starts, 3);
    offsets = _mm512_mask_add_epi64(offsets, _mm512_testn_epi64_mask(groups.length, groups.length),
                                    offsets, _mm512_set1_epi64(1));

    uint64_t places[GROUPS], bytes[2][GROUPS];
    _mm512_storeu_si512(places, offsets);
    _mm512_storeu_si512(bytes[0], _mm512_unpacklo_epi64(low, high));
    _mm512_storeu_si512(bytes[1], _mm512_unpackhi_epi64(low, high));
    uint8_t *next = writer->next;
    for (size_t i = 0; i < GROUPS; i++)
        memcpy(next + places[i], &bytes[i % 2][i & ~1U], 2 * sizeof(uint64_t));
    next += ends[GROUPS - 1] / 8;
    *writer = (kn_bit_writer){next, *next, (unsigned)ends[GROUPS - 1] % 8};
}

KN_AVX512 static void write_literals(kn_bit_writer *writer, const kn_byte_codes *codes,
                                     const uint8_t *data, size_t count)
{
    for (size_t done = 0; done < count; done += VECTOR) {
        __mmask64 live = UINT64_MAX >> (VECTOR - KN_MIN(count - done, VECTOR));
        store_groups(writer, join_groups(codes, data + done, live));
    }
}

kn_literal_writer *kn_wide_literal_writer(void)
{
    return KN_HAS_AVX512 ? write_literals : NULL;
}

#else

kn_literal_writer *kn_wide_literal_writer(void)
{
    return NULL;
}

#endif
