#include "page/page.h"

#include "platform/file_writer.h"

extern const char kn_page_html[], kn_page_css[], kn_page_js[];

kn_json *kn_page_data(const char *title, const kn_diags *faults)
{
    kn_json *data = kn_json_create();
    kn_json_add_string(data, "title", title);
    kn_json *list = kn_json_add_list(data, "faults");
    for (size_t i = 0; i < faults->list.count; i++) {
        const kn_diag *diag = &faults->list.items[i];
        if (!diag->drops_data)
            continue;
        kn_json *fault = kn_json_add_object(list, NULL);
        kn_json_add_string(fault, "file", diag->file);
        kn_json_add_string(fault, "message",
                           diag->position.line ? kn_arena_printf(kn_json_arena(data), "line %u: %s",
                                                                 diag->position.line, diag->message)
                                               : diag->message);
    }
    return data;
}

static void add(kn_file_writer *out, const char *text)
{
    kn_file_append(out, text, strlen(text));
}

/* Returns what follows the placeholder. */
static const char *add_up_to(kn_file_writer *out, const char *html, const char *placeholder)
{
    const char *found = strstr(html, placeholder);
    kn_file_append(out, html, (size_t)(found - html));
    return found + strlen(placeholder);
}

/* Without a `<`, nothing in it can end its element or open a comment. */
static void add_json(kn_file_writer *out, const char *json)
{
    while (strchr(json, '<')) {
        json = add_up_to(out, json, "<");
        add(out, "\\u003c");
    }
    add(out, json);
}

int kn_page_write(const char *path, const char *script, kn_json *data)
{
    kn_text json = {0};
    kn_json_print(data, &json);

    kn_file_writer out;
    kn_file_begin(&out, path);
    const char *html = add_up_to(&out, kn_page_html, "{{style}}");
    add(&out, kn_page_css);
    html = add_up_to(&out, html, "{{data}}");
    add_json(&out, json.bytes);
    html = add_up_to(&out, html, "{{script}}");
    add(&out, kn_page_js);
    add(&out, script);
    add(&out, html);
    kn_text_free(&json);
    return kn_file_finish(&out);
}
