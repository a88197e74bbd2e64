/* From a reference to the resource that it means, in its own file or another of the project. */
#include "formats/godot/godot.h"

#include "base/names.h"
#include "base/path.h"

/* In the units of KN_MAX_GODOT_WORK. */
enum { COST_OF_A_PROPERTY = 2, COST_OF_A_REPORT = 200 };

static const char uid_scheme[] = "uid://";
static const char project_scheme[] = "res://";

/* Remembered for what gave nothing, so that it is tried and reported once. */
static const kn_godot_resource nothing;

typedef struct {
    kn_location location;
    const char *name; /* in the project */
} target;

static void spell_key(kn_godot *it, kn_text *key, const char *topic, const void *about,
                      const char *name)
{
    kn_text_add(key, topic);
    for (uintptr_t bits = (uintptr_t)about; bits; bits >>= 6)
        kn_text_add_char(key, (char)('0' + (bits & 63)));
    kn_text_add_char(key, ' ');
    kn_text_add(key, name);
    it->work += key->length / KN_GODOT_BYTES_IN_A_UNIT;
}

void *kn_godot_recall(kn_godot *it, const char *topic, const void *about, const char *name)
{
    kn_text key = {0};
    spell_key(it, &key, topic, about, name);
    void *result = kn_map_get(&it->known, key.bytes);
    kn_text_free(&key);
    return result;
}

void kn_godot_remember(kn_godot *it, const char *topic, const void *about, const char *name,
                       const void *result)
{
    kn_text key = {0};
    spell_key(it, &key, topic, about, name);
    kn_map_put(&it->known, kn_arena_string(&it->arena, key.bytes), result);
    kn_text_free(&key);
}

void kn_godot_unread(kn_godot *it, kn_godot_value at, const char *kind, const char *instead)
{
    if (kn_godot_recall(it, "unread", at.file, kind))
        return;
    kn_godot_remember(it, "unread", at.file, kind, it);
    kn_report_key(&at.file->reader, at.value, KN_RULE_GODOT_UNREAD,
                  "kineo does not read %s, and shows %s", kind, instead);
}

bool kn_godot_spend(kn_godot *it, size_t work, kn_godot_value at)
{
    it->work += work;
    size_t reporting = COST_OF_A_REPORT * kn_report_count(it->reader);
    if (it->work + reporting > KN_MAX_GODOT_WORK && !it->reader->over_limit) {
        kn_report(
            &at.file->reader, at.value, KN_RULE_OVER_LIMIT,
            "the nodes, keys and samples of '%s' take more than the limit of %d units of work",
            kn_path_name(it->reader->file->path), KN_MAX_GODOT_WORK);
        it->reader->over_limit = true;
    }
    return !it->reader->over_limit;
}

bool kn_godot_spend_on(kn_godot *it, kn_godot_file *file, const kn_value *section)
{
    if (it->reader->over_limit)
        return false;
    size_t properties = kn_count(section) + kn_count(kn_get(section, KN_GODOT_HEADING));
    size_t bytes = kn_extent_of(&file->reader, section);
    return kn_godot_spend(it, properties * COST_OF_A_PROPERTY + bytes / KN_GODOT_BYTES_IN_A_UNIT,
                          (kn_godot_value){file, section});
}

static bool is_readable(kn_reader *reader, const kn_value *first)
{
    double format = kn_number_or(kn_godot_heading(first, "format"), 3);
    if (!kn_godot_is(kn_key(first), "gd_scene") && !kn_godot_is(kn_key(first), "gd_resource")) {
        kn_report(reader, first, KN_RULE_SYNTAX, "%s",
                  first ? "a Godot file starts with '[gd_scene' or '[gd_resource'"
                        : "the file is empty");
        return false;
    }
    if (format < 2 || format > 4) {
        kn_report(reader, first, KN_RULE_UNKNOWN_FORMAT, "%s",
                  format < 2 ? "this is a Godot 2 file; kineo reads those of Godot 3 and 4"
                             : "this is a newer Godot format than kineo reads");
    }
    return format >= 2 && format <= 4;
}

kn_godot_file *kn_godot_file_of(kn_godot *it, const kn_document *document, const char *name)
{
    kn_godot_file *file = KN_NEW(&it->arena, kn_godot_file);
    file->reader = (kn_reader){document, it->reader->diags, .arena = &it->arena};
    file->name = name;
    const kn_value *first = kn_first(document->root);
    if (!document->root || !is_readable(&file->reader, first))
        return NULL;
    file->version = kn_number_or(kn_godot_heading(first, "format"), 3) == 2 ? 3 : 4;
    KN_PUSH(&it->files, file);
    KN_EACH (section, document->root) {
        const char *id = kn_string(kn_godot_heading(section, "id"));
        if (id && kn_godot_is(kn_key(section), "ext_resource"))
            kn_map_put(&file->externals, id, section);
        else if (id && kn_godot_is(kn_key(section), "sub_resource"))
            kn_map_put(&file->internals, id, section);
        else if (kn_godot_is(kn_key(section), "resource"))
            file->own = section;
    }
    return file;
}

static bool is_text_resource(const char *path)
{
    return kn_ends_with_one_of(path, KN_WORDS(".tres", ".tscn", ".escn"));
}

/* A later heading's uid is that of another file. */
static void read_uid(kn_memo_value *value, const char *path, void *context)
{
    (void)context;
    kn_arena *arena = &value->arena;
    const char *text =
        is_text_resource(path)
            ? kn_peek_at(arena, path, "[gd_", "]")
            : kn_peek_at(arena, kn_arena_printf(arena, "%s.import", path), "[remap]", "[");
    const char *uid = text ? strstr(text, uid_scheme) : NULL;
    value->data = uid ? kn_arena_substring(arena, uid, strcspn(uid, "\"")) : NULL;
}

static const char *uid_of(kn_folder_index *folders, const char *path)
{
    return kn_folder_memo(folders, "godot uid", path, read_uid, NULL)->data;
}

static void index_uid(kn_memo_value *index, kn_folder_index *folders, const char *path,
                      const char *below)
{
    bool is_import = kn_ends_with_any_case(path, ".import");
    if (!is_import && !is_text_resource(path))
        return;
    const char *own = (is_import ? kn_path_without_suffix : kn_arena_string)(&index->arena, path);
    const char *uid = kn_kind_at(folders, own) == KN_REGULAR_FILE ? uid_of(folders, own) : NULL;
    if (uid)
        kn_map_add(&index->map, uid, own + (below - path));
}

static target find_in_project(kn_godot *it, const char *name)
{
    kn_reader *reader = it->reader;
    name = kn_path_tidied(reader->arena, name + strspn(name, "/"));
    return (target){kn_locate_in_project(reader, &it->project, name), name};
}

static target find_by_path(kn_godot *it, const kn_godot_file *from, const char *path)
{
    kn_arena *arena = it->reader->arena;
    if (kn_starts_with(path, project_scheme))
        return find_in_project(it, path + strlen(project_scheme));
    const char *folder = kn_path_folder(arena, from->reader.document->source->path);
    const char *name = kn_path_join(arena, kn_path_folder(arena, from->name), path);
    return (target){kn_locate_in(it->reader, folder, path), kn_path_tidied(arena, name)};
}

static target find_target(kn_godot *it, kn_godot_file *from, const kn_value *path)
{
    kn_folder_index *folders = it->reader->folders;
    bool is_uid = kn_starts_with(kn_string(path), uid_scheme);
    const char *uid = is_uid ? kn_string(path) : kn_string(kn_get(kn_parent(path), "uid"));
    target written = find_by_path(it, from, kn_string(path));
    if (!uid || !it->project.real ||
        (written.location.found == KN_FOUND &&
         kn_godot_is(uid_of(folders, written.location.path), uid)))
        return written;
    const char *name =
        kn_map_get(kn_index_below(it->reader, "godot uids", it->project.path, index_uid), uid);
    if (!name)
        return written;
    if (!is_uid) {
        kn_report(&from->reader, path, KN_RULE_STALE_PATH,
                  "the path is '%s', but Godot follows the uid to 'res://%s'; save the file again",
                  kn_string(path), name);
    }
    return find_in_project(it, name);
}

static const kn_godot_resource *keep(kn_godot *it, kn_godot_resource resource)
{
    return kn_arena_copy(&it->arena, &resource, 1, sizeof resource);
}

static const kn_godot_resource *read_text(kn_godot *it, target found)
{
    kn_godot_file *file = it->files.items[0];
    if (strcmp(found.name, file->name) != 0) {
        file = kn_godot_file_of(
            it, kn_consult(it->reader, found.location.path, kn_parse_godot_text), found.name);
    }
    if (!file)
        return &nothing;
    const kn_value *first = kn_first(file->reader.document->root);
    const char *type = kn_godot_is(kn_key(first), "gd_scene")
                           ? "PackedScene"
                           : kn_string(kn_godot_heading(first, "type"));
    return keep(it, (kn_godot_resource){file, file->own, .type = type ? type : "Resource"});
}

static const kn_godot_resource *open_text(kn_godot *it, kn_godot_value path, target found)
{
    kn_reader *reader = it->reader;
    if (!found.location.found) {
        const char *nearest = kn_nearest_file(reader->folders, found.location.path);
        kn_report(&path.file->reader, path.value, KN_RULE_FILE_MISSING, "'%s' is missing%s",
                  kn_string(path.value),
                  nearest ? kn_suggest(nearest).text : "; restore it, or name another");
        return NULL;
    }
    kn_report_location(reader->diags, kn_godot_place(path), kn_string(path.value), found.location,
                       KN_RULE_FILE_MISSING);
    const kn_godot_resource *resource = kn_godot_recall(it, "text", NULL, found.location.path);
    if (!resource) {
        resource = read_text(it, found);
        kn_godot_remember(it, "text", NULL, found.location.path, resource);
    }
    return resource == &nothing ? NULL : resource;
}

static bool is_unread_file(const char *name, const char *type)
{
    if (kn_ends_with_one_of(name, KN_WORDS(".res", ".scn", ".anim", ".atlastex", ".tex", ".stex",
                                           ".ctex", ".dds", ".ktx", ".ase", ".aseprite", ".psd")))
        return true;
    /* An editor's plug-in or importer makes these from a file of any kind. */
    return type && !strstr(type, "Texture") && !kn_picture_suffix_length(name);
}

static const kn_godot_resource *open_target(kn_godot *it, kn_godot_value path, target found)
{
    const char *type = kn_string(kn_get(kn_parent(path.value), "type"));
    bool is_lost_uid = kn_starts_with(kn_string(path.value), uid_scheme) && !found.location.found;
    if (is_text_resource(found.name) || (is_lost_uid && type && !strstr(type, "Texture")))
        return open_text(it, path, found);
    if (is_unread_file(found.name, type)) {
        kn_godot_unread(it, path, "binary, 3D or imported resources", "the rest");
        return NULL;
    }
    kn_page *page =
        kn_page_open(it->reader, kn_arena_string(it->reader->arena, kn_string(path.value)),
                     found.location, kn_godot_place(path));
    const char *name = kn_arena_substring(&it->arena, found.name, strnlen(found.name, PATH_MAX));
    return keep(it, (kn_godot_resource){path.file, .page = page, .name = name});
}

static const kn_godot_resource *open_external(kn_godot *it, kn_godot_file *from,
                                              const kn_value *section)
{
    const kn_value *heading = kn_get(section, KN_GODOT_HEADING);
    const kn_value *path = kn_get(heading, "path");
    if (!path)
        kn_report(&from->reader, section, KN_RULE_MISSING_KEY, "this resource has no 'path'");
    if (!kn_expect(&from->reader, path, KN_STRING))
        return NULL;
    target found = find_target(it, from, path);
    bool is_exact = found.location.found == KN_FOUND;
    const kn_godot_resource *resource =
        is_exact ? kn_godot_recall(it, "file", NULL, found.name) : NULL;
    if (!resource)
        resource = open_target(it, (kn_godot_value){from, path}, found);
    if (resource && is_exact)
        kn_godot_remember(it, "file", NULL, found.name, resource);
    return resource;
}

const kn_godot_resource *kn_godot_follow(kn_godot *it, kn_godot_value reference)
{
    kn_godot_file *file = reference.file;
    if (!reference.value || kn_is(reference.value, KN_NULL))
        return NULL;
    const kn_value *external = kn_get(reference.value, "ExtResource");
    const char *id =
        kn_string(kn_first(external ? external : kn_get(reference.value, "SubResource")));
    if (!id) {
        kn_report(&file->reader, reference.value, KN_RULE_WRONG_TYPE,
                  "%s must be an ExtResource, a SubResource or null",
                  kn_describe(&file->reader, reference.value));
        return NULL;
    }
    const kn_value *section = kn_map_get(external ? &file->externals : &file->internals, id);
    if (!section) {
        kn_report(&file->reader, reference.value, KN_RULE_UNKNOWN_NAME,
                  "no [%s_resource] has the id '%s', as after a bad merge; restore it",
                  external ? "ext" : "sub", id);
        return NULL;
    }
    const kn_godot_resource *resource = kn_godot_recall(it, "resource", section, "");
    if (!resource) {
        const char *type = kn_string(kn_godot_heading(section, "type"));
        resource =
            external
                ? open_external(it, file, section)
                : keep(it, (kn_godot_resource){file, section, .type = type ? type : "Resource"});
        kn_godot_remember(it, "resource", section, "", resource ? resource : &nothing);
    }
    return resource == &nothing ? NULL : resource;
}

const kn_godot_resource *kn_godot_follow_to(kn_godot *it, kn_godot_value reference,
                                            const char *type)
{
    const kn_godot_resource *resource = kn_godot_follow(it, reference);
    if (!resource || kn_godot_is(resource->type, type))
        return resource;
    kn_reader *reader = &reference.file->reader;
    kn_report(reader, reference.value, KN_RULE_WRONG_TYPE, "%s must be of the type %s, not %s",
              kn_describe(reader, reference.value), type,
              resource->type ? resource->type : "a picture");
    return NULL;
}

/* A fault in the settings is not the scene's, so it is not reported. */
static const kn_value *read_setting(kn_godot *it, const char *path, const char *tag,
                                    const char *key)
{
    if (kn_kind_at(it->reader->folders, path) != KN_REGULAR_FILE)
        return NULL;
    size_t reports = kn_report_count(it->reader);
    const kn_document *settings = kn_consult(it->reader, path, kn_parse_godot_text);
    it->reader->diags->list.count = reports;
    KN_EACH (section, settings->root) {
        if (kn_godot_is(kn_key(section), tag))
            return kn_get(section, key);
    }
    return NULL;
}

bool kn_godot_wants_nearest(kn_godot *it, const kn_godot_file *file)
{
    const kn_file *own = it->reader->file;
    const char *picture = own->pages.count ? own->pages.items[0]->texture.path : NULL;
    if (file->version == 3 && picture) {
        const char *path = kn_arena_printf(&it->arena, "%s.import", picture);
        return !kn_bool_or(read_setting(it, path, "params", "flags/filter"), true);
    }
    if (!it->project.real)
        return false;
    const char *path = kn_path_join(&it->arena, it->project.path, "project.godot");
    return kn_number_or(read_setting(it, path, "rendering",
                                     "textures/canvas_textures/default_texture_filter"),
                        1) == 0;
}
