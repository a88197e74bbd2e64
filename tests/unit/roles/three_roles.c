#include "roles/three_roles.h"

#include "support/job.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <string.h>

three_roles players;

static const char *requoted(kn_text *text)
{
    for (char *quote = text->bytes; (quote = strchr(quote, '\''));)
        *quote = '"';
    return text->bytes;
}

kn_assets *roles_load(size_t role_count)
{
    kn_text json = {0};
    kn_text_add(&json, "{'kineo': 1, 'load': ['" SOURCE_ROOT "/data/demo/props.plist'],"
                       "'animations': {'two': {'frames': ['dot', 'bar'], 'delayPerUnit': 0.1},"
                       "'stab': {'delayPerUnit': 0.1, 'frames': ['dot',"
                       "{'spriteframe': 'star', 'notification': {'hit': 1}}, 'bar']}}, 'roles': [");
    for (size_t i = 0; i < role_count; i++) {
        kn_text_printf(&json,
                       "{'name': '%c', 'directions': 8, 'mirror': true, 'states': {"
                       "'cheer': {'animation': 'two', 'next': 'active'},"
                       "'idle': {'animation': 'glow'}, 'move': {'animation': 'two'},"
                       "'attack': {'animation': 'stab', 'effect': 'two', 'canStop': false},"
                       "'beAttack': {'animation': 'two'}, 'collect': {}, 'dead': {},"
                       "'dying': {'animation': 'two', 'next': 'dead'},"
                       "'active': {'animation': 'two', 'loop': true}}},",
                       (int)('a' + i));
    }
    kn_text_add(&json, "]}");
    const char *path = scratch_write("roles.json", requoted(&json));
    kn_text_free(&json);
    static const kn_load_options options;
    kn_diags notes = {0};
    kn_assets *assets = link_alone(path, &options, &notes);
    kn_diags_free(&notes);
    ck_assert_ptr_nonnull(assets->scene);
    return assets;
}

void roles_open(void)
{
    players = (three_roles){0};
    players.assets = roles_load(3);
    players.feed = kn_feed_create(players.assets, players.assets->scene, "pipe");
    roles_restart();
}

void roles_close(void)
{
    kn_director_destroy(players.director);
    kn_feed_destroy(players.feed);
    kn_assets_release(players.assets);
    kn_diags_free(&players.diags);
}

void roles_restart(void)
{
    kn_director_destroy(players.director);
    players.director = kn_director_create(kn_feed_scene(players.feed));
}

void roles_tick(size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!kn_director_tick(players.director, &players.diags))
            ck_abort_msg("%s", players.diags.list.items[0].message);
    }
}

size_t roles_now(void)
{
    return kn_director_next_tick(players.director);
}

kn_role *roles_role(const char *name)
{
    return kn_role_system_find(kn_director_roles(players.director), name);
}

void roles_send(const char *format, ...)
{
    kn_text line = {0};
    va_list arguments;
    va_start(arguments, format);
    kn_text_vprintf(&line, format, arguments);
    va_end(arguments);
    if (!kn_feed_send_line(players.feed, requoted(&line), roles_now(), &players.diags))
        ck_abort_msg("%s", players.diags.list.items[0].message);
    kn_text_free(&line);
}
