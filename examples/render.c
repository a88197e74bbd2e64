/* Plays an animation with libkineo, and writes each tick's picture to the current folder.
 *
 *     cc render.c $(pkg-config --cflags --libs kineo) -o render
 *     ./render /usr/share/kineo/demo/hero-animations.plist attack
 *
 * Without a name it takes the file's first animation. The pictures are PAM files, which GIMP,
 * ImageMagick and ffmpeg read. */
#include <kineo/kineo.h>

#include <stdio.h>
#include <stdlib.h>

/* Some animations loop for ever. */
enum { MOST_TICKS = 600 };

static int write_picture(int tick, const uint8_t *pixels, int width, int height)
{
    char path[32];
    snprintf(path, sizeof path, "%04d.pam", tick);
    FILE *file = fopen(path, "wb");
    if (file) {
        fprintf(file, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
                width, height);
        size_t rows = fwrite(pixels, (size_t)width * 4, (size_t)height, file);
        if (fclose(file) == 0 && rows == (size_t)height)
            return 1;
    }
    perror(path);
    return 0;
}

static int render(kineo_player *player, kineo_diags *diags)
{
    int width = 0;
    int height = 0;
    kineo_player_size(player, &width, &height);
    size_t stride = (size_t)width * 4;
    uint8_t *pixels = malloc(stride * (size_t)height);

    int ok = pixels != NULL;
    int ticks = 0;
    do {
        ok = ok && kineo_player_tick(player, diags) == KINEO_OK &&
             kineo_player_render(player, pixels, stride, diags) == KINEO_OK &&
             write_picture(ticks++, pixels, width, height);
    } while (ok && !kineo_player_is_idle(player) && ticks < MOST_TICKS);
    if (ok)
        printf("wrote %d pictures of %dx%d\n", ticks, width, height);
    free(pixels);
    return ok;
}

static int play(const kineo_assets *assets, const char *name, kineo_diags *diags)
{
    const kineo_animation *animation =
        name ? kineo_assets_find_animation(assets, name) : kineo_assets_animation(assets, 0);
    if (!animation) {
        fputs("the file has no such animation; `kineo info` lists them\n", stderr);
        return 0;
    }
    kineo_player *player = NULL;
    int ok =
        kineo_player_create(assets, kineo_animation_name(animation), diags, &player) == KINEO_OK &&
        render(player, diags);
    kineo_player_destroy(player);
    return ok;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3) {
        fputs("usage: render FILE [ANIMATION]\n", stderr);
        return 2;
    }
    kineo_diags *diags = kineo_diags_create();
    kineo_assets *assets = NULL;
    int ok = kineo_assets_load(argv[1], diags, &assets) == KINEO_OK && play(assets, argv[2], diags);

    const kineo_diag *diag = NULL;
    for (size_t i = 0; (diag = kineo_diags_get(diags, i)); i++) {
        fprintf(stderr, "%s:%u: %s: %s\n", kineo_diag_file(diag), kineo_diag_line(diag),
                kineo_diag_severity(diag), kineo_diag_message(diag));
    }
    kineo_assets_destroy(assets);
    kineo_diags_destroy(diags);
    return !ok;
}
