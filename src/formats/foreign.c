/* Files that people mistake for animations, and what to tell them. */
#include "base/names.h"
#include "formats/table.h"

#include <string.h>

/* Each gives a kind and a message. */
#define CANNOT_PLAY(what) "this is " what ", which kineo cannot play"
#define UNPLAYABLE(what) what, CANNOT_PLAY(what)
#define SKELETAL(tool) \
    tool " skeleton", CANNOT_PLAY("a " tool " skeletal animation") "; the sheet beside it opens"
#define OTHER_SHEET(what) \
    what, "this is " what ", which kineo does not read; export it as a cocos2d plist or as JSON"
#define PROJECT(tool) tool " project", "this is " tool " project; open the sheet that it exports"

typedef struct {
    const char *mark;
    const char *kind; /* perhaps with its article */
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
    {"ANIMATION", UNPLAYABLE("an Adobe Animate timeline")},
    {"AN", UNPLAYABLE("an Adobe Animate timeline")},
    {"ddd", UNPLAYABLE("a Lottie animation")},
};

/* A walk parses text with one of these in it, so as to count the file. */
const char *const kn_foreign_words[] = {
    "\"armature",   "<dragonBones",   "<skeleton",       "\"bones\"",
    "maxParticles", "\"widgetTree\"", "\"gameobjects\"", "\"ATLAS\"",
    "\"AN\"",       "\"ANIMATION\"",  "\"ddd\"",         NULL,
};

/* Text of other syntaxes, which would be taken for broken JSON or for nothing. */
static const known_file by_start[] = {
    {"; Engine configuration file", NULL, "these are a Godot project's settings; open its folder"},
    {"[remap]", NULL, "this is a Godot import file; open the scene that uses its picture"},
};

/* Binary files and editors' own, which the content does not give away. */
static const known_file by_suffix[] = {
    {".skel", SKELETAL("Spine")},
    {".skel.bytes", SKELETAL("Spine")},
    {".dbbin", SKELETAL("DragonBones")},
    {".csb", "Cocos Studio export", CANNOT_PLAY("a Cocos Studio scene or skeletal animation")},
    {".ccbi", UNPLAYABLE("a CocosBuilder scene")},
    {".fire", UNPLAYABLE("a Cocos Creator scene")},
    {".prefab", UNPLAYABLE("a prefab")},
    {".ase", NULL,
     "this is not an Aseprite file; Adobe's swatches and 3ds Max's scenes have that suffix too"},
    {".csd", UNPLAYABLE("a Cocos Studio scene")},
    {".ccb", UNPLAYABLE("a CocosBuilder scene")},
    {".scml", SKELETAL("Spriter")},
    {".scon", SKELETAL("Spriter")},
    {".pex", UNPLAYABLE("a particle system")},
    {".particlefx", UNPLAYABLE("a particle system")},
    {".spine", PROJECT("a Spine")},
    {".fla", PROJECT("an Adobe Animate")},
    {".swf", UNPLAYABLE("a Flash movie")},
    {".riv", UNPLAYABLE("a Rive animation")},
    {".moc3", UNPLAYABLE("a Live2D model")},
    {".yy", UNPLAYABLE("a GameMaker resource")},
    {".tps", PROJECT("a TexturePacker")},
};

static kn_foreign foreign(const char *kind, const char *message)
{
    if (kind && (kn_starts_with(kind, "a ") || kn_starts_with(kind, "an ")))
        kind = strchr(kind, ' ') + 1;
    return (kn_foreign){kind, message};
}

kn_foreign kn_describe_lookalike(const kn_value *root)
{
    const kn_value *frames = kn_get(root, "frames");
    const kn_value *first = kn_first(frames);
    if (kn_is(kn_get(root, "images"), KN_ARRAY) &&
        (kn_is(first, KN_ARRAY) || kn_get(frames, "width")))
        return foreign(OTHER_SHEET("a CreateJS sheet"));
    const char *image = kn_string(kn_get(kn_get(root, "meta"), "image"));
    if (image && strchr(image, ',') && kn_get(kn_get(first, "frame"), "idx"))
        return foreign(OTHER_SHEET("a LayaAir multi-texture atlas"));
    if (kn_get(root, "resourceType") || kn_get(root, "modelName"))
        return foreign(UNPLAYABLE("a GameMaker resource"));
    return (kn_foreign){0};
}

bool kn_is_creator_clip(const kn_value *value)
{
    return kn_is_text(kn_get(value, "__type__"), "cc.AnimationClip");
}

/* From 2.4, a build packs assets into lists that start with 1 and name their classes. */
static bool is_built_creator_asset(const kn_value *root)
{
    if (!kn_is(root, KN_ARRAY) || kn_number(kn_first(root)) != 1)
        return false;
    KN_EACH (part, root) {
        KN_EACH (item, part) {
            const char *name = kn_string(kn_is(item, KN_ARRAY) ? kn_first(item) : item);
            if (name && kn_starts_with(name, "cc."))
                return true;
        }
    }
    return false;
}

static kn_foreign describe_by_content(const kn_value *root)
{
    for (size_t i = 0; i < KN_COUNT(by_key); i++) {
        if (kn_get(root, by_key[i].mark))
            return foreign(by_key[i].kind, by_key[i].message);
    }
    if (kn_get(kn_get(root, "Content"), "Content"))
        return foreign(UNPLAYABLE("a Cocos Studio scene"));
    const kn_value *entry = kn_first(kn_get(kn_get(root, "TextureAtlas"), KN_XML_CHILDREN));
    if (kn_get(entry, "n"))
        return foreign(OTHER_SHEET("a TexturePacker generic XML sheet"));
    const kn_value *clip = kn_is(root, KN_ARRAY) ? kn_first(root) : root;
    if (kn_is_creator_clip(clip) && (kn_get(clip, "_keys") || kn_get(clip, "curveDatas")))
        return foreign("Cocos Creator 3.0 to 3.2 clip",
                       "this clip is of Cocos Creator 3.0 to 3.2; save it again in 3.3 or later");
    if (kn_is_creator_clip(root))
        return foreign("spriteless Cocos Creator clip",
                       "this Cocos Creator clip has no sprite track, so it shows no frames");
    if (kn_is_creator_clip(clip) || is_built_creator_asset(root))
        return foreign("built Cocos Creator asset",
                       "this is part of a built Cocos Creator game; open the clips of its project");
    return kn_describe_lookalike(root);
}

kn_foreign kn_describe_unparsed(const char *path, const char *start)
{
    for (size_t i = 0; i < KN_COUNT(by_suffix); i++) {
        if (kn_ends_with_any_case(path, by_suffix[i].mark))
            return foreign(by_suffix[i].kind, by_suffix[i].message);
    }
    for (size_t i = 0; i < KN_COUNT(by_start) && start; i++) {
        if (kn_starts_with(start, by_start[i].mark))
            return foreign(by_start[i].kind, by_start[i].message);
    }
    return (kn_foreign){0};
}

static const char *describe_unknown(const kn_document *document)
{
    if (document->syntax == KN_UNKNOWN_SYNTAX)
        return "this is not a plist, JSON, XML or atlas file, nor a picture that kineo knows";
    if (document->syntax == KN_XML)
        return "this XML is not a sprite sheet: it has no 'TextureAtlas' with a 'SubTexture' in it";
    if (kn_get(document->root, "mc"))
        return "this Egret movie clip has no 'res', so it has no frames; export it again";
    return "this is not a sprite sheet, animation file or scene: it has no key 'frames', "
           "'animations' or 'kineo'";
}

kn_foreign kn_describe_foreign(const kn_document *document)
{
    kn_foreign known = describe_by_content(document->root);
    if (!known.message)
        known = kn_describe_unparsed(document->source->path, document->source->text);
    return known.message ? known : (kn_foreign){.message = describe_unknown(document)};
}
