#include "formats/scene/command_json.h"

#include "base/names.h"
#include "base/number.h"
#include "formats/scene/commands.h"

#include <string.h>

typedef struct line_reader {
    const kn_assets *assets;
    kn_reader reader;
} line_reader;

static const kn_animation *animation_named(void *context, const kn_value *name)
{
    line_reader *it = context;
    if (!kn_expect(&it->reader, name, KN_STRING))
        return NULL;
    const kn_animation *animation = kn_assets_find_animation(it->assets, kn_string(name));
    if (!animation) {
        kn_report(&it->reader, name, KN_RULE_UNKNOWN_ANIMATION, "no animation is called '%s'%s",
                  kn_string(name),
                  kn_suggest(kn_assets_nearest_animation(it->assets, kn_string(name))).text);
    }
    return animation;
}

/* Of the scenes that the run can reach, the first that suits the line best. */
static const kn_role_definitions *definitions_for(const kn_scene *scene, const char *role_name,
                                                  const char *state)
{
    const kn_role_definitions *best = NULL;
    int best_score = 0;
    for (; scene; scene = scene->next_in_job) {
        const kn_role_plan *role =
            role_name ? kn_definitions_find(scene->definitions, role_name) : NULL;
        bool has_state = role && state && kn_role_plan_find_state(role, state) != KN_NOT_FOUND;
        int score = (scene->definitions != NULL) + (role != NULL) + has_state;
        if (score > best_score) {
            best = scene->definitions;
            best_score = score;
        }
    }
    return best;
}

static void read_object(line_reader *it, const kn_value *root, kn_timed_command *out)
{
    kn_reader *reader = &it->reader;
    const kn_value *name = kn_get(root, "role");
    if (!name) {
        kn_report(reader, root, KN_RULE_MISSING_KEY,
                  "the line needs 'role', to say whom it is for");
        return;
    }
    kn_fields fields = {reader, root, .owner = "a command"};
    kn_field(&fields, "role", KN_REQUIRED);
    const kn_value *at = kn_field(&fields, "at", KN_OPTIONAL);
    out->at = at ? kn_read_time(reader, at, 0) : -1;
    const kn_role_definitions *definitions =
        definitions_for(it->assets->scene, kn_string(name), kn_string(kn_get(root, "do")));
    const kn_role_plan *role = kn_role_named(reader, NULL, definitions, name);
    if (role) {
        out->command = kn_read_command(
            &(kn_command_reader){&fields, definitions, role, NULL, animation_named, it});
    }
}

static void number_reports(kn_diags *diags, size_t first, kn_line line)
{
    for (size_t i = first; i < diags->list.count; i++) {
        kn_position *position = &diags->list.items[i].position;
        *position = (kn_position){line.number, KN_MAX(position->column, 1)};
    }
}

void kn_report_line(kn_diags *diags, kn_line line, kn_rule rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    kn_diags_vadd(diags, kn_whole_file(&(kn_source){.path = line.path}), rule, format, arguments);
    va_end(arguments);
    number_reports(diags, diags->list.count - 1, line);
}

static kn_bytes copy_of(kn_line line)
{
    kn_bytes bytes = {kn_alloc(line.length + 1, 1), line.length};
    memcpy(bytes.data, line.text, line.length);
    return bytes;
}

bool kn_read_command_json(const kn_assets *assets, kn_line line, kn_arena *arena, kn_diags *diags,
                          kn_timed_command *out)
{
    if (*kn_skip_blanks(line.text) != '{' || memchr(line.text, 0, line.length)) {
        kn_report_line(diags, line, KN_RULE_SYNTAX,
                       "the line is not a JSON object; write {\"role\": NAME, \"do\": STATE}");
        return false;
    }
    kn_document document;
    kn_diags own = {0};
    line_reader it = {assets, {&document, &own, .arena = arena}};
    if (kn_document_parse(&document, arena, line.path, copy_of(line), NULL, &own))
        read_object(&it, document.root, out);
    kn_document_close(&document);

    bool sound = !kn_diags_drop_data(&own);
    number_reports(&own, 0, line);
    kn_diags_append(diags, &own);
    kn_diags_free(&own);
    return sound;
}
