#include "viewer/browser/matches.h"

#include "base/path.h"
#include "base/utf8.h"

#include <string.h>

static void split_words(kn_arena *arena, const char *query, kn_strings *words)
{
    for (const char *at = kn_utf8_folded(arena, query); *(at += strspn(at, " "));) {
        size_t length = strcspn(at, " ");
        KN_PUSH(words, kn_arena_substring(arena, at, length));
        at += length;
    }
}

static bool holds_all(const char *text, const kn_strings *words)
{
    for (size_t i = 0; i < words->count; i++) {
        if (!strstr(text, words->items[i]))
            return false;
    }
    return true;
}

/* `wanted` has the words that the file's path lacks. */
static void match_file(kn_matches *matches, kn_listed_file *file, const kn_strings *wanted,
                       bool with_stills)
{
    size_t before = matches->list.count;
    bool finds_frames = wanted->count > 0;
    for (size_t i = 0; i < file->entries.count; i++) {
        const kn_entry *entry = &file->entries.items[i];
        if ((entry->is_frame && !finds_frames) || !holds_all(entry->text, wanted))
            continue;
        matches->stills += kn_entry_is_still(entry);
        if (with_stills || !kn_entry_is_still(entry))
            KN_PUSH(&matches->list, (kn_match){file, entry});
    }
    if (matches->list.count > before || (file->reports.list.count && !wanted->count))
        KN_PUSH(&matches->files, file);
}

static void match_files(kn_matches *matches, const kn_listing *listing, const kn_strings *words,
                        bool with_stills)
{
    kn_strings wanted = {0};
    matches->list.count = matches->files.count = matches->stills = 0;
    for (size_t i = 0; i < listing->files.count; i++) {
        kn_listed_file *file = listing->files.items[i];
        wanted.count = 0;
        for (size_t word = 0; word < words->count; word++) {
            if (!strstr(file->text, words->items[word]))
                KN_PUSH(&wanted, words->items[word]);
        }
        match_file(matches, file, &wanted, with_stills);
    }
    KN_VECTOR_FREE(&wanted);
}

typedef enum { ELSEWHERE, INSIDE_NAME, STARTS_FILE, STARTS_WORD, WHOLE_NAME } closeness;

/* `player` means player.tscn rather than an animation of some `AnimationPlayer`. */
static closeness closeness_of(const kn_match *match, const char *word)
{
    const char *text = match->entry->text;
    size_t name_length = strcspn(text, "\n");
    const char *found = strstr(text, word);
    bool in_name = found && found < text + name_length;
    if (found == text && name_length == strlen(word))
        return WHOLE_NAME;
    if (in_name && (found == text || strchr(" _-/", found[-1])))
        return STARTS_WORD;
    if (strncmp(kn_path_name(match->file->text), word, strlen(word)) == 0)
        return STARTS_FILE;
    return in_name ? INSIDE_NAME : ELSEWHERE;
}

static size_t best_match(const kn_matches *matches, const char *word)
{
    size_t best = 0;
    closeness closest = ELSEWHERE;
    for (size_t i = 0; i < matches->list.count && closest != WHOLE_NAME; i++) {
        closeness own = closeness_of(&matches->list.items[i], word);
        if (own > closest)
            best = i, closest = own;
    }
    return best;
}

void kn_search_listing(kn_matches *matches, const kn_listing *listing, const char *query,
                       bool with_stills)
{
    kn_arena arena = {0};
    kn_strings words = {0};
    split_words(&arena, query, &words);
    matches->searched = words.count > 0;
    match_files(matches, listing, &words, with_stills);
    if (!matches->list.count && matches->stills)
        match_files(matches, listing, &words, true);
    matches->best = words.count ? best_match(matches, words.items[words.count - 1]) : 0;
    KN_VECTOR_FREE(&words);
    kn_arena_free(&arena);
}

void kn_list_rows(kn_matches *matches)
{
    matches->rows.count = 0;
    const char *folder = "";
    size_t folder_row = 0;
    bool hidden = false;
    size_t next = 0;
    for (size_t i = 0; i < matches->files.count; i++) {
        kn_listed_file *file = matches->files.items[i];
        size_t first = next;
        while (next < matches->list.count && matches->list.items[next].file == file)
            next++;
        if (strcmp(file->folder, folder) != 0) {
            folder = file->folder;
            folder_row = matches->rows.count;
            hidden = file->folder_folded && !matches->searched;
            KN_PUSH(&matches->rows, (kn_row){KN_FOLDER_ROW, file, first, 0, !hidden});
        }
        if (*folder)
            matches->rows.items[folder_row].count += next - first;
        if (hidden)
            continue;
        bool unfolded = file->unfolded || matches->searched;
        KN_PUSH(&matches->rows, (kn_row){KN_FILE_ROW, file, first, next - first, unfolded});
        for (size_t match = first; unfolded && match < next; match++)
            KN_PUSH(&matches->rows, (kn_row){KN_ENTRY_ROW, file, match, 1, false});
    }
}

void kn_matches_free(kn_matches *matches)
{
    KN_VECTOR_FREE(&matches->list);
    KN_VECTOR_FREE(&matches->files);
    KN_VECTOR_FREE(&matches->rows);
}
