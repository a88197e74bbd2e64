#include "cli/progress.h"

#include "cli/console.h"
#include "platform/process.h"

#include <math.h>
#include <string.h>

enum { WIDEST_BAR = 40, COLUMNS_BESIDE_BAR = 26, USUAL_COLUMNS = 80, LONG_WAIT = 100 };

static const double first_drawing = 0.25;
static const double between_drawings = 0.1;

static bool is_watched(void)
{
    const char *terminal = getenv("TERM");
    return !kn_is_quiet() && kn_is_terminal(stderr) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void kn_progress_begin(kn_progress *progress, size_t total)
{
    double start = kn_now();
    *progress =
        (kn_progress){is_watched() ? total : 0, start, .next_drawing = start + first_drawing};
}

static int bar_width(void)
{
    int columns = kn_terminal_columns(stderr);
    columns = columns ? columns : USUAL_COLUMNS;
    return KN_MIN(columns - COLUMNS_BESIDE_BAR, WIDEST_BAR);
}

static void draw(double fraction, double seconds_left)
{
    int width = bar_width();
    if (width <= 0) {
        fprintf(stderr, "\r%3.0f%%\033[K", floor(fraction * 100));
        return;
    }
    char bar[WIDEST_BAR];
    memset(bar, ' ', sizeof bar);
    memset(bar, '=', (size_t)(fraction * width));
    bool in_minutes = seconds_left > LONG_WAIT;
    fprintf(stderr, "\r%3.0f%% [%.*s] %.0f %s left\033[K", floor(fraction * 100), width, bar,
            ceil(in_minutes ? seconds_left / 60 : seconds_left), in_minutes ? "min" : "s");
}

void kn_progress_update(void *context, size_t done)
{
    kn_progress *progress = context;
    if (!progress->total || !done || atomic_exchange(&progress->drawing, true))
        return;
    double time = kn_now();
    if (time >= progress->next_drawing) {
        double fraction = fmin((double)done / (double)progress->total, 1);
        draw(fraction, (time - progress->started) * (1 - fraction) / fraction);
        progress->next_drawing = time + between_drawings;
        progress->drawn = true;
    }
    progress->drawing = false;
}

void kn_progress_end(kn_progress *progress)
{
    if (progress->drawn)
        fputs("\r\033[K", stderr);
    progress->drawn = false;
}
