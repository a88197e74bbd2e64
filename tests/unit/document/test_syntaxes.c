#include "document/parsing.h"
#include "support/suite.h"

#include <string.h>

#define PLIST(value) "<plist>" value "</plist>"

static const parse_case json_cases[] = {
    {BYTES("{\"a\": [1, -2.5e1, true, false, null, \"\"], \"b\": {}}"),
     "{\"a\":[1,-25,true,false,null,\"\"],\"b\":{}}"},
    {BYTES("[\"\\u00e9\\ud83d\\ude00\\/\\\"\"]"), "[\"é😀/\\\"\"]"},
    {BYTES("[\"a\\u0000b\", \"\\ud83d\"]"), "[\"a\uFFFDb\",\"\uFFFD\"]"},
    {BYTES("[1e999, 1.2.3, 9007199254740993]"), "[\"1e999\",\"1.2.3\",9007199254740993]"},
    {BYTES("{\"a\": 1, \"b\": 2, \"a\": 3}"), "{\"b\":2,\"a\":3}"},
    {BYTES("// one\n[1, /* two */ 2,\n]"), "[1,2] !1:1 !2:16"},
    {BYTES("{\"a\\x\": \"C:\\art\\new.png\"}"), "{\"a\\\\x\":\"C:\\\\art\\\\new.png\"} !1:4"},
    {BYTES("[\"one\ntwo\"]"), "[\"one\\ntwo\"] !1:2"},
    {BYTES("{\"a\": \"b,\n\"c\": 1}"), "1:7 syntax: this string has no closing quote"},
    {BYTES("[\"\\\"\\x\"]"), "1:5 syntax: this backslash"},
    {BYTES("{\"a\": 1\n \"b\": 2}"), "2:2 syntax: expected ',' or '}'"},
    {BYTES("{'a': 1}"), "1:2 syntax: expected a key in double quotes; JSON strings take"},
    {BYTES("[NaN]"), "1:2 syntax: JSON has no NaN or Infinity; write a number"},
    {BYTES("{\n\"a\": [1,\n"), "2:9 syntax: the file is cut short: a list from line 2"},
    {BYTES("[1, /* 2]"), "1:5 syntax: this comment has no end"},
    {BYTES("{} }"), "1:4 syntax: more text follows"},
    {BYTES("[1,\0 2]"), "1:4 syntax: a NUL byte"},
    {BYTES("[\n<<<<<<< HEAD\n1]"), "2:1 syntax: a merge left its conflict markers"},
};

static const parse_case plist_cases[] = {
    {BYTES("<?xml version=\"1.0\"?>\n<!DOCTYPE plist [<!ELEMENT a (b)>]><!-- <dict> -->\n"
           "<plist version=\"1.0\"><dict><key>a</key><array><true/><false></false><string/><dict/>"
           "</array></dict></plist>\n"),
     "{\"a\":[true,false,\"\",{}]}"},
    {BYTES("<array><integer>010</integer><real> 1.5 </real><real>0,5</real></array>"),
     "[10,1.5,\"0,5\"]"},
    {BYTES(PLIST("<string> &lt;&amp;lt;&#65;&#x65E5;<!-- no --><![CDATA[<&amp;>]]> </string>")),
     "\" <&lt;A日<&amp;> \""},
    /* Keys that recur: at other depths, in another spelling, and beside one of the same hash. */
    {BYTES(PLIST("<dict><key>aXb</key><dict><key>aXb</key><true/><key>aYb</key><false/></dict>"
                 "<key>aYb</key><dict><key>a&#88;b</key><true/><key/><true/></dict></dict>")),
     "{\"aXb\":{\"aXb\":true,\"aYb\":false},\"aYb\":{\"aXb\":true,\"\":true}}"},
    {BYTES(PLIST("<string>R&D &#0;</string>")), "\"R&D &#0;\" !1:17"},
    {BYTES(PLIST("<array><true/>;<false/></array>")), "[true,false] !1:22"},
    {BYTES("<plist><true/>"), "true !1:15"},
    {BYTES(PLIST("<true/>") "\nmore"), "true !2:1"},
    {BYTES(PLIST("<dict><key>a</key></dict>")), "1:14 syntax: this <key> has no value"},
    {BYTES(PLIST("<dict><true/></dict>")), "1:14 syntax: this <true> has no <key>"},
    {BYTES(PLIST("<array><key>a</key></array>")), "1:15 syntax: a <key> belongs in a <dict>"},
    {BYTES(PLIST("<array>\n</dict>")), "2:1 syntax: found </dict>, but the <array> from line 1"},
    {BYTES(PLIST("<string>a</real>")), "1:17 syntax: expected </string>, found </real>"},
    {BYTES(PLIST("<int>1</int>")), "1:8 syntax: a plist has no element <int>"},
    {BYTES(PLIST("<string><![CDATA[a</string>")), "1:16 syntax: this comment or CDATA section"},
    {BYTES(PLIST("<true/><true/>")), "1:15 syntax: the value from line 1 has ended"},
    {BYTES(PLIST("")), "1:8 syntax: the plist holds nothing"},
    {BYTES("<plist><dict>\n<key>a"), "2:7 syntax: the file is cut short"},
};

/* The objects, their offsets, and a trailer with the count, the root 0, and where the offsets are.
 */
#define BINARY(objects, offsets, count, table)                              \
    BYTES("bplist00" objects offsets "\0\0\0\0\0\0\1\1\0\0\0\0\0\0\0" count \
          "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0" table)

static const parse_case binary_cases[] = {
    {BINARY("\xD1\1\2\x61\x65\xE5\xA2\3\3\x10\7", "\x08\x0B\x0E\x11", "\4", "\x13"),
     "{\"日\":[7,7]}"},
    {BINARY("\x13\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFE", "\x08", "\1", "\x11"), "-2"},
    {BINARY("\x22\x3F\xC0\0\0", "\x08", "\1", "\x0D"), "1.5"},
    {BINARY("\xA1\0", "\x08", "\1", "\x0A"),
     "0:0 syntax: this binary plist is damaged: an object c"},
    {BINARY("\xA1\5", "\x08", "\1", "\x0A"), "0:0 syntax: this binary plist is damaged: it refers"},
    {BINARY("\x5Ez", "\x08", "\1", "\x0A"), "0:0 syntax: this binary plist is damaged: a string"},
    /* Found by fuzzing: a UTF-16 key with U+0000 in it. */
    {BINARY("\xD1\1\2\x62\0a\0\0\x09", "\x08\x0B\x10", "\3", "\x11"),
     "0:0 syntax: this binary plist is damaged: a key has a NUL"},
    {BYTES("bplist00\xA0"), "0:0 syntax: this binary plist is damaged: it is cut short"},
};

static const parse_case other_cases[] = {
    {BYTES("<a x='1 &lt;'>text<b/></a>"),
     "{\"a\":{\"x\":\"1 <\",\"<children>\":[{\"<children>\":[]}]}}"},
    {BYTES("<!-- first -->\n<?xml version=\"1.0\"?><a><!-- & --></a>"),
     "{\"a\":{\"<children>\":[]}}"},
    {BYTES("<a x='R&D &amp;'/>"), "{\"a\":{\"x\":\"R&D &\",\"<children>\":[]}} !1:8"},
    {BYTES("<!DOCTYPE a [<!ENTITY e 'no'>]><a x='&e;'/>"),
     "{\"a\":{\"x\":\"&e;\",\"<children>\":[]}} !1:38"},
    {BYTES("<a>\n<b></a>"), "2:6 syntax: broken XML: mismatched tag"},
    {BYTES("<a><b"), "1:4 syntax: broken XML: the file is cut short"},
    {BYTES("C:\\a.png\r\nsize: 1\r\nb\r\n  xy: 2, 3\r\n\r\nc.png\nd\nxy:4"),
     "[[{\"size\":\"1\"},{\"xy\":\"2, 3\"}],[{},{\"xy\":\"4\"}]]"},
    {BYTES("a.png\nui:ok\n xy: 1\nui:no\n xy: 2"), "[[{},{\"xy\":\"1\"},{\"xy\":\"2\"}]]"},
    {BYTES("hello"), "null"},
    {BYTES("\0\0\0 ftyp"), "null"},
    {BYTES(" \n"), "1:1 syntax: the file is empty"},
    {BYTES("version https://git-lfs.github.com/spec/v1\n"), "1:1 syntax: it is a Git LFS pointer"},
    {BYTES("\n<!doctype html><html>"), "1:1 syntax: it is a web page"},
};

static const parse_case encoding_cases[] = {
    {BYTES("\xEF\xBB\xBF\xEF\xBB\xBF[1]\r\n\x1A\0\0"), "[1]"},
    {BYTES("\xFF\xFE[\0\"\0\x3D\xD8\0\xDE\"\0]\0\0\0"), "[\"😀\"]"},
    {BYTES("\0[\0\"\x65\xE5\xD8\0\0\"\0]"), "[\"日\uFFFD\"]"},
    {BYTES("<?xml encoding=\"UTF-16\"?><plist><string>é</string></plist>"), "\"é\""},
    {BYTES("<?xml encoding='Shift_JIS'?><plist><string>\x93\xFA</string></plist>"), "\"日\""},
    {BYTES("[\"\xD6\xD0\xCE\xC4\"]"), "[\"中文\"]"},
    {BYTES("[\"caf\xE9 \x80\"]"), "[\"café €\"]"},
    {BYTES("[\"日本\xE9\"]"), "[\"日本é\"]"},
};

START_TEST(json_is_read_or_its_fault_is_placed)
{
    assert_parse_case(&json_cases[_i]);
}
END_TEST

START_TEST(a_plist_is_read_or_its_fault_is_placed)
{
    assert_parse_case(&plist_cases[_i]);
}
END_TEST

START_TEST(a_binary_plist_is_read_or_its_damage_is_named)
{
    assert_parse_case(&binary_cases[_i]);
}
END_TEST

START_TEST(the_content_decides_the_syntax)
{
    assert_parse_case(&other_cases[_i]);
}
END_TEST

START_TEST(any_encoding_becomes_utf8)
{
    assert_parse_case(&encoding_cases[_i]);
}
END_TEST

START_TEST(a_long_text_keeps_every_reference)
{
    enum { REPEATS = 1000 };
    kn_text plist = {0};
    kn_text expected = {0};
    kn_text_add(&plist, "<plist><string>");
    for (int i = 0; i < REPEATS; i++) {
        kn_text_add(&plist, " &gt;é");
        kn_text_add(&expected, " >é");
    }
    kn_text_add(&plist, "</string></plist>");
    parse_outcome(plist.bytes, plist.length);
    ck_assert(strcmp(kn_string(parsed_document()->root), expected.bytes) == 0);
    kn_text_free(&plist);
    kn_text_free(&expected);
}
END_TEST

SUITE(syntaxes)
{
    ADD_ROWS(json_is_read_or_its_fault_is_placed, json_cases);
    ADD_ROWS(a_plist_is_read_or_its_fault_is_placed, plist_cases);
    ADD_ROWS(a_binary_plist_is_read_or_its_damage_is_named, binary_cases);
    ADD_ROWS(the_content_decides_the_syntax, other_cases);
    ADD_ROWS(any_encoding_becomes_utf8, encoding_cases);
    tcase_add_test(tests, a_long_text_keeps_every_reference);
}
