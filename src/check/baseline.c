#include "check/baseline.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/names.h"
#include "base/path.h"
#include "check/report.h"
#include "platform/file_writer.h"
#include "reader/reader.h"

static const char opening[] = "{\"baseline\": [";

typedef struct {
    kn_arena arena;
    const char *current_folder, *own_folder; /* absolute */
    kn_map left; /* how many entries are unused, by identity and by identity with message */
    size_t entry_count;
} baseline;

static void begin(baseline *it, const char *path)
{
    char current[PATH_MAX];
    it->current_folder = kn_arena_string(&it->arena, kn_real_path("", current) ? current : "/");
    it->own_folder = kn_path_folder(
        &it->arena, kn_path_tidied(&it->arena, kn_path_join(&it->arena, it->current_folder, path)));
}

/* What identifies a report, as JSON, so that a file's name or a key is spelt one way however it
 * was damaged. With a message it is the entry. */
static const char *print_entry(baseline *it, const char *file, const char *rule,
                               const char *key_path, const char *message)
{
    kn_json *json = kn_json_create();
    kn_json_add_string(json, "file", file);
    kn_json_add_string(json, "rule", rule);
    kn_json_add_raw(json, "path", key_path);
    if (message)
        kn_json_add_string(json, "message", message);
    kn_text text = {0};
    kn_json_print(json, &text);
    const char *entry = kn_arena_string(&it->arena, text.bytes);
    kn_text_free(&text);
    return entry;
}

static const char *print_key_path(baseline *it, const kn_diag *diag)
{
    kn_json *json = kn_json_create();
    kn_add_key_path(json, diag);
    kn_text text = {0};
    kn_json_print_member(json, &text);
    const char *list = kn_arena_string(&it->arena, text.bytes);
    kn_text_free(&text);
    return list;
}

static const char *entry_of(baseline *it, const kn_diag *diag, bool with_message)
{
    kn_arena *arena = &it->arena;
    const char *file = kn_path_tidied(arena, kn_path_join(arena, it->current_folder, diag->file));
    return print_entry(it, kn_path_relative(arena, it->own_folder, file), kn_rule_name(diag->rule),
                       print_key_path(it, diag), with_message ? diag->message : NULL);
}

static void count(baseline *it, const char *key)
{
    size_t *left = kn_map_get(&it->left, key);
    if (!left)
        kn_map_put(&it->left, key, left = KN_NEW(&it->arena, size_t));
    ++*left;
}

static bool use(const baseline *it, const char *key)
{
    size_t *left = kn_map_get(&it->left, key);
    if (!left || !*left)
        return false;
    --*left;
    return true;
}

static const char *read_key_path(baseline *it, kn_reader *reader, const kn_value *list)
{
    kn_path_step *steps = KN_NEW_ARRAY(&it->arena, kn_path_step, kn_count(list));
    kn_diag holder = {.path = steps};
    KN_EACH (step, list) {
        if (kn_is(step, KN_NUMBER) && kn_number(step) >= 0 && kn_number(step) <= UINT32_MAX)
            steps[holder.path_length++].index = (uint32_t)kn_number(step);
        else if (kn_expect(reader, step, KN_STRING))
            steps[holder.path_length++].key = kn_string(step);
    }
    return print_key_path(it, &holder);
}

/* A rule that this version lacks is no fault, so that a team need not upgrade in step. */
static void read_entry(baseline *it, kn_reader *reader, const kn_value *entry)
{
    if (!kn_expect(reader, entry, KN_DICT))
        return;
    const char *file = kn_string(kn_require(reader, entry, "file", KN_STRING));
    const char *rule = kn_string(kn_require(reader, entry, "rule", KN_STRING));
    const kn_value *path = kn_require(reader, entry, "path", KN_ARRAY);
    const char *message = kn_string(kn_optional(reader, entry, "message", KN_STRING));
    if (!file || !rule || !path)
        return;
    const char *key_path = read_key_path(it, reader, path);
    count(it, print_entry(it, file, rule, key_path, NULL));
    if (message)
        count(it, print_entry(it, file, rule, key_path, message));
    it->entry_count++;
}

static void read_baseline(baseline *it, const char *path, kn_diags *faults)
{
    if (kn_file_status_of(path).kind == KN_NO_FILE) {
        kn_diags_add_for_file(faults, path, KN_RULE_FILE_MISSING,
                              "there is no such baseline; write it with --update-baseline");
        return;
    }
    kn_document document;
    kn_reader reader = {&document, faults, .arena = &it->arena};
    if (kn_document_open(&document, &it->arena, path, faults) &&
        kn_expect(&reader, document.root, KN_DICT)) {
        KN_EACH (entry, kn_require(&reader, document.root, "baseline", KN_ARRAY))
            read_entry(it, &reader, entry);
    }
    kn_document_close(&document);
}

/* Several reports may have one key path, as the elements of XML do. Those with an entry's very
 * message go first, so that the one which is left is the new one. */
kn_baseline_tally kn_baseline_apply(const char *path, kn_diags *diags)
{
    baseline it = {0};
    kn_diags faults = {0};
    begin(&it, path);
    read_baseline(&it, path, &faults);

    size_t before = diags->list.count;
    for (int exactly = 1; exactly >= 0; exactly--) {
        size_t kept = 0;
        for (size_t i = 0; i < diags->list.count; i++) {
            const kn_diag *diag = &diags->list.items[i];
            if ((exactly && !use(&it, entry_of(&it, diag, true))) ||
                !use(&it, entry_of(&it, diag, false)))
                diags->list.items[kept++] = *diag;
        }
        diags->list.count = kept;
    }
    size_t known = before - diags->list.count;
    kn_diags_append(diags, &faults);
    kn_diags_sort(diags);
    kn_diags_free(&faults);
    kn_map_free(&it.left);
    kn_arena_free(&it.arena);
    return (kn_baseline_tally){known, it.entry_count - known};
}

bool kn_is_baseline(const char *path)
{
    kn_bytes bytes;
    bool is_one = !kn_file_read(path, KN_MAX_DOCUMENT_BYTES, &bytes) &&
                  kn_starts_with((const char *)bytes.data, opening);
    free(bytes.data);
    return is_one;
}

int kn_baseline_write(const char *path, const kn_diags *diags)
{
    baseline it = {0};
    begin(&it, path);
    kn_strings entries = {0};
    for (size_t i = 0; i < diags->list.count; i++)
        KN_PUSH(&entries, entry_of(&it, &diags->list.items[i], true));
    KN_SORT(&entries, kn_compare_strings);

    kn_text text = {0};
    kn_text_add(&text, opening);
    for (size_t i = 0; i < entries.count; i++)
        kn_text_printf(&text, "%s\n%s", i ? "," : "", entries.items[i]);
    kn_text_add(&text, "\n]}\n");
    int error = kn_file_write(path, text.bytes, text.length);
    kn_text_free(&text);
    KN_VECTOR_FREE(&entries);
    kn_arena_free(&it.arena);
    return error;
}
