#include "formats/aseprite_sources.h"

#include "base/names.h"
#include "model/inference.h"

/* Files without tags may lie between two that have some. */
enum { MOST_FILES_PASSED = 32 };

typedef struct {
    const char *name;
    size_t from, to;
} tag;

typedef struct {
    size_t first, count;
} source;

typedef struct {
    const char **titles; /* of each frame: its name without the number */
    size_t frame_count;
    source *sources;
    size_t source_count;
    tag *tags;
    size_t tag_count;
    size_t *origins;
} packing;

/* Within one file Aseprite sorts tags by their first frame, and then the longer first. */
static bool read_tags(packing *it, const kn_value *tags)
{
    bool restarts = false;
    KN_EACH (value, tags) {
        double from = kn_number_or(kn_get(value, "from"), -1);
        double to = kn_number_or(kn_get(value, "to"), -1);
        const char *name = kn_string(kn_get(value, "name"));
        if (!name || from < 0 || from > to || to >= (double)it->frame_count)
            return false;
        tag *added = &it->tags[it->tag_count++];
        *added = (tag){name, (size_t)from, (size_t)to};
        restarts |= added > it->tags && added->from <= added[-1].from;
    }
    return restarts;
}

/* With split layers, "hero (hat) 0" follows "hero (body) 7" in one file. */
static bool are_layers_of_one_file(const char *title, const char *other)
{
    const char *layer = strstr(title, " (");
    return layer && strncmp(title, other, (size_t)(layer - title) + 2) == 0;
}

/* A file starts where the frames' numbers do not rise. That of a single frame has none. */
static void find_sources(packing *it, kn_arena *arena, const kn_value *frames)
{
    long last = -1;
    size_t position = 0;
    for (const kn_value *entry = frames->first; entry; entry = entry->next, position++) {
        const char *name = kn_key(entry) ? kn_key(entry) : kn_string(kn_get(entry, "filename"));
        name = name ? name : "";
        size_t start = 0;
        size_t end = 0;
        long number =
            kn_find_frame_number(name, &start, &end) ? strtol(name + start, NULL, 10) : -1;
        const char *title = it->titles[position] =
            number < 0 ? kn_arena_substring(arena, name, kn_length_without_suffix(name))
                       : kn_series_name(arena, name);
        if (!position || ((last < 0 || number <= last) &&
                          !are_layers_of_one_file(title, it->titles[position - 1])))
            it->sources[it->source_count++].first = position;
        it->sources[it->source_count - 1].count++;
        last = number;
    }
}

/* 0 if the tag cannot be the file's. It is higher where the tag's name starts as its frame's. */
static size_t affinity(const packing *it, const tag *wanted, const source *file)
{
    if (wanted->to >= file->count)
        return 0;
    const char *title = it->titles[file->first + wanted->from];
    size_t length = strlen(title);
    while (length && strchr("-_ ", title[length - 1]))
        length--;
    return 1 + (strncmp(wanted->name, title, length) == 0 ? length : 0);
}

static bool match_by_frame_numbers(const packing *it)
{
    size_t current = 0;
    for (size_t i = 0; i < it->tag_count; i++) {
        const tag *wanted = &it->tags[i];
        bool may_stay = !i || wanted->from >= wanted[-1].from;
        bool rather_stays = !i || wanted->from > wanted[-1].from ||
                            (wanted->from && wanted->from == wanted[-1].from);
        size_t best = current;
        /* Doubled, so that staying loses only a draw where the tags seem to start again. */
        size_t staying = may_stay ? affinity(it, wanted, &it->sources[current]) : 0;
        size_t best_score = staying ? staying * 2 - !rather_stays : 0;
        for (size_t next = current + 1;
             next < KN_MIN(it->source_count, current + 1 + MOST_FILES_PASSED); next++) {
            size_t score = affinity(it, wanted, &it->sources[next]) * 2;
            if (score > best_score)
                best = next, best_score = score;
        }
        if (!best_score)
            return false;
        current = best;
        it->origins[i] = it->sources[current].first;
    }
    return true;
}

/* Where the names do not number each file's frames, tags that cover every frame still tell. */
static bool match_by_extent(const packing *it)
{
    size_t origin = 0;
    size_t extent = 0;
    for (size_t i = 0; i < it->tag_count; i++) {
        if (i && it->tags[i].from <= it->tags[i - 1].from) {
            origin += extent;
            extent = 0;
        }
        it->origins[i] = origin;
        extent = KN_MAX(extent, it->tags[i].to + 1);
    }
    return origin + extent == it->frame_count;
}

const size_t *kn_aseprite_tag_origins(kn_arena *arena, const kn_value *frames, const kn_value *tags)
{
    kn_arena scratch = {0};
    size_t tag_count = kn_count(tags);
    packing it = {
        .titles = KN_NEW_ARRAY(&scratch, const char *, frames->count),
        .frame_count = frames->count,
        .sources = KN_NEW_ARRAY(&scratch, source, frames->count),
        .tags = KN_NEW_ARRAY(&scratch, tag, tag_count),
        .origins = KN_NEW_ARRAY(arena, size_t, tag_count + 1),
    };
    if (read_tags(&it, tags)) {
        find_sources(&it, &scratch, frames);
        if (!match_by_frame_numbers(&it) && !match_by_extent(&it))
            memset(it.origins, 0, tag_count * sizeof *it.origins);
    }
    kn_arena_free(&scratch);
    return it.origins;
}
