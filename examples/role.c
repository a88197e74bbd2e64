/* Plays a role with libkineo inside a loop of its own: it walks, attacks, and says what happens.
 *
 *     cc role.c $(pkg-config --cflags --libs kineo) -o role
 *     ./role /usr/share/kineo/scenes/duel.json fox
 */
#include <kineo/kineo.h>

#include <stdio.h>
#include <string.h>

enum { MOST_TICKS = 3600 };

/* A game would send these as its player presses keys. */
static int give_orders(kineo_player *player, const kineo_role *role, kineo_diags *diags)
{
    const char *name = kineo_role_name(role);
    double x = 0;
    double y = 0;
    kineo_role_position(role, &x, &y);

    char reset[256];
    char move[256];
    char attack[256];
    snprintf(reset, sizeof reset, "{\"role\": \"%s\", \"do\": \"reset\"}", name);
    snprintf(move, sizeof move,
             "{\"role\": \"%s\", \"do\": \"move\", \"to\": [%.0f, %.0f], \"duration\": 0.5}", name,
             x + 40, y);
    snprintf(attack, sizeof attack, "{\"role\": \"%s\", \"do\": \"attack\", \"queue\": true}",
             name);
    return kineo_player_command(player, reset, diags) == KINEO_OK &&
           kineo_player_command(player, move, diags) == KINEO_OK &&
           kineo_player_command(player, attack, diags) == KINEO_OK;
}

static void tell_events(const kineo_player *player, const char *name, int tick)
{
    const kineo_event *event = NULL;
    for (size_t i = 0; (event = kineo_player_event(player, i)); i++) {
        const char *command = kineo_event_get(event, "command");
        if (command && strcmp(kineo_event_node(event), name) == 0)
            printf("tick %d: %s %s\n", tick, kineo_event_type(event), command);
    }
}

static int play(kineo_player *player, const char *name, kineo_diags *diags)
{
    const kineo_role *role =
        name ? kineo_player_find_role(player, name) : kineo_player_role(player, 0);
    if (!role) {
        fputs("the scene has no such role\n", stderr);
        return 0;
    }
    name = kineo_role_name(role);
    if (!give_orders(player, role, diags))
        return 0;

    for (int tick = 0; tick < MOST_TICKS; tick++) {
        if (kineo_player_tick(player, diags) != KINEO_OK)
            return 0;
        /* Here a game would call kineo_player_render, and wait for its next tick. */
        tell_events(player, name, tick);
        role = kineo_player_find_role(player, name);
        if (!role || !kineo_role_command(role))
            break;
    }
    printf("%s is %s\n", name, role ? kineo_role_state(role) : "gone");
    return 1;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3) {
        fputs("usage: role SCENE [ROLE]\n", stderr);
        return 2;
    }
    kineo_diags *diags = kineo_diags_create();
    kineo_assets *scene = NULL;
    kineo_player *player = NULL;
    kineo_status status = kineo_assets_load(argv[1], diags, &scene);
    if (status == KINEO_OK)
        status = kineo_player_create(scene, NULL, diags, &player);
    if (status == KINEO_BAD_ARGUMENT)
        fprintf(stderr, "%s is not a scene\n", argv[1]);
    int ok = status == KINEO_OK && play(player, argv[2], diags);

    const kineo_diag *diag = NULL;
    for (size_t i = 0; (diag = kineo_diags_get(diags, i)); i++)
        fprintf(stderr, "%s: %s\n", kineo_diag_file(diag), kineo_diag_message(diag));
    kineo_player_destroy(player);
    kineo_assets_destroy(scene);
    kineo_diags_destroy(diags);
    return !ok;
}
