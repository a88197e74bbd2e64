/* Files that people mistake for animations, and what to tell them. */
#include "base/names.h"
#include "formats/table.h"

#include <string.h>

#define UNPLAYABLE(what) "this is " what ", which kineo cannot play"
#define SKELETAL(tool) UNPLAYABLE("a " tool " skeletal animation") "; the sheet beside it opens"
#define OTHER_SHEET(what) \
    "this is " what ", which kineo does not read; export it as a cocos2d plist or as JSON"
#define PROJECT(tool) "this is " tool " project; open the sheet that it exports"

typedef struct {
    const char *mark;
    const char *message;
} known_file;

static const known_file by_key[] = {
    {"armature_data", SKELETAL("CocoStudio")},
    {"armature", SKELETAL("DragonBones")},
    {"dragonBones", SKELETAL("DragonBones")},
    {"bones", SKELETAL("Spine")},
    {"skeleton", SKELETAL("Spine or CocoStudio")},
    {"spriter_data", SKELETAL("Spriter")},
    {"scon_version", SKELETAL("Spriter")},
    {"maxParticles", UNPLAYABLE("a particle system")},
    {"particleEmitterConfig", UNPLAYABLE("a particle system")},
    {"widgetTree", UNPLAYABLE("a CocoStudio layout")},
    {"gameobjects", UNPLAYABLE("a CocoStudio scene")},
    {"GameFile", UNPLAYABLE("a Cocos Studio scene")},
    {"GameProjectFile", UNPLAYABLE("a Cocos Studio scene")},
    {"nodeGraph", UNPLAYABLE("a CocosBuilder scene")},
    {"ATLAS", OTHER_SHEET("an Adobe Animate texture atlas")},
};

/* Binary files and editors' own, which the content does not give away. */
static const known_file by_suffix[] = {
    {".skel", SKELETAL("Spine")},
    {".skel.bytes", SKELETAL("Spine")},
    {".dbbin", SKELETAL("DragonBones")},
    {".csb", UNPLAYABLE("a Cocos Studio scene or skeletal animation")},
    {".ccbi", UNPLAYABLE("a CocosBuilder scene")},
    {".fire", UNPLAYABLE("a Cocos Creator scene")},
    {".prefab", UNPLAYABLE("a prefab")},
    {".ase", PROJECT("an Aseprite")},
    {".aseprite", PROJECT("an Aseprite")},
    {".tps", PROJECT("a TexturePacker")},
};

const char *kn_describe_lookalike(const kn_value *root)
{
    const kn_value *frames = kn_get(root, "frames");
    const kn_value *first = kn_first(frames);
    if (kn_is(kn_get(root, "images"), KN_ARRAY) &&
        (kn_is(first, KN_ARRAY) || kn_get(frames, "width")))
        return OTHER_SHEET("a CreateJS sheet");
    const char *image = kn_string(kn_get(kn_get(root, "meta"), "image"));
    if (image && strchr(image, ',') && kn_get(kn_get(first, "frame"), "idx"))
        return OTHER_SHEET("a LayaAir atlas of several textures");
    return NULL;
}

bool kn_is_creator_clip(const kn_value *value)
{
    const char *type = kn_string(kn_get(value, "__type__"));
    return type && strcmp(type, "cc.AnimationClip") == 0;
}

static const char *describe_by_content(const kn_value *root)
{
    for (size_t i = 0; i < KN_COUNT(by_key); i++) {
        if (kn_get(root, by_key[i].mark))
            return by_key[i].message;
    }
    if (kn_get(kn_get(root, "Content"), "Content"))
        return UNPLAYABLE("a Cocos Studio scene");
    const kn_value *entry = kn_first(kn_get(kn_get(root, "TextureAtlas"), KN_XML_CHILDREN));
    if (kn_get(entry, "n"))
        return OTHER_SHEET("TexturePacker's generic XML");
    if (kn_is_creator_clip(root))
        return "this Cocos Creator clip has no sprite track, so it shows no frames";
    if (kn_is_creator_clip(kn_first(root)))
        return "this is a Cocos Creator 3 clip; kineo reads those of versions 1 and 2";
    return kn_describe_lookalike(root);
}

const char *kn_describe_foreign(const kn_document *document)
{
    const char *message = describe_by_content(document->root);
    if (message)
        return message;
    for (size_t i = 0; i < KN_COUNT(by_suffix); i++) {
        if (kn_ends_with_any_case(document->source->path, by_suffix[i].mark))
            return by_suffix[i].message;
    }
    if (document->syntax == KN_UNKNOWN_SYNTAX)
        return "this is no plist, JSON, XML or atlas file, nor a picture that kineo knows";
    if (document->syntax == KN_XML)
        return "this XML is no sprite sheet: it has no 'TextureAtlas' with a 'SubTexture' in it";
    if (kn_get(document->root, "mc"))
        return "this Egret movie clip has no 'res', so it has no frames; export it again";
    return "this is no sprite sheet, animation file or scene: it has no key 'frames', "
           "'animations' or 'kineo'";
}
