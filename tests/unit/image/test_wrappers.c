#include "image/byte_order.h"
#include "sample.h"
#include "support/suite.h"

static const kn_texture_key key = {true, {0x01234567, 0x89ABCDEF, 0xFEDCBA98, 0x76543210}};

static sample noisy_texture(int side)
{
    uint32_t seed = 1;
    sample file = sample_pvr2(side, side, 0x12);
    sample_add_noise(&file, &seed, (size_t)side * (size_t)side * 4);
    return file;
}

static sample ccz_claiming(sample inner, size_t length)
{
    sample file = {0};
    sample stream = sample_zlib(inner);
    SAMPLE_ADD(&file, "CCZ!\0\0\0\2\0\0\0\0");
    sample_add_be(&file, 4, length);
    sample_add(&file, stream.bytes, stream.size);
    return file;
}

static sample ccz(sample inner)
{
    return ccz_claiming(inner, inner.size);
}

static void make_key_stream(uint32_t stream[1024])
{
    uint32_t z = 0;
    for (uint32_t round = 1; round <= 6; round++) {
        uint32_t s = round * 0x9E3779B9;
        for (uint32_t p = 0; p < 1024; p++) {
            uint32_t y = stream[(p + 1) & 1023];
            stream[p] += ((z >> 5 ^ y << 2) + (y >> 3 ^ z << 4)) ^
                         ((s ^ y) + (key.words[(p ^ s >> 2) & 3] ^ z));
            z = stream[p];
        }
    }
}

static sample encrypted_ccz(sample inner)
{
    uint32_t stream[1024] = {0};
    make_key_stream(stream);
    sample file = ccz(inner);
    file.bytes[3] = 'p';
    size_t used = 0;
    for (size_t word = 0; word < (file.size - 12) / 4; word++) {
        uint8_t *at = file.bytes + 12 + word * 4;
        if (word < 512 || word % 64 == 0)
            kn_store_le32(at, kn_load_le32(at) ^ stream[used++ % 1024]);
    }
    return file;
}

static sample gzip_round_ccz(sample inner)
{
    return sample_gzip(ccz(inner));
}

static sample (*const wrappers[])(sample) = {ccz, encrypted_ccz, sample_gzip, gzip_round_ccz};

START_TEST(a_wrapped_texture_is_the_texture_inside)
{
    /* Long enough to use the key stream more than once. */
    sample inner = noisy_texture(200);
    sample file = wrappers[_i](inner);
    kn_image wrapped = sample_decode_with_key(file, &key);
    kn_image bare = sample_decode(inner);
    sample_expect_same(&wrapped, &bare);

    kn_image_info info;
    kn_image_error error;
    ck_assert(kn_image_inspect_bytes(file.bytes, file.size, &key, false, &info, &error));
    ck_assert_str_eq(info.kind, "PVR 2");
    ck_assert_int_eq(info.width, 200);
}
END_TEST

START_TEST(a_wrapper_cut_anywhere_is_noticed)
{
    sample_expect_cuts_to_be_noticed(wrappers[_i](noisy_texture(8)), &key);
}
END_TEST

START_TEST(without_a_key_the_message_says_how_to_give_one)
{
    sample file = encrypted_ccz(noisy_texture(2));
    sample_expect_refusal(file, KN_IMAGE_UNSUPPORTED, "encrypted");
    sample_expect_refusal(file, KN_IMAGE_UNSUPPORTED, "--texture-key");
}
END_TEST

START_TEST(a_wrong_key_is_said_to_be_wrong)
{
    sample file = encrypted_ccz(noisy_texture(2));
    for (size_t word = 0; word < 4; word++) {
        kn_texture_key wrong = key;
        wrong.words[word] ^= 1;
        kn_image_info info;
        kn_image_error error;
        ck_assert(!kn_image_inspect_bytes(file.bytes, file.size, &wrong, false, &info, &error));
        sample_expect_error(&error, KN_IMAGE_UNSUPPORTED, "is wrong");
    }
}
END_TEST

START_TEST(the_length_in_a_ccz_header_is_checked_before_it_is_allocated)
{
    sample inner = noisy_texture(2);
    sample_expect_refusal(ccz_claiming(inner, UINT32_MAX), KN_IMAGE_OVER_LIMIT, "1100 MiB");
    sample_expect_refusal(ccz_claiming(inner, 1 << 30), KN_IMAGE_CORRUPT, "cannot hold");
    sample_expect_refusal(ccz_claiming(inner, 10), KN_IMAGE_CORRUPT, "more than its header says");
}
END_TEST

static sample gzip_of_empty_sheet(void)
{
    sample inner = sample_pvr2(2048, 2048, 0x1B);
    sample_add_zeros(&inner, (size_t)2048 * 2048);
    return sample_gzip(inner);
}

START_TEST(gzip_may_expand_enormously)
{
    ck_assert_int_eq(sample_decode(gzip_of_empty_sheet()).width, 2048);
}
END_TEST

START_TEST(gzip_past_the_limit_is_refused_whatever_length_it_gives)
{
    sample file = gzip_of_empty_sheet();
    kn_store_le32(file.bytes + file.size - 4, 3U << 30);
    sample_expect_refusal(file, KN_IMAGE_OVER_LIMIT, "1100 MiB");
    kn_store_le32(file.bytes + file.size - 4, 52);
    sample_expect_refusal(file, KN_IMAGE_OVER_LIMIT, "1100 MiB");
}
END_TEST

START_TEST(padding_after_gzip_is_ignored)
{
    sample file = sample_gzip(noisy_texture(4));
    sample_add_zeros(&file, 9);
    ck_assert_int_eq(sample_decode(file).width, 4);
}
END_TEST

START_TEST(wrappers_nest_four_deep_and_no_deeper)
{
    sample file = gzip_round_ccz(gzip_round_ccz(noisy_texture(2)));
    ck_assert_int_eq(sample_decode(file).width, 2);
    sample_expect_refusal(sample_gzip(file), KN_IMAGE_OVER_LIMIT, "4 layers");
}
END_TEST

SUITE(texture_wrappers)
{
    ADD_ROWS(a_wrapped_texture_is_the_texture_inside, wrappers);
    ADD_ROWS(a_wrapper_cut_anywhere_is_noticed, wrappers);
    tcase_add_test(tests, without_a_key_the_message_says_how_to_give_one);
    tcase_add_test(tests, a_wrong_key_is_said_to_be_wrong);
    tcase_add_test(tests, the_length_in_a_ccz_header_is_checked_before_it_is_allocated);
    tcase_add_test(tests, gzip_may_expand_enormously);
    tcase_add_test(tests, gzip_past_the_limit_is_refused_whatever_length_it_gives);
    tcase_add_test(tests, padding_after_gzip_is_ignored);
    tcase_add_test(tests, wrappers_nest_four_deep_and_no_deeper);
}
