#include "load/format.h"

extern const kn_format kn_format_aseprite;
extern const kn_format kn_format_cocos_animations;
extern const kn_format kn_format_cocos_sheet;
extern const kn_format kn_format_creator_clip;
extern const kn_format kn_format_egret_clip;
extern const kn_format kn_format_egret_sheet;
extern const kn_format kn_format_libgdx;
extern const kn_format kn_format_phaser_animations;
extern const kn_format kn_format_phaser_atlas;
extern const kn_format kn_format_scene;
extern const kn_format kn_format_sparrow;
extern const kn_format kn_format_texturepacker;

/* The first row that fits wins, so the more particular come first. */
static const kn_format *const formats[] = {
    &kn_format_scene,         &kn_format_cocos_sheet,       &kn_format_cocos_animations,
    &kn_format_egret_clip,    &kn_format_phaser_animations, &kn_format_creator_clip,
    &kn_format_phaser_atlas,  &kn_format_egret_sheet,       &kn_format_aseprite,
    &kn_format_texturepacker, &kn_format_sparrow,           &kn_format_libgdx,
};

const kn_format *kn_format_of(const kn_document *document)
{
    for (size_t i = 0; i < KN_COUNT(formats); i++) {
        if ((formats[i]->syntaxes & document->syntax) && formats[i]->recognise(document->root))
            return formats[i];
    }
    return NULL;
}
