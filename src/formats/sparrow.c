/* Sparrow's and Starling's XML atlas. DragonBones writes the same keys as JSON. */
#include "reader/sheet_reader.h"

#include <string.h>

static bool read_geometry(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    static const char *const optional[] = {"rotated",    "frameX",      "frameY",
                                           "frameWidth", "frameHeight", NULL};
    kn_check_spelling(reader, entry, optional);
    kn_geometry *exact = &frame->exact;
    bool rotated = kn_optional_bool(reader, entry, "rotated", false);
    frame->turn = rotated ? KN_CLOCKWISE : KN_UPRIGHT;
    /* The size is as the picture lies in the texture. */
    if (!kn_require_number(reader, entry, "x", &exact->x) ||
        !kn_require_number(reader, entry, "y", &exact->y) ||
        !kn_require_number(reader, entry, "width", rotated ? &exact->height : &exact->width) ||
        !kn_require_number(reader, entry, "height", rotated ? &exact->width : &exact->height))
        return false;

    exact->source_width = kn_optional_number(reader, entry, "frameWidth", 0);
    exact->source_height = kn_optional_number(reader, entry, "frameHeight", 0);
    if (exact->source_width > 0 && exact->source_height > 0) {
        exact->left = -kn_optional_number(reader, entry, "frameX", 0);
        exact->top = -kn_optional_number(reader, entry, "frameY", 0);
    } else {
        exact->source_width = exact->width;
        exact->source_height = exact->height;
    }
    return true;
}

static void read_frame(kn_reader *reader, const kn_value *entry)
{
    const kn_value *name =
        kn_expect(reader, entry, KN_DICT) ? kn_require(reader, entry, "name", KN_STRING) : NULL;
    if (!name) {
        reader->file->incomplete = true;
        return;
    }
    kn_frame frame = {.name = kn_string(name)};
    frame.broken = !read_geometry(reader, entry, &frame);
    kn_frame_add(reader, kn_place_of(reader, name), &frame);
}

static bool is_subtexture(const kn_value *entry)
{
    return !kn_key(entry) || strcmp(kn_key(entry), "SubTexture") == 0;
}

static const kn_value *entries_of(const kn_value *root)
{
    const kn_value *list = kn_get(root, "SubTexture");
    return kn_is(list, KN_ARRAY) ? list : kn_get(kn_get(root, "TextureAtlas"), KN_XML_CHILDREN);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    static const char *const optional[] = {"imagePath", NULL};
    bool is_xml = reader->document->syntax == KN_XML;
    const kn_value *atlas = is_xml ? kn_get(root, "TextureAtlas") : root;
    if (!is_xml)
        reader->file->format_name = "dragonbones-atlas";
    kn_check_spelling(reader, atlas, optional);
    kn_page *page = kn_page_begin_with(reader, atlas, "imagePath");
    kn_page_declare_size(reader, page, kn_get(atlas, "width"), kn_number(kn_get(atlas, "width")),
                         kn_number(kn_get(atlas, "height")));
    KN_EACH (entry, entries_of(root)) {
        if (is_subtexture(entry))
            read_frame(reader, entry);
    }
}

static bool recognise(const kn_value *root)
{
    KN_EACH (entry, entries_of(root)) {
        if (is_subtexture(entry))
            return true;
    }
    return false;
}

const kn_format kn_format_sparrow = {
    .name = "sparrow",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".xml", ".json"),
    .syntaxes = KN_XML | KN_JSON,
    .words = KN_WORDS("SubTexture"),
    .key = "SubTexture",
    .recognise = recognise,
    .read = read_file,
};
