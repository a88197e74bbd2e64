/* A player with all that it needs, through the public API alone. */
#ifndef TESTS_API_PLAYING_H
#define TESTS_API_PLAYING_H

#include "kineo/kineo.h"

#define HERO SOURCE_ROOT "/data/demo/hero-animations.plist"

typedef struct playing {
    kineo_diags *diags;
    kineo_assets *assets;
    kineo_player *player;
} playing;

playing play_file(const char *path, const char *animation);
playing play_scene(const char *json);
void play_ticks(const playing *it, int count);
void stop_playing(playing *it);

#endif
