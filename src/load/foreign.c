/* Files that people mistake for animations, and what to tell them. */
#include "load/format.h"

#include <string.h>

#define SKELETAL(tool) \
    "this is a " tool " skeletal animation, which kineo cannot play; the sheet beside it opens"

static const struct {
    const char *key;
    const char *message;
} by_key[] = {
    {"armature_data", SKELETAL("CocoStudio")},
    {"armature", SKELETAL("DragonBones")},
    {"dragonBones", SKELETAL("DragonBones")},
    {"bones", SKELETAL("Spine")},
    {"skeleton", SKELETAL("Spine or CocoStudio")},
    {"maxParticles", "this is a particle system, which kineo cannot play"},
    {"particleEmitterConfig", "this is a particle system, which kineo cannot play"},
    {"widgetTree", "this is a CocoStudio layout, which kineo cannot play"},
    {"gameobjects", "this is a CocoStudio scene, which kineo cannot play"},
    {"GameFile", "this is a Cocos Studio scene, which kineo cannot play"},
    {"GameProjectFile", "this is a Cocos Studio scene, which kineo cannot play"},
    {"nodeGraph", "this is a CocosBuilder scene, which kineo cannot play"},
};

static bool is_creator_clip(const kn_value *value)
{
    const char *type = kn_string(kn_get(value, "__type__"));
    return type && strcmp(type, "cc.AnimationClip") == 0;
}

const char *kn_describe_foreign(const kn_document *document)
{
    const kn_value *root = document->root;
    for (size_t i = 0; i < KN_COUNT(by_key); i++) {
        if (kn_get(root, by_key[i].key))
            return by_key[i].message;
    }
    if (kn_get(kn_get(root, "Content"), "Content"))
        return "this is a Cocos Studio scene, which kineo cannot play";
    if (is_creator_clip(root))
        return "this Cocos Creator clip has no sprite track, so it shows no frames";
    if (is_creator_clip(kn_first(root)))
        return "this is a Cocos Creator 3 clip; kineo reads those of versions 1 and 2";
    if (document->syntax == KN_UNKNOWN_SYNTAX)
        return "this is no plist, JSON, XML or atlas file, nor a picture that kineo knows";
    return "this is no sprite sheet, animation file or scene: it has no key 'frames', "
           "'animations' or 'kineo'";
}
