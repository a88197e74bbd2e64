/* usage: tick_cost SCENE SETTLING_TICKS TICKS
 * Prints the processor seconds and the allocations of the last TICKS ticks. It needs glibc. */
#include <kineo/kineo.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static size_t allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size)
{
    allocations++;
    return __libc_realloc(block, size);
}

static bool play(kineo_player *player, const char *ticks)
{
    for (long left = strtol(ticks, NULL, 10); left > 0; left--) {
        if (kineo_player_tick(player, NULL) != KINEO_OK)
            return false;
    }
    return true;
}

int main(int count, char **words)
{
    kineo_assets *assets = NULL;
    kineo_player *player = NULL;
    if (count != 4 || kineo_assets_load(words[1], NULL, &assets) != KINEO_OK ||
        kineo_player_create(assets, NULL, NULL, &player) != KINEO_OK || !play(player, words[2]))
        return EXIT_FAILURE;
    /* Loading allocates, so a count of none would mean that the library bypasses the above. */
    size_t before = allocations;
    clock_t start = clock();
    if (!before || !play(player, words[3]))
        return EXIT_FAILURE;
    printf("%f %zu\n", (double)(clock() - start) / CLOCKS_PER_SEC, allocations - before);
    kineo_player_destroy(player);
    kineo_assets_destroy(assets);
    return EXIT_SUCCESS;
}
