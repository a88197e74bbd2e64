/* In place of the rest of this folder, on a system for which kineo has no Chafa. */
#include "viewer/terminal/terminal.h"

bool kn_terminal_play(kn_viewer *viewer, kn_graphics graphics, bool coloured_text, kn_text *problem)
{
    (void)viewer;
    (void)graphics;
    (void)coloured_text;
    kn_text_add(problem, "--terminal needs Chafa, which kineo lacks on Windows; use the window");
    return false;
}
