/* What the parts of the reader of Godot's scenes and SpriteFrames share. */
#ifndef KN_FORMATS_GODOT_GODOT_H
#define KN_FORMATS_GODOT_GODOT_H

#include "document/own_syntaxes.h"
#include "reader/animation_reader.h"
#include "reader/project_files.h"
#include "timeline/keyframes.h"

typedef struct kn_godot kn_godot;

/* The file that is being read, or one that it leads to. */
typedef struct kn_godot_file {
    kn_reader reader; /* for lookups and reports in this file */
    const char *name; /* its path in the project */
    int version;      /* of Godot: 3 or 4 */
    kn_map externals; /* sections by id */
    kn_map internals;
    const kn_value *own; /* the section [resource] */
    bool is_open;        /* it is being instanced */
} kn_godot_file;

/* A reference means what it does in the file that holds it. */
typedef struct kn_godot_value {
    kn_godot_file *file;
    const kn_value *value;
} kn_godot_value;

struct kn_godot {
    kn_reader *reader;
    kn_arena arena;              /* for what the reader's file does not keep */
    kn_enclosing_folder project; /* zeroed if there is none */
    KN_VECTOR(kn_godot_file *) files;
    kn_map known; /* see kn_godot_recall */
    size_t work;

    KN_VECTOR(struct kn_godot_node *) nodes; /* all that were made */
    struct kn_godot_node *root;
    KN_VECTOR(struct kn_godot_node *) shown; /* the sprites and their ancestors, in tree order */
    const kn_scene *scene;                   /* of those, once an animation needs it */
    double idle_seconds;
};

static inline const kn_value *kn_godot_heading(const kn_value *section, const char *key)
{
    return kn_get(kn_get(section, KN_GODOT_HEADING), key);
}

static inline kn_place kn_godot_place(kn_godot_value at)
{
    return kn_place_of(&at.file->reader, at.value);
}

static inline bool kn_godot_is(const char *word, const char *wanted)
{
    return word && strcmp(word, wanted) == 0;
}

/* files.c */

/* What has been worked out, by its topic, the thing that it is about and a name; the last two
 * may be NULL and "". */
void *kn_godot_recall(kn_godot *it, const char *topic, const void *about, const char *name);
void kn_godot_remember(kn_godot *it, const char *topic, const void *about, const char *name,
                       const void *result);

/* NULL, with a report, if the text is no scene or resource of Godot 3 or 4. */
kn_godot_file *kn_godot_file_of(kn_godot *it, const kn_document *document, const char *name);

typedef struct kn_godot_resource {
    kn_godot_file *file;     /* that holds it, or that names the picture */
    const kn_value *section; /* NULL for a scene and a picture */
    const char *type;        /* "PackedScene" for a scene; NULL for a picture */
    kn_page *page;           /* of a picture */
    const char *name;        /* of a picture, in the project */
} kn_godot_resource;

/* NULL for an absent value or null, and for what is reported as faulty or unread. */
const kn_godot_resource *kn_godot_follow(kn_godot *it, kn_godot_value reference);

/* The same, but a resource of another type is a fault. */
const kn_godot_resource *kn_godot_follow_to(kn_godot *it, kn_godot_value reference,
                                            const char *type);

/* Notes something that kineo leaves out, once for each kind in a file. */
void kn_godot_unread(kn_godot *it, kn_godot_value at, const char *kind, const char *instead);

enum { KN_GODOT_BYTES_IN_A_UNIT = 32 };

/* Counts work against the limit. False past it, which is reported once. */
bool kn_godot_spend(kn_godot *it, size_t work, kn_godot_value at);

/* The same for going through a section, which happens as often as it is referred to. */
bool kn_godot_spend_on(kn_godot *it, kn_godot_file *file, const kn_value *section);

bool kn_godot_wants_nearest(kn_godot *it, const kn_godot_file *file);

/* pictures.c */

typedef struct kn_godot_picture {
    const kn_godot_resource *source; /* NULL for no picture */
    kn_geometry cut;
    bool broken;
    kn_godot_value at;
    const char *name; /* that `pack` or `convert` has left on it; usually NULL */
} kn_godot_picture;

kn_godot_picture kn_godot_texture(kn_godot *it, kn_godot_value reference);

/* A window (x, y, width, height) on the untrimmed picture. */
kn_godot_picture kn_godot_part(kn_godot_picture whole, const double window[4]);
bool kn_godot_holds(const kn_godot_picture *whole, const double window[4]);
bool kn_godot_same_picture(const kn_godot_picture *a, const kn_godot_picture *b);

/* NULL for no picture. One that is `listed` is among the file's frames. */
const kn_frame *kn_godot_frame(kn_godot *it, const kn_godot_picture *picture, bool listed);

/* The same, listed, but no picture gives the frame `empty`. */
const kn_frame *kn_godot_step_frame(kn_godot *it, const kn_godot_picture *picture);

/* sprite_frames.c */

typedef struct kn_godot_flipbook {
    kn_animation animation; /* without steps */
    kn_godot_picture *pictures;
    double *durations;
    size_t count;
    struct kn_godot_flipbook *next;
} kn_godot_flipbook;

/* The first of the animations of a SpriteFrames. */
const kn_godot_flipbook *kn_godot_flipbooks(kn_godot *it, const kn_godot_resource *frames);

/* Accepts NULL for either. */
const kn_godot_flipbook *kn_godot_flipbook_named(kn_godot *it, const kn_godot_resource *frames,
                                                 const char *name);

/* Adds those that have frames to the file. */
void kn_godot_list_flipbooks(kn_godot *it, const kn_godot_resource *frames);

/* tree.c */

typedef enum kn_godot_kind {
    KN_GODOT_OTHER,
    KN_GODOT_GROUP,
    KN_GODOT_SPRITE,
    KN_GODOT_ANIMATED_SPRITE,
} kn_godot_kind;

typedef struct kn_godot_node {
    const char *name, *type;
    kn_godot_kind kind;
    struct kn_godot_layer {
        kn_godot_value section;
        const struct kn_godot_layer *under;
    } const *layers; /* the sections that describe it, from the one that wins */
    struct kn_godot_node *parent;
    struct kn_godot_node *owner; /* the root of the scene that made it */
    KN_VECTOR(struct kn_godot_node *) children;
    size_t depth, path_length;
    bool is_foreign; /* it lies below an instance's root */
    bool is_opaque;  /* an instance that could not be read, which may have any children */
    bool is_shown;
    size_t index;                                  /* among those that are shown */
    struct kn_godot_state *saved;                  /* of those */
    kn_godot_value region_at, columns_at, rows_at; /* where their faults are reported */
} kn_godot_node;

/* Sets `root` and `nodes`. */
void kn_godot_build_tree(kn_godot *it, kn_godot_file *scene);

/* The value is NULL where the node has the default. */
kn_godot_value kn_godot_get(const kn_godot_node *node, const char *key);

/* NULL if there is none; *is_certain is then false if it may lie where kineo cannot see. */
kn_godot_node *kn_godot_find(kn_godot *it, kn_godot_node *from, const char *path, bool *is_certain);

/* From and with the root. It lives in the reader's arena. */
const char *kn_godot_path_of(kn_godot *it, const kn_godot_node *node);

/* properties.c */

/* These follow those of the timeline, and together choose a sprite's picture. */
enum {
    KN_GODOT_TEXTURE = KN_PROPERTY_COUNT,
    KN_GODOT_ANIMATION,
    KN_GODOT_HAS_REGION,
    KN_GODOT_REGION,
    KN_GODOT_COLUMNS = KN_GODOT_REGION + 4,
    KN_GODOT_ROWS,
    KN_GODOT_CELL,
    KN_GODOT_COLUMN,
    KN_GODOT_ROW,
    KN_GODOT_DEGREES,
    KN_GODOT_SLOTS
};

typedef enum kn_godot_type {
    KN_GODOT_NUMBER,
    KN_GODOT_TRUTH,
    KN_GODOT_VECTOR,
    KN_GODOT_RECTANGLE,
    KN_GODOT_COLOUR,
    KN_GODOT_PICTURE,
    KN_GODOT_NAME,
} kn_godot_type;

typedef struct kn_godot_property {
    const char *name;
    int slot;
    kn_godot_type type;
    unsigned kinds; /* a bit for each that has it */
    double fallback;
} kn_godot_property;

typedef struct kn_godot_state {
    double slots[KN_GODOT_SLOTS];
    const kn_godot_picture *texture;
    const char *animation;
    const kn_godot_resource *frames;
    kn_godot_value cell_at; /* what set the frame */
} kn_godot_state;

/* NULL if kineo reads no such property of that node. */
const kn_godot_property *kn_godot_property_of(const kn_godot_node *node, const char *name);
size_t kn_godot_width(kn_godot_type type);

/* Sets the key's value or item. False, with a report, for one of another type. */
bool kn_godot_read_value(kn_godot *it, kn_godot_value at, kn_godot_type type, kn_keyframe *key);

/* The text of NodePath("..."), or NULL. */
const char *kn_godot_node_path(const kn_value *value);

void kn_godot_apply(kn_godot_state *state, int slot, size_t width, const kn_keyframe *value);
kn_godot_state *kn_godot_saved_state(kn_godot *it, const kn_godot_node *node);

/* sprites.c */

/* With `checks`, it reports a frame outside the grid, and the like. */
kn_godot_picture kn_godot_picture_of(kn_godot *it, const kn_godot_node *sprite,
                                     const kn_godot_state *state, bool checks);

/* Fills `shown`, and lists the sprites' saved pictures. */
void kn_godot_read_sprites(kn_godot *it);

/* The scene as it is saved, in which animated sprites run by themselves. */
const kn_scene *kn_godot_scene(kn_godot *it);

/* tracks.c */

typedef struct kn_godot_track {
    kn_track track;
    int slot;
    size_t order;
    kn_godot_value at; /* its keys */
} kn_godot_track;

typedef KN_VECTOR(kn_godot_track) kn_godot_tracks;

/* Those that kineo plays, by node, and for each node with the one that wins last. */
void kn_godot_read_tracks(kn_godot *it, const kn_godot_resource *animation, kn_godot_node *root,
                          double length, kn_godot_tracks *tracks);

/* picture_tracks.c */

static inline bool kn_godot_is_picture_track(const kn_godot_track *track)
{
    return track->slot >= KN_GODOT_TEXTURE && track->slot <= KN_GODOT_ROW;
}

/* Gives `keyframes` its tracks, and the reader the steps of the first sprite that changes. */
void kn_godot_make_keyframes(kn_godot *it, const kn_godot_tracks *read, kn_keyframes *keyframes);

/* player.c: adds an AnimationPlayer's animations to the file. */
void kn_godot_read_player(kn_godot *it, kn_godot_node *node);

#endif
