/* From the names in a scene to frames, animations, nodes and other scenes. */
#include "formats/scene/scene_reader.h"

#include "base/names.h"

#include <string.h>

const kn_frame *kn_frame_named(kn_scene_reader *scene, const kn_value *name)
{
    if (!kn_expect(scene->reader, name, KN_STRING))
        return NULL;
    kn_linker *linker = scene->job->linker;
    const kn_frame_cache *frames = &linker->assets->frames;
    const kn_frame *frame = kn_frame_cache_find_loosely(frames, kn_string(name));
    if (frame || linker->incomplete)
        return frame;

    bool affordable = kn_linker_may_suggest(linker, frames->count);
    const char *nearest = affordable ? kn_frame_cache_nearest(frames, kn_string(name)) : NULL;
    kn_report(scene->reader, name, KN_RULE_UNKNOWN_FRAME, "no sheet has the frame '%s'%s",
              kn_string(name),
              frames->count ? kn_suggest(nearest).text : "; list its sheet under 'load'");
    return NULL;
}

/* Then the file that tried has its own report. */
static bool failed_to_define(const kn_scene_reader *scene, const char *name)
{
    kn_linker *linker = scene->job->linker;
    for (size_t i = 0; i < linker->assets->files.count; i++) {
        const kn_file *file = linker->assets->files.items[i]->file;
        const kn_value *entries = kn_get(file->document.root, "animations");
        if (!kn_linker_may_suggest(linker, 1 + kn_count(entries) + file->drafts.count))
            return false;
        if ((file->defines_animations || file->content == KN_SCENE) && kn_get(entries, name))
            return true;
        for (size_t j = 0; j < file->drafts.count; j++) {
            if (strcmp(file->drafts.items[j].animation.name, name) == 0)
                return true;
        }
    }
    return false;
}

static const char *nearest_animation(const kn_scene_reader *scene, const char *name)
{
    const kn_assets *assets = scene->job->linker->assets;
    const kn_animation_cache *caches[] = {&scene->job->animations, &assets->defined,
                                          kn_assets_inferred(assets)};
    kn_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < KN_COUNT(caches); i++) {
        const kn_animations *list = &caches[i]->list;
        if (!kn_linker_may_suggest(scene->job->linker, list->count))
            break;
        for (size_t j = 0; j < list->count; j++)
            kn_nearest_offer(&nearest, list->items[j]->name);
    }
    return nearest.best;
}

/* The scene's own, or a loaded file's, or an earlier scene's, or else an inferred one. */
const kn_animation *kn_find_animation(const kn_scene_reader *scene, const char *name)
{
    if (kn_map_get(&scene->faulty_animations, name))
        return NULL;
    const kn_assets *assets = scene->job->linker->assets;
    const kn_animation *found = kn_map_get(&scene->animations, name);
    found = found ? found : kn_animation_cache_find(&assets->defined, name);
    found = found ? found : kn_animation_cache_find(&scene->job->animations, name);
    return found ? found : kn_assets_find_animation(assets, name);
}

void kn_report_unknown_animation(kn_scene_reader *scene, const kn_value *at, const char *name,
                                 const char *consequence)
{
    if (kn_map_get(&scene->faulty_animations, name) || scene->job->linker->incomplete ||
        failed_to_define(scene, name))
        return;
    kn_report(scene->reader, at, KN_RULE_UNKNOWN_ANIMATION, "no animation is called '%s'%s%s", name,
              consequence, kn_suggest(nearest_animation(scene, name)).text);
}

const kn_animation *kn_animation_named(kn_scene_reader *scene, const kn_value *name)
{
    if (!kn_expect(scene->reader, name, KN_STRING))
        return NULL;
    const kn_animation *animation = kn_find_animation(scene, kn_string(name));
    if (!animation)
        kn_report_unknown_animation(scene, name, kn_string(name), "");
    return animation;
}

static const char *nearest_node(const kn_scene_reader *scene, const char *name)
{
    kn_nearest nearest = {.wanted = name};
    if (!kn_linker_may_suggest(scene->job->linker, scene->nodes.count))
        return NULL;
    for (size_t i = 0; i < scene->nodes.count; i++) {
        const char *candidate = kn_string(kn_get(scene->nodes.items[i], "name"));
        if (candidate)
            kn_nearest_offer(&nearest, candidate);
    }
    return nearest.best;
}

size_t kn_node_index_named(kn_scene_reader *scene, const kn_value *name)
{
    size_t index = KN_THIS_NODE;
    if (kn_expect(scene->reader, name, KN_STRING) &&
        !kn_map_get_index(&scene->node_indices, kn_string(name), &index)) {
        kn_report(scene->reader, name, KN_RULE_UNKNOWN_NAME,
                  "no node of this scene is called '%s'%s", kn_string(name),
                  kn_suggest(nearest_node(scene, kn_string(name))).text);
    }
    return index;
}

/* Its file waits until this one has been read, so that its sheets cannot change a name here. */
const kn_scene *kn_scene_named(kn_scene_reader *scene, const kn_value *name)
{
    kn_reader *reader = scene->reader;
    if (!kn_expect(reader, name, KN_STRING))
        return NULL;
    kn_scene_link link = {
        .from = scene->file,
        .reference = {kn_string(name), KN_LOADS, .place = kn_place_of(reader, name)},
        .scene = KN_NEW(reader->arena, kn_scene),
    };
    KN_PUSH(&scene->job->links, link);
    return link.scene;
}
