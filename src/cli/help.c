#include "cli/help.h"

#include <string.h>

enum { HELP_COLUMN = 28, LINE_WIDTH = 80 };

void kn_print_program_help(FILE *stream)
{
    fputs("kineo plays, checks and converts the sprite sheets and animations of 2D games.\n"
          "Point it at a game's folder, or at single files. It needs no setup.\n\n"
          "usage: kineo COMMAND [FLAGS] PATH...\n"
          "       kineo PATH...           the same as kineo play PATH...\n\n"
          "commands:\n",
          stream);
    for (const kn_subcommand *const *subcommand = kn_subcommands; *subcommand; subcommand++)
        fprintf(stream, "  %-8s %s\n", (*subcommand)->name, (*subcommand)->summary);
    fputs("\nexamples:\n"
          "  kineo mygame/                          browse and play all of its animations\n"
          "  kineo check mygame/                    find what is broken or missing\n"
          "  kineo gallery mygame/ -o gallery       show them to someone, as a web page\n"
          "  kineo diff old/ mygame/                see what a change did to the art\n"
          "  kineo render hero.plist -a walk -o walk.gif\n"
          "  kineo unpack hero.plist -o frames\n\n"
          "See 'kineo COMMAND --help', 'kineo --version' and 'man kineo'.\n",
          stream);
}

void kn_print_wrapped(const char *text, int column, int indent, int width)
{
    while (*text) {
        int length = (int)strnlen(text, (size_t)width);
        while (length > 1 && text[length] && text[length] != ' ')
            length--;
        printf("%*s%.*s\n", indent - column, "", length, text);
        text += length + (text[length] == ' ');
        column = 0;
    }
}

/* The shell completions are made from this, so a flag with choices lists them. */
static int print_value(const kn_flag *flag)
{
    if (!flag->choices)
        return flag->value_name ? printf(" %s", flag->value_name) : 0;
    int length = 0;
    for (const char *const *choice = flag->choices; *choice; choice++)
        length += printf("%c%s", length ? '|' : ' ', *choice);
    return length;
}

/* `heading` is the last one printed, which two tables may share. */
static void print_flags(const kn_flag *flag, const char **heading)
{
    for (; flag->name; flag++) {
        if (!flag->help)
            continue;
        if (flag->heading && strcmp(flag->heading, *heading) != 0)
            printf("\n%s:\n", *heading = flag->heading);
        int column = flag->letter ? printf("  -%c, ", flag->letter) : printf("      ");
        column += printf("--%s", flag->name);
        column += print_value(flag);
        if (column > HELP_COLUMN - 2) {
            putchar('\n');
            column = 0;
        }
        kn_print_wrapped(flag->help, column, HELP_COLUMN, LINE_WIDTH - HELP_COLUMN);
    }
}

void kn_print_subcommand_help(const kn_subcommand *subcommand)
{
    printf("usage: kineo %s [FLAGS] %s\n\n%s", subcommand->name, subcommand->operands,
           subcommand->description);
    const char *heading = "";
    for (const kn_flag_group *group = subcommand->groups; group->flags; group++)
        print_flags(group->flags, &heading);
    print_flags(kn_common_flags, &heading);
    printf("\nexamples:\n%s", subcommand->examples);
}
