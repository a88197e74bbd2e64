/* The least that shows a PNG with SDL2_image, in a window of the viewer's size. */
#include <SDL_image.h>

int main(int argc, char **argv)
{
    if (argc != 2 || SDL_Init(SDL_INIT_VIDEO) != 0)
        return 2;
    SDL_Window *window =
        SDL_CreateWindow("peer", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 800, 600, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, 0);
    SDL_Texture *texture = IMG_LoadTexture(renderer, argv[1]);
    if (!texture)
        return 1;
    SDL_Event event;
    do {
        SDL_SetRenderDrawColor(renderer, 64, 64, 64, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
    } while (SDL_WaitEvent(&event) && event.type != SDL_QUIT);
    SDL_Quit();
    return 0;
}
