/* Several tracks together choose a sprite's picture. Frames must exist before anything plays, so
 * those tracks are played here, and become one track of frames. */
#include "formats/godot/godot.h"

#include <math.h>

enum { SWEEP_RATE = 60, COST_OF_A_SAMPLE = 4, COST_OF_A_CHANGE = 32 };

typedef KN_VECTOR(double) times;

typedef struct {
    kn_godot *godot;
    const kn_godot_track *first, *end; /* of one sprite, with those of its other properties */
    kn_moment moment;
    bool sweeps_cells, sweeps_region;
    kn_godot_picture last;
    KN_VECTOR(kn_keyframe) keys;
} baker;

static bool sweeps(const kn_track *track)
{
    return track->interpolation > KN_NEAREST && track->key_count > 1;
}

static kn_godot_picture picture_at(const baker *it, double elapsed, bool checks)
{
    const kn_godot_node *sprite = it->godot->shown.items[it->first->track.node];
    kn_godot_state state = *sprite->saved;
    kn_moment moment = it->moment;
    moment.elapsed = elapsed;
    bool keys_cell = false;
    kn_godot_spend(it->godot, COST_OF_A_SAMPLE + (size_t)(it->end - it->first), it->first->at);
    for (const kn_godot_track *own = it->first; own < it->end; own++) {
        bool is_cell = own->slot >= KN_GODOT_CELL && own->slot <= KN_GODOT_ROW;
        kn_keyframe value;
        keys_cell |= is_cell;
        if (!kn_godot_is_picture_track(own) || !kn_track_value(&own->track, moment, &value))
            continue;
        kn_godot_apply(&state, own->slot, own->track.width, &value);
        state.cell_at = is_cell || !state.cell_at.value ? own->at : state.cell_at;
    }
    if (!keys_cell && strcmp(state.animation, sprite->saved->animation) != 0)
        state.slots[KN_GODOT_CELL] = 0;
    return kn_godot_picture_of(it->godot, sprite, &state, checks);
}

static int compare_times(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

/* The moments of a pass at which those tracks may change a picture, in order. */
static times list_cuts(kn_godot *it, const kn_godot_track *first, const kn_godot_track *end,
                       kn_moment moment)
{
    bool backwards = moment.looping == KN_PINGPONG && moment.pass == 1;
    times cuts = {0};
    KN_PUSH(&cuts, 0);
    const kn_godot_track *sweeping = NULL;
    for (const kn_godot_track *own = first; own < end; own++) {
        if (!kn_godot_is_picture_track(own))
            continue;
        sweeping = sweeps(&own->track) ? own : sweeping;
        for (size_t i = 0; i < own->track.key_count; i++) {
            double time = own->track.keys[i].time;
            KN_PUSH(&cuts, fmax(backwards ? moment.length - time : time, 0));
        }
    }
    size_t samples = sweeping ? kn_ticks_in(moment.length, SWEEP_RATE) : 0;
    if (samples && kn_godot_spend(it, samples * COST_OF_A_SAMPLE, sweeping->at)) {
        for (size_t i = 1; i < samples; i++)
            KN_PUSH(&cuts, (double)i / SWEEP_RATE);
    }
    KN_SORT(&cuts, compare_times);
    size_t kept = 1;
    for (size_t i = 1; i < cuts.count && cuts.items[i] < moment.length - KN_KEY_TOLERANCE; i++) {
        if (cuts.items[i] > cuts.items[kept - 1] + KN_KEY_TOLERANCE)
            cuts.items[kept++] = cuts.items[i];
    }
    cuts.count = kept;
    return cuts;
}

static void add_key(baker *it, double elapsed, const kn_godot_picture *picture)
{
    kn_moment moment = it->moment;
    moment.elapsed = elapsed;
    kn_godot_spend(it->godot, COST_OF_A_CHANGE, it->first->at);
    kn_keyframe key = {kn_unrolled_time(moment), .item = kn_godot_frame(it->godot, picture, false)};
    KN_PUSH(&it->keys, key);
    it->last = *picture;
}

/* Finds by halving when the picture changes, so that it does so on time at any frame rate. The
 * timeline's tolerance is added, since it will take a key to be reached that much earlier. */
static void add_changes(baker *it, double from, double to, const kn_godot_picture *at_end)
{
    const double precision = 1e-7;
    if (kn_godot_same_picture(&it->last, at_end) || it->godot->reader->over_limit)
        return;
    if (to - from < precision * fmax(to, 1)) {
        add_key(it, to + KN_KEY_TOLERANCE, at_end);
        return;
    }
    double middle = (from + to) / 2;
    kn_godot_picture picture = picture_at(it, middle, false);
    add_changes(it, from, middle, &picture);
    add_changes(it, middle, to, at_end);
}

static void bake_pass(baker *it)
{
    times cuts = list_cuts(it->godot, it->first, it->end, it->moment);
    KN_PUSH(&cuts, it->moment.length);
    /* On the way back, a track that holds its keys changes just after one, not at it. */
    bool backwards = it->moment.looping == KN_PINGPONG && it->moment.pass == 1;
    bool halves = !it->sweeps_region && (it->sweeps_cells || backwards);
    for (size_t i = 0; i < cuts.count && !it->godot->reader->over_limit; i++) {
        kn_godot_picture picture = picture_at(it, cuts.items[i], false);
        if (i && halves)
            add_changes(it, cuts.items[i - 1], cuts.items[i], &picture);
        else if (!i || !kn_godot_same_picture(&it->last, &picture))
            add_key(it, cuts.items[i], &picture);
    }
    KN_VECTOR_FREE(&cuts);
}

static kn_track bake(baker *it)
{
    for (const kn_godot_track *own = it->first; own < it->end; own++) {
        if (kn_godot_is_picture_track(own) && (sweeps(&own->track) || own->track.captures))
            *(own->slot == KN_GODOT_REGION ? &it->sweeps_region : &it->sweeps_cells) = true;
    }
    for (; it->moment.pass < kn_pass_count(it->moment.looping); it->moment.pass++)
        bake_pass(it);
    kn_track track = {
        kn_arena_copy(it->godot->reader->arena, it->keys.items, it->keys.count,
                      sizeof(kn_keyframe)),
        it->keys.count,
        .interpolation = KN_UNROLLED,
        .node = it->first->track.node,
        .property = KN_FRAME,
    };
    KN_VECTOR_FREE(&it->keys);
    return track;
}

/* Lists the frames that the sprite shows at the cuts; those of the first sprite are the steps. */
static void list_frames(const baker *it, const times *cuts, bool as_steps)
{
    kn_reader *reader = it->godot->reader;
    kn_godot_picture last = {0};
    const kn_frame *frame = NULL;
    for (size_t i = 0; i < cuts->count && !reader->over_limit; i++) {
        kn_godot_picture picture = picture_at(it, cuts->items[i], true);
        const kn_frame *before = frame;
        if (!i || !kn_godot_same_picture(&last, &picture))
            frame = kn_godot_step_frame(it->godot, &picture);
        last = picture;
        if (!as_steps)
            continue;
        kn_draft_step step = {.step.frame = frame, .place = kn_godot_place(it->first->at)};
        if ((i && frame == before) || kn_step_add(reader, step)) {
            reader->steps.items[reader->steps.count - 1].step.delay_units +=
                (i + 1 < cuts->count ? cuts->items[i + 1] : it->moment.length) - cuts->items[i];
        }
    }
}

void kn_godot_make_keyframes(kn_godot *it, const kn_godot_tracks *read, kn_keyframes *keyframes)
{
    if (!read->count)
        return;
    kn_track *tracks = KN_NEW_ARRAY(it->reader->arena, kn_track, read->count);
    const kn_godot_track *end = read->items + read->count;
    kn_moment start = {keyframes->looping, .length = keyframes->length};
    times cuts = list_cuts(it, read->items, end, start);
    keyframes->tracks = tracks;
    for (const kn_godot_track *next = read->items; next < end;) {
        baker sprite = {it, next, .moment = start};
        bool changes_picture = false;
        for (; next < end && next->track.node == sprite.first->track.node; next++) {
            if (kn_godot_is_picture_track(next))
                changes_picture = true;
            else
                tracks[keyframes->track_count++] = next->track;
        }
        sprite.end = next;
        if (changes_picture) {
            list_frames(&sprite, &cuts, !it->reader->steps.count);
            tracks[keyframes->track_count++] = bake(&sprite);
        }
    }
    KN_VECTOR_FREE(&cuts);
}
