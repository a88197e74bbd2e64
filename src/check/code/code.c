#include "check/code/code.h"

#include "base/limits.h"
#include "base/path.h"
#include "base/utf8.h"
#include "check/check.h"
#include "check/code/calls.h"
#include "check/code/reach.h"
#include "document/encoding.h"
#include "folders/elsewhere.h"
#include "folders/root.h"
#include "folders/walk.h"
#include "project/sheet_index.h"

#include <string.h>

enum { LONGEST_NAME = 255, MOST_NAMES_COMPARED = 2000000 };

typedef struct {
    kn_job_plan *plan;
    kn_rule_choice choice;
    kn_strings files;
    kn_strings roots;

    kn_map known;  /* every frame's names, with and without the suffix */
    kn_map played; /* the names that an animation or a scene has */
    bool finds_unused;
    bool lacks_names; /* a sheet cannot be read, and may have any of them */
    kn_reach reach;
    atomic_bool adds_frames;

    kn_lock lock; /* for those below */
    kn_arena arena;
    kn_map added;      /* the names that the source gives to frames of its own making */
    kn_diags suspects; /* each has its name as its message and as its key path */
    kn_diags *diags;
} code_check;

typedef struct {
    code_check *all;
    const char *path;
    const char *text;
    size_t size;
    kn_language language;
    bool may_use_frames;
    const kn_source *source; /* made for the first report */
    kn_arena arena;
} scan;

static void add_known(code_check *it, const char *name)
{
    if (kn_map_get(&it->known, name) == &it->known)
        return;
    const char *copy = kn_arena_string(&it->arena, name);
    kn_map_put(&it->known, copy, &it->known);
    kn_map_add(&it->known, kn_arena_substring(&it->arena, name, kn_length_without_suffix(name)),
               it);
    KN_PUSH(&it->reach.names, copy);
}

static void add_played(code_check *it, const kn_frame *frame)
{
    if (frame && !kn_map_get(&it->played, frame->name))
        kn_map_put(&it->played, kn_arena_string(&it->arena, frame->name), it);
}

/* A scene takes frames by name, by glob and through inferred animations, so all of its count. */
static void add_job(code_check *it, const kn_assets *assets)
{
    for (size_t i = 0; i < assets->frames.count && kn_assets_file(assets)->content == KN_SCENE; i++)
        add_played(it, kn_frame_cache_at(&assets->frames, i));
    for (size_t i = 0; i < assets->defined.list.count; i++) {
        const kn_animation *animation = assets->defined.list.items[i];
        for (size_t step = 0; step < animation->step_count; step++)
            add_played(it, animation->steps[step].frame);
    }
}

static bool wants_unused(const code_check *it, const kn_file_record *record)
{
    return kn_has_rule(kn_rules_for(it->plan, it->choice, record->path, &record->status.id),
                       KN_RULE_UNUSED_FRAME);
}

static void add_file(code_check *it, const kn_file_record *record)
{
    kn_project *project = it->plan->project;
    const kn_file *file = kn_store_borrow(project->store, (kn_file_request){.path = record->path});
    it->lacks_names |= file->may_be_sheet && file->incomplete && file->outcome != KN_FILE_FOREIGN;
    it->finds_unused |= file->frames.count && wants_unused(it, record);
    for (size_t i = 0; i < file->frames.count; i++) {
        for (size_t name = 0; name <= file->frames.items[i]->alias_count; name++)
            add_known(it, kn_frame_name_at(file->frames.items[i], name));
    }
    kn_store_return(project->store, file);

    const char *root = kn_root_of(project->folders, record->path);
    if (!it->roots.count || strcmp(root, it->roots.items[it->roots.count - 1]) != 0)
        KN_PUSH(&it->roots, root);
}

static void add_assets(code_check *it)
{
    const kn_job_plan *plan = it->plan;
    for (size_t i = 0; i < plan->files.count; i++)
        add_file(it, plan->files.items[i]);
    for (size_t i = 0; i < plan->jobs.count && it->finds_unused; i++) {
        kn_assets *assets = kn_job_open(plan, plan->jobs.items[i]);
        add_job(it, assets);
        kn_assets_release(assets);
    }
    kn_reach_begin(&it->reach);
}

static void add_source(void *context, const char *folder, const kn_folder_entry *entry)
{
    code_check *it = context;
    kn_language language = kn_language_of(entry->name);
    if (!language || entry->kind != KN_REGULAR_FILE)
        return;
    const char *path = kn_path_join(&it->plan->arena, folder, entry->name);
    /* A sheet names all its frames, which is no use of them. */
    if (language != KN_DATA || (it->finds_unused && !kn_job_plan_reads(it->plan, path)))
        KN_PUSH(&it->files, path);
}

static bool is_excluded(void *context, const char *path)
{
    const code_check *it = context;
    return kn_settings_for(it->plan->project->settings, path).excluded;
}

static void list_sources(code_check *it, const kn_strings *paths)
{
    kn_job_plan *plan = it->plan;
    kn_strings folders = {0};
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = kn_usual_path(&plan->arena, paths->items[i]);
        if (kn_is_folder(path))
            kn_walk(plan->project->folders, &plan->arena, path,
                    &(kn_walker){add_source, is_excluded, it, .folders = &folders});
        else
            KN_PUSH(&it->files, path);
    }
    kn_job_plan_note_reads(plan, folders.items, folders.count);
    kn_job_plan_note_reads(plan, it->files.items, it->files.count);
    KN_VECTOR_FREE(&folders);
}

/* With an escape, a placeholder or another encoding, the name is not as it is written. */
static bool is_plain(const char *name, size_t length)
{
    return length && !strpbrk(name, "\\$") && kn_utf8_valid_length(name, length) == length;
}

static void note_use(scan *file, kn_literal literal, kn_literal_use use)
{
    code_check *all = file->all;
    size_t mark = *literal.text == '#';
    char name[LONGEST_NAME + 1];
    size_t length = literal.length - mark;
    memcpy(name, literal.text + mark, length);
    name[length] = '\0';
    if (!is_plain(name, length) || kn_map_get(&all->known, name) == &all->known)
        return;
    if (use == KN_LOOKS_UP_FRAME && !file->source)
        file->source = kn_source_create(&file->arena, file->path, file->text, file->size);

    kn_lock_acquire(&all->lock);
    if (use == KN_ADDS_FRAME) {
        kn_map_put(&all->added, kn_arena_string(&all->arena, name), all);
    } else {
        kn_trail trail = {&(kn_trail){0}, .key = name};
        kn_place place = {file->source, &trail, (uint32_t)(literal.text - file->text)};
        kn_diags_add(&all->suspects, place, KN_RULE_UNKNOWN_FRAME_IN_CODE, "%s", name);
    }
    kn_lock_release(&all->lock);
}

static void visit_literal(void *context, kn_literal literal)
{
    scan *file = context;
    if (file->all->finds_unused)
        kn_reach_by_literal(&file->all->reach, literal);
    kn_literal_use use = file->may_use_frames && literal.length <= LONGEST_NAME
                             ? kn_use_of_literal(file->text, file->language, literal)
                             : KN_OTHER_USE;
    if (use)
        note_use(file, literal, use);
}

static void scan_file(void *context, size_t index)
{
    code_check *all = context;
    scan file = {all, .path = all->files.items[index]};
    file.language = kn_language_of(file.path) ? kn_language_of(file.path) : KN_LIKE_C;
    kn_bytes bytes;
    int error = kn_file_read(file.path, KN_MAX_DOCUMENT_BYTES, &bytes);
    if (error) {
        kn_lock_acquire(&all->lock);
        if (file.language != KN_DATA)
            kn_report_unreadable(all->diags, file.path, error);
        kn_lock_release(&all->lock);
        return;
    }
    if (kn_seems_utf16(bytes.data, bytes.size) ||
        kn_starts_with((char *)bytes.data, "\xEF\xBB\xBF"))
        kn_convert_to_utf8(&bytes, NULL);
    file.text = (const char *)bytes.data;
    file.size = strlen(file.text);
    bool is_binary = file.size + 1 < bytes.size;
    file.may_use_frames = file.language != KN_DATA && kn_may_use_frames(file.text, file.language);
    if (!is_binary && (file.may_use_frames || all->finds_unused))
        kn_each_literal(file.text, file.language, visit_literal, &file);
    if (!is_binary && file.may_use_frames && !all->adds_frames && kn_adds_frames(file.text))
        all->adds_frames = true;
    kn_arena_free(&file.arena);
    free(bytes.data);
}

/* The run may have been given only some of the project's sheets. */
static void add_sheets_of_roots(code_check *it)
{
    kn_project *project = it->plan->project;
    KN_SORT(&it->roots, kn_compare_strings);
    for (size_t i = 0; i < it->roots.count; i++) {
        const char *root = it->roots.items[i];
        if (i && strcmp(root, it->roots.items[i - 1]) == 0)
            continue;
        const kn_sheet_index *indexes[] = {kn_sheets_in(project, root),
                                           kn_sheets_below(project, root)};
        for (size_t which = 0; which < KN_COUNT(indexes); which++) {
            for (size_t sheet = 0; sheet < indexes[which]->count; sheet++) {
                const kn_sheet_summary *summary = indexes[which]->sheets[sheet].summary;
                it->lacks_names |= summary->broken;
                for (size_t name = 0; name < summary->name_count; name++)
                    add_known(it, summary->names[name]);
            }
        }
    }
}

static bool is_loose_picture(const code_check *it, const char *name)
{
    for (size_t i = 0; i < it->roots.count; i++) {
        if (kn_files_named(it->plan->project->folders, it->roots.items[i], kn_path_name(name)))
            return true;
    }
    return false;
}

/* Cocos Creator drops the suffix of a frame's name, and packs loose pictures as it builds. Source
 * that fills the cache itself does so from loose pictures, or from a sheet of its own format. */
static bool may_exist(code_check *it, const kn_diag *suspect)
{
    const char *name = suspect->message;
    const void *known = kn_map_get(&it->known, name);
    bool has_suffix = kn_picture_suffix_length(name);
    if (known == &it->known || kn_map_get(&it->added, name))
        return true;
    if (!has_suffix && kn_language_of(suspect->file) == KN_JAVASCRIPT)
        return known || is_loose_picture(it, kn_arena_printf(&it->arena, "%s.png", name));
    return it->adds_frames && (has_suffix ? is_loose_picture(it, name) : !known);
}

static const char *advise(code_check *it, const char *name, size_t *names_compared)
{
    if (is_loose_picture(it, name))
        return "; a picture has that name, so load it as a file, or pack it";
    kn_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < it->reach.names.count && *names_compared < MOST_NAMES_COMPARED; i++)
        kn_nearest_offer(&nearest, it->reach.names.items[i]);
    *names_compared += it->reach.names.count;
    return nearest.best ? kn_arena_string(&it->arena, kn_suggest(nearest.best).text)
                        : "; correct the name, or add the frame";
}

static void report_unknown(code_check *it)
{
    if (!it->suspects.list.count)
        return;
    add_sheets_of_roots(it);
    kn_diags_sort(&it->suspects);
    kn_map messages = {0};
    size_t names_compared = 0;
    for (size_t i = 0; i < it->suspects.list.count && it->known.count && !it->lacks_names; i++) {
        kn_diag diag = it->suspects.list.items[i];
        const char *name = diag.message;
        if (may_exist(it, &diag))
            continue;
        if (!(diag.message = kn_map_get(&messages, name))) {
            diag.message = kn_arena_printf(&it->arena, "no sheet has the frame '%s'%s", name,
                                           advise(it, name, &names_compared));
            kn_map_put(&messages, name, diag.message);
        }
        kn_diags_add_copy(it->diags, &diag);
    }
    kn_map_free(&messages);
}

static bool is_used(const code_check *it, const kn_frame *frame)
{
    for (size_t i = 0; i <= frame->alias_count; i++) {
        if (kn_is_reached(&it->reach, kn_frame_name_at(frame, i)))
            return true;
    }
    return kn_map_get(&it->played, frame->name);
}

/* A skeleton, often a binary one, names the regions of the atlas that has its stem. The scenes of
 * Cocos Creator and Unity refer to frames by the ids in a .meta file. */
static bool serves_an_editor(const code_check *it, const kn_file *file)
{
    static const char *const suffixes[] = {".skel", ".json", ".skel.bytes"};
    kn_arena scratch = {0};
    const char *stem = kn_path_without_suffix(&scratch, file->path);
    bool serves = strcmp(file->format_name, "dragonbones-atlas") == 0 ||
                  kn_is_file(kn_arena_printf(&scratch, "%s.meta", file->path));
    for (size_t i = 0; i < KN_COUNT(suffixes) && !serves; i++) {
        const char *path = kn_arena_printf(&scratch, "%s%s", stem, suffixes[i]);
        serves = kn_store_foreign_kind(it->plan->project->store, path);
    }
    kn_arena_free(&scratch);
    return serves;
}

static void report_unused(const code_check *it, const kn_file_record *record)
{
    kn_store *store = it->plan->project->store;
    const kn_file *file = kn_store_borrow(store, (kn_file_request){.path = record->path});
    bool is_for_code = file->frames.count && !serves_an_editor(it, file);
    for (size_t i = 0; i < file->frames.count && is_for_code; i++) {
        const kn_frame *frame = file->frames.items[i];
        if (!is_used(it, frame))
            kn_diags_add(it->diags, frame->place, KN_RULE_UNUSED_FRAME,
                         "no animation has the frame '%s', and the source does not name it",
                         frame->name);
    }
    kn_store_return(store, file);
}

void kn_check_code(kn_job_plan *plan, const kn_strings *paths, kn_rule_choice choice,
                   kn_diags *diags)
{
    code_check it = {plan, choice, .reach.lock = KN_LOCK_INITIALIZER, .lock = KN_LOCK_INITIALIZER,
                     .diags = diags};
    add_assets(&it);
    list_sources(&it, paths);
    kn_parallel_for(plan->project->threads, it.files.count, scan_file, &it);
    for (size_t i = 0; i < plan->files.count && it.finds_unused; i++) {
        if (wants_unused(&it, plan->files.items[i]))
            report_unused(&it, plan->files.items[i]);
    }
    report_unknown(&it);

    KN_VECTOR_FREE(&it.files);
    KN_VECTOR_FREE(&it.roots);
    kn_map_free(&it.known);
    kn_map_free(&it.played);
    kn_map_free(&it.added);
    kn_reach_free(&it.reach);
    kn_diags_free(&it.suspects);
    kn_arena_free(&it.arena);
}
