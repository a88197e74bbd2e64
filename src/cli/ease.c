/* kineo ease */
#include "base/names.h"
#include "cli/console.h"
#include "cli/ease_plot.h"
#include "cli/selection_flags.h"
#include "image/png_save.h"

enum { DEFAULT_SAMPLES = 21, MOST_SAMPLES = 10000000 };

typedef struct {
    int samples;
    const char *out;
    KN_VECTOR(kn_named_ease) curves;
} easing;

static void add_every_curve(easing *run)
{
    for (size_t i = 0; kn_ease_name(i); i++) {
        kn_named_ease curve = {.name = kn_ease_name(i)};
        kn_ease_find(curve.name, &curve.ease);
        KN_PUSH(&run->curves, curve);
    }
}

static kn_exit add_named_curves(const kn_subcommand *subcommand, const kn_strings *names,
                                easing *run)
{
    kn_exit status = KN_EXIT_DONE;
    kn_text problem = {0};
    for (size_t i = 0; i < names->count && !status; i++) {
        kn_named_ease curve = {.name = names->items[i]};
        if (kn_flag_ease(NULL, curve.name, &curve.ease, &problem))
            KN_PUSH(&run->curves, curve);
        else
            status = kn_usage_error(subcommand, "'%s' %s", curve.name, problem.bytes);
    }
    kn_text_free(&problem);
    return status;
}

static void list_curves(const easing *run)
{
    for (size_t i = 0; i < run->curves.count; i++) {
        const kn_named_ease *curve = &run->curves.items[i];
        size_t count = kn_ease_value_count(&curve->ease);
        if (count)
            printf("%-14s%s", curve->name, kn_ease_parameter(&curve->ease));
        else
            fputs(curve->name, stdout);
        for (size_t value = 0; value < count; value++)
            printf("%c%g", value ? ',' : ' ', curve->ease.values[value]);
        putchar('\n');
    }
}

static void print_table(const easing *run)
{
    int samples = run->samples ? run->samples : DEFAULT_SAMPLES;
    kn_text line = {0};
    for (int sample = 0; sample < samples; sample++) {
        double t = (double)sample / (samples - 1);
        kn_text_add_number(&line, t);
        for (size_t i = 0; i < run->curves.count; i++) {
            kn_text_add_char(&line, ' ');
            kn_text_add_number(&line, kn_ease_at(&run->curves.items[i].ease, t));
        }
        kn_text_add_char(&line, '\n');
        if (!kn_print(&line))
            break;
    }
    kn_text_free(&line);
}

static kn_exit write_plot(const easing *run)
{
    kn_image picture = {0};
    const char *problem = kn_plot_eases(run->curves.items, run->curves.count, &picture);
    if (problem)
        kn_warning("the plot has no labels: %s", problem);
    int error = kn_png_save(run->out, &picture);
    kn_image_free(&picture);
    return kn_judge_write(run->out, error);
}

static kn_exit show_curves(const kn_subcommand *subcommand, const kn_strings *names, easing *run)
{
    if (run->out && !kn_ends_with_any_case(run->out, ".png"))
        return kn_usage_error(subcommand, "-o must end in .png for a plot");
    if (run->samples && !names->count)
        return kn_usage_error(subcommand, "--samples needs the name of a curve");
    kn_exit status = add_named_curves(subcommand, names, run);
    if (status)
        return status;
    if (!names->count)
        add_every_curve(run);
    if (run->out)
        return write_plot(run);
    (names->count ? print_table : list_curves)(run);
    return KN_EXIT_DONE;
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    easing run = {0};
    kn_strings names = {0};
    kn_exit status = KN_EXIT_DONE;
    if (kn_parse_command_line(subcommand, words, &run, &names, &status))
        status = show_curves(subcommand, &names, &run);
    KN_VECTOR_FREE(&names);
    KN_VECTOR_FREE(&run.curves);
    return status;
}

static const kn_flag flags[] = {
    {.name = "samples",
     .heading = "output",
     .value_name = "N",
     .help = "lines in the table, both ends included (default: 21)",
     .parse = kn_flag_integer,
     .offset = offsetof(easing, samples),
     .least = 2,
     .most = MOST_SAMPLES},
    {.name = "output",
     .letter = 'o',
     .value_name = "FILE.png",
     .help = "plot the named curves, or all of them",
     .parse = kn_flag_text,
     .offset = offsetof(easing, out)},
    {0},
};

const kn_subcommand kn_ease_subcommand = {
    .name = "ease",
    .operands = "[NAME...]",
    .summary = "list, print or plot the easing curves",
    .description =
        "Without a name, lists the curves with their default parameters. With one, prints\n"
        "lines of 't value'. A parameter follows a colon, as in backOut:2.5.\n",
    .examples = "  kineo ease -o curves.png\n"
                "  kineo ease backOut --samples 11\n"
                "  kineo ease cubicBezier:0.4,0,0.2,1 -o curve.png\n",
    .groups = (const kn_flag_group[]){{flags, 0}, {0}},
    .run = run_subcommand,
};
