/* What the parts of the scene reader share. A scene is read once its sheets are loaded. */
#ifndef KN_FORMATS_SCENE_SCENE_READER_H
#define KN_FORMATS_SCENE_SCENE_READER_H

#include "formats/scene/fields.h"
#include "reader/assets.h"
#include "roles/definitions.h"

/* A scene that an action names. It is filled in once its own file has been read. */
typedef struct kn_scene_link {
    const kn_file *from;
    kn_reference reference;
    kn_scene *scene;
} kn_scene_link;

/* All the scenes of one job. */
typedef struct kn_scene_job {
    kn_linker *linker;
    KN_VECTOR(kn_scene_link) links;
    kn_map scenes_by_file;
    kn_scene *last_read;
    kn_animation_cache animations; /* that its scenes define; here the first of a name wins */
    size_t actions_made;
    size_t names_globbed;
    bool unplayable;
} kn_scene_job;

typedef struct kn_scene_reader {
    kn_reader *reader;
    const kn_file *file;
    kn_scene_job *job;

    kn_map animations; /* its own, by name */
    kn_map faulty_animations;
    kn_map animates; /* by name, an action to copy */

    KN_VECTOR(const kn_value *) nodes; /* in listing order */
    kn_map node_indices;
    size_t sequences_read;
    kn_role_definitions definitions;
} kn_scene_reader;

/* Each accepts a NULL value. What is faulty is reported, and gives NULL or a default. */
kn_stage kn_read_stage(kn_reader *reader, const kn_value *dict);
void kn_read_scene_animations(kn_scene_reader *scene, const kn_value *dict);
void kn_read_nodes(kn_scene_reader *scene, const kn_value *nodes, const kn_value *roles,
                   kn_scene *out);
void kn_read_role(kn_scene_reader *scene, kn_fields *fields, kn_role_plan *role);
void kn_read_states(kn_scene_reader *scene, const kn_value *dict, bool mirror, kn_role_plan *role);
void kn_read_map(kn_scene_reader *scene, const kn_value *dict, kn_scene *out);
kn_action *kn_read_action(kn_scene_reader *scene, const kn_value *value);
kn_ease kn_read_ease(kn_reader *reader, const kn_value *value);

/* What a name stands for. Each accepts NULL, and reports a name that stands for nothing. */
const kn_frame *kn_frame_named(kn_scene_reader *scene, const kn_value *name);
const kn_animation *kn_animation_named(kn_scene_reader *scene, const kn_value *name);
size_t kn_node_index_named(kn_scene_reader *scene, const kn_value *name); /* or KN_THIS_NODE */
const kn_scene *kn_scene_named(kn_scene_reader *scene, const kn_value *name);

/* The two halves of kn_animation_named. `consequence` goes into the message. */
const kn_animation *kn_find_animation(const kn_scene_reader *scene, const char *name);
void kn_report_unknown_animation(kn_scene_reader *scene, const kn_value *at, const char *name,
                                 const char *consequence);

#endif
