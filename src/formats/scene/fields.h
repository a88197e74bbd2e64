/* Reads one object of a scene. The keys that are asked for are the keys that it may have, so there
 * is no second list of them. A faulty value is reported, and then treated as absent. */
#ifndef KN_FORMATS_SCENE_FIELDS_H
#define KN_FORMATS_SCENE_FIELDS_H

#include "reader/reader.h"
#include "timeline/actions/actions.h"

enum { KN_MOST_FIELDS = 32 };

typedef enum kn_need { KN_OPTIONAL, KN_REQUIRED } kn_need;

/* Set the first three. `dict` may be NULL, and then nothing is found and nothing is missed. */
typedef struct kn_fields {
    kn_reader *reader;
    const kn_value *dict;
    const char *owner; /* for messages: "a node" */
    const char *keys[KN_MOST_FIELDS];
    bool missed[KN_MOST_FIELDS];
    size_t count;
} kn_fields;

/* A member of any kind, or of one kind; NULL if there is none. */
const kn_value *kn_field(kn_fields *fields, const char *key, kn_need need);
const kn_value *kn_field_of(kn_fields *fields, const char *key, kn_need need, kn_kind kind);

/* Reports the keys that nobody asked for, and the required ones that are absent. */
void kn_fields_close(kn_fields *fields);

/* These accept a NULL value. Numbers stop at KN_LARGEST. */
double kn_read_number(kn_reader *reader, const kn_value *value, double fallback);
bool kn_read_bool(kn_reader *reader, const kn_value *value, bool fallback);
kn_point kn_read_point(kn_reader *reader, const kn_value *value, kn_point fallback);

/* A list of exactly `count` numbers. */
bool kn_read_numbers(kn_reader *reader, const kn_value *value, double *numbers, size_t count);

/* Seconds or a rate, which must not be negative. */
double kn_read_time(kn_reader *reader, const kn_value *value, double fallback);

/* A whole number from `least` to `most`. */
int kn_read_whole(kn_reader *reader, const kn_value *value, int least, int most, int fallback);

/* An opacity or the like, which stops at 0 and 255. */
uint8_t kn_channel_of(double value);

/* One factor for both axes, or two; 1 by default. */
kn_point kn_read_scale(kn_reader *reader, const kn_value *value);

/* [r, g, b] or "#rrggbb"; white by default. */
void kn_read_color(kn_reader *reader, const kn_value *value, double color[3]);

/* "#rrggbb", and with `channels` of 4 also "#rrggbbaa". */
bool kn_read_hex_color(kn_reader *reader, const kn_value *value, uint8_t *color, size_t channels);

/* True if the value is the word `other`, and false if it is `usual`. */
bool kn_read_either(kn_reader *reader, const kn_value *value, const char *usual, const char *other);

/* The index of a name among those which `name_at` gives; see below for an unknown one. */
size_t kn_read_choice(kn_reader *reader, const kn_value *value, const char *kind,
                      const char *(*name_at)(size_t index), size_t fallback);

/* Reports a name that is none of those which `name_at` gives before NULL, with the nearest of them,
 * or else with them all. `kind` is "action" or the like. */
void kn_report_unknown_name(kn_reader *reader, const kn_value *name, const char *kind,
                            const char *(*name_at)(size_t index));

#endif
