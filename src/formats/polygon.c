#include "formats/polygon.h"

#include "base/limits.h"
#include "base/names.h"
#include "base/number.h"

#include <math.h>

typedef struct {
    const kn_value *value;
    KN_VECTOR(double) numbers;
} number_list;

static bool add_number(kn_reader *reader, const char *name, number_list *list, double number)
{
    if (list->numbers.count == (size_t)3 * KN_MAX_TRIANGLES) {
        kn_report(reader, list->value, KN_RULE_OVER_LIMIT,
                  "'%s' has more than the limit of %d triangles", name, KN_MAX_TRIANGLES);
        return false;
    }
    KN_PUSH(&list->numbers, number);
    return true;
}

static bool read_string(kn_reader *reader, const char *name, number_list *list)
{
    if (!kn_expect(reader, list->value, KN_STRING))
        return false;
    for (const char *at = kn_skip_blanks(kn_string(list->value)); *at; at = kn_skip_blanks(at)) {
        double number = 0;
        at = kn_scan_number(at, &number);
        if (!at || (*at && !kn_is_blank(*at))) {
            kn_report(reader, list->value, KN_RULE_BAD_NUMBER,
                      "'%s' of '%s' must be numbers with blanks between them", kn_key(list->value),
                      name);
            return false;
        }
        if (!add_number(reader, name, list, number))
            return false;
    }
    return true;
}

/* Some packers write the numbers in one flat list. */
static bool read_items(kn_reader *reader, const char *name, const kn_value *items,
                       number_list *list)
{
    KN_EACH (item, items) {
        bool read = kn_is(item, KN_ARRAY) && items == list->value
                        ? read_items(reader, name, item, list)
                        : kn_expect(reader, item, KN_NUMBER) &&
                              add_number(reader, name, list, kn_number(item));
        if (!read)
            return false;
    }
    return true;
}

static bool read_list(kn_reader *reader, const kn_value *entry, const char *name, const char *key,
                      number_list *list)
{
    list->value = kn_get(entry, key);
    if (!list->value) {
        kn_report_key(reader, entry, KN_RULE_BAD_POLYGON,
                      "'%s' has 'vertices' but no '%s'; export the sheet again", name, key);
    }
    if (reader->document->syntax == KN_PLIST)
        return read_string(reader, name, list);
    return kn_expect(reader, list->value, KN_ARRAY) && read_items(reader, name, list->value, list);
}

static bool counts_agree(kn_reader *reader, const char *name, const number_list *points,
                         const number_list *uvs, const number_list *corners)
{
    if (points->numbers.count % 2 || points->numbers.count != uvs->numbers.count) {
        kn_report(reader, uvs->value, KN_RULE_BAD_POLYGON,
                  "'%s' has %zu number%s in 'vertices' and %zu in 'verticesUV'; both need two for "
                  "each vertex",
                  name, points->numbers.count, kn_plural(points->numbers.count),
                  uvs->numbers.count);
        return false;
    }
    if (corners->numbers.count % 3) {
        kn_report(reader, corners->value, KN_RULE_BAD_POLYGON,
                  "'%s' has %zu number%s in 'triangles', so the last triangle is partial; export "
                  "the sheet again",
                  name, corners->numbers.count, kn_plural(corners->numbers.count));
        return false;
    }
    return true;
}

static const kn_mesh *build_mesh(kn_reader *reader, const char *name, const number_list *points,
                                 const number_list *uvs, const number_list *corners)
{
    size_t vertex_count = points->numbers.count / 2;
    uint32_t *indices = KN_NEW_ARRAY(reader->arena, uint32_t, corners->numbers.count);
    for (size_t i = 0; i < corners->numbers.count; i++) {
        double index = corners->numbers.items[i];
        if (index < 0 || index >= (double)vertex_count || index != floor(index)) {
            kn_report(reader, corners->value, KN_RULE_BAD_POLYGON,
                      "a triangle of '%s' names vertex %g, but there are %zu, counted from 0; "
                      "export the sheet again",
                      name, index, vertex_count);
            return NULL;
        }
        indices[i] = (uint32_t)index;
    }

    kn_vertex *vertices = KN_NEW_ARRAY(reader->arena, kn_vertex, vertex_count);
    for (size_t i = 0; i < vertex_count; i++) {
        const double *point = points->numbers.items + 2 * i;
        const double *uv = uvs->numbers.items + 2 * i;
        vertices[i] = (kn_vertex){point[0], point[1], uv[0], uv[1]};
    }
    kn_mesh mesh = {vertices, vertex_count, indices, corners->numbers.count / 3};
    return kn_arena_copy(reader->arena, &mesh, 1, sizeof mesh);
}

/* Triangles that tile a frame cover it once. Thousands of huge ones would take hours to draw. */
static bool has_sane_area(kn_reader *reader, const kn_value *entry, const kn_frame *frame)
{
    const kn_mesh *mesh = frame->mesh;
    const double largest_picture = (double)KN_MAX_PICTURE_SIDE * KN_MAX_PICTURE_SIDE;
    double area = 0;
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const kn_vertex *a = &mesh->vertices[mesh->indices[3 * i]];
        const kn_vertex *b = &mesh->vertices[mesh->indices[3 * i + 1]];
        const kn_vertex *c = &mesh->vertices[mesh->indices[3 * i + 2]];
        area += fabs((b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x)) / 2;
    }
    if (area <= largest_picture)
        return true;
    kn_report(reader, kn_get(entry, "vertices"), KN_RULE_OVER_LIMIT,
              "the triangles of '%s' cover more than the limit of %dx%d pixels", frame->name,
              KN_MAX_PICTURE_SIDE, KN_MAX_PICTURE_SIDE);
    return false;
}

bool kn_read_polygon(kn_reader *reader, const kn_value *entry, kn_frame *frame)
{
    if (!kn_get(entry, "vertices"))
        return true;
    number_list points = {0};
    number_list uvs = {0};
    number_list corners = {0};
    if (read_list(reader, entry, frame->name, "vertices", &points) &&
        read_list(reader, entry, frame->name, "verticesUV", &uvs) &&
        read_list(reader, entry, frame->name, "triangles", &corners) &&
        counts_agree(reader, frame->name, &points, &uvs, &corners))
        frame->mesh = build_mesh(reader, frame->name, &points, &uvs, &corners);
    KN_VECTOR_FREE(&points.numbers);
    KN_VECTOR_FREE(&uvs.numbers);
    KN_VECTOR_FREE(&corners.numbers);
    return frame->mesh && has_sane_area(reader, entry, frame);
}
