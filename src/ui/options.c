#include "ui/options.h"

#include "cli/common/command.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    OPTION_STRATEGY = OPTION_FIRST_OWN,
    OPTION_RULES,
    OPTION_THREADS,
    OPTION_VIEW,
    OPTION_LAYOUT,
    OPTION_THEME,
    OPTION_SIZE,
    OPTION_SCALE,
    OPTION_FONT,
    OPTION_FULLSCREEN,
    OPTION_AT,
    OPTION_SCREENSHOT,
    OPTION_BENCH,
};

enum { SMALLEST_SIDE = 100, LARGEST_SIDE = 16384 };

static const Command command = {
    .name = "visualizer",
    .usage = "visualizer [options] [FILE]",
    .help = "Shows a puzzle being solved, step by step. FILE, or stdin, is a puzzle's input or a\n"
            "solver's output; its content tells which. Press ? in the window for the keys.\n\n"
            "  --strategy NAME    the strategy to start with, as for the puzzle's own command\n"
            "  --rules NAME       a school's own rules, likewise\n"
            "  --threads N        how many threads, for a puzzle that has them\n"
            "  --view NAME        the tab to start on\n"
            "  --layout NAME      the layout to start on, such as map, auto or lanes\n"
            "  --theme NAME       " THEME_NAMES "\n"
            "  --size WxH         the size of the window or picture\n"
            "  --scale F          how large text and controls are, from 0.5 to 4\n"
            "  --font FILE        the font for all text\n"
            "  --fullscreen       fill the screen\n"
            "  --at N|end         start paused at that step; N:M is step M inside step N\n"
            "  --screenshot FILE  write a PNG and exit; needs no display\n"
            "  --bench            play, pan and seek by script, and print the frame times\n"
            "  -h, --help         show this help\n"
            "  --version          show the version\n\n"
            "Example: ./lem-in < maps/diamond | ./visualizer\n",
    .options =
        (const struct option[]){
            {"strategy", required_argument, NULL, OPTION_STRATEGY},
            {"rules", required_argument, NULL, OPTION_RULES},
            {"threads", required_argument, NULL, OPTION_THREADS},
            {"view", required_argument, NULL, OPTION_VIEW},
            {"layout", required_argument, NULL, OPTION_LAYOUT},
            {"theme", required_argument, NULL, OPTION_THEME},
            {"size", required_argument, NULL, OPTION_SIZE},
            {"scale", required_argument, NULL, OPTION_SCALE},
            {"font", required_argument, NULL, OPTION_FONT},
            {"fullscreen", no_argument, NULL, OPTION_FULLSCREEN},
            {"at", required_argument, NULL, OPTION_AT},
            {"screenshot", required_argument, NULL, OPTION_SCREENSHOT},
            {"bench", no_argument, NULL, OPTION_BENCH},
            COMMAND_OPTIONS,
        },
};

static void read_size(Options *options, const char *value)
{
    const Text text = text_of(value);
    const size_t cross = text_find(text, 'x', 0);
    int64_t width = 0;
    int64_t height = 0;
    if (cross == text.length ||
        !text_to_integer(text_before(text, cross), SMALLEST_SIDE, LARGEST_SIDE, &width) ||
        !text_to_integer(text_from(text, cross + 1), SMALLEST_SIDE, LARGEST_SIDE, &height))
        command_bad_value(&command, "--size", value, "WIDTHxHEIGHT, each from 100 to 16384");
    options->width = (int)width;
    options->height = (int)height;
}

static double read_scale(const char *value)
{
    char *end = NULL;
    const double scale = strtod(value, &end);
    if (*end || !(scale >= 0.5 && scale <= 4))
        command_bad_value(&command, "--scale", value, "a number from 0.5 to 4");
    return scale;
}

static uint64_t read_step(Text text, const char *value)
{
    int64_t step = 0;
    if (text_equal_any_case(text, TEXT("end")))
        return ENDLESS;
    if (!text_to_integer(text, 0, INT64_MAX, &step))
        command_bad_value(&command, "--at", value, "a step number or \"end\"");
    return (uint64_t)step;
}

static void read_place(Options *options, const char *value)
{
    const Text text = text_of(value);
    const size_t colon = text_find(text, ':', 0);
    options->paused = true;
    options->at = read_step(text_before(text, colon), value);
    options->at_inside = colon < text.length ? read_step(text_from(text, colon + 1), value) : 0;
}

static uint32_t read_threads(const char *value)
{
    uint32_t most = 0;
    for (const ViewClass *const *class = view_classes; *class; class ++)
        most = MAX(most, (*class)->most_threads);
    int64_t threads = 0;
    if (!text_to_integer(text_of(value), 1, most, &threads))
        command_bad_value(&command, "--threads", value, phrase("a number from 1 to %u", most).text);
    return (uint32_t)threads;
}

static void read_option(Options *options, int option, const char *value)
{
    switch (option) {
    case OPTION_STRATEGY:
        options->strategy = value;
        break;
    case OPTION_RULES:
        options->rules = value;
        break;
    case OPTION_THREADS:
        options->threads = read_threads(value);
        break;
    case OPTION_VIEW:
        options->tab = value;
        break;
    case OPTION_LAYOUT:
        options->layout = value;
        break;
    case OPTION_THEME:
        options->theme = theme_find(value);
        if (!options->theme)
            command_bad_value(&command, "--theme", value, THEME_NAMES);
        break;
    case OPTION_SIZE:
        read_size(options, value);
        break;
    case OPTION_SCALE:
        options->scale = read_scale(value);
        break;
    case OPTION_FONT:
        options->font = value;
        break;
    case OPTION_AT:
        read_place(options, value);
        break;
    case OPTION_SCREENSHOT:
        options->screenshot = value;
        break;
    default:
        options->fullscreen |= option == OPTION_FULLSCREEN;
        options->bench |= option == OPTION_BENCH;
    }
}

static size_t find_name(const char *const *names, const char *name)
{
    for (size_t i = 0; names && names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return SIZE_MAX;
}

static void list_tabs(const ViewClass *class, const char *names[MOST_TABS + 1])
{
    for (size_t i = 0; i <= MOST_TABS; i++)
        names[i] = class->tabs[i].name;
}

size_t options_find_tab(const ViewClass *class, const char *name)
{
    const char *names[MOST_TABS + 1];
    list_tabs(class, names);
    return find_name(names, name);
}

size_t options_find_layout(const ViewClass *class, const char *name)
{
    return find_name(class->layouts, name);
}

static bool check_name(const ViewClass *class, const char *option, const char *name,
                       const char *const *names, Diagnostic *error)
{
    if (!name || find_name(names, name) != SIZE_MAX)
        return true;
    if (!names || !names[0])
        return FAIL(error, NOWHERE, "%s has no %s", class->puzzle->name, option);
    Phrase choices = phrase("%s", names[0]);
    for (size_t i = 1; names[i]; i++)
        phrase_add(&choices, "%s%s", names[i + 1] ? ", " : " or ", names[i]);
    return FAIL(error, NOWHERE, "for %s, %s takes %s, not \"%s\"", class->puzzle->name, option,
                choices.text, phrase_name(text_of(name)).text);
}

bool options_suit(const Options *options, const ViewClass *class, Diagnostic *error)
{
    const Puzzle *puzzle = class->puzzle;
    if (options->strategy && !puzzle_strategy(puzzle, options->strategy))
        return FAIL(error, NOWHERE, "for %s, --strategy takes %s, not \"%s\"", puzzle->name,
                    puzzle_strategy_names(puzzle).text,
                    phrase_name(text_of(options->strategy)).text);
    if (options->at_inside > 0 && !class->start_inner)
        return FAIL(error, NOWHERE, "for %s, --at takes one step: it has none inside another",
                    puzzle->name);
    if (options->threads > class->most_threads)
        return FAIL(error, NOWHERE, "%s has no --threads %u", puzzle->name, options->threads);
    const char *tabs[MOST_TABS + 1];
    list_tabs(class, tabs);
    return check_name(class, "--rules", options->rules, class->rules, error) &&
           check_name(class, "--view", options->tab, tabs, error) &&
           check_name(class, "--layout", options->layout, class->layouts, error);
}

/* Names that no puzzle could use are refused now, rather than after a wait for the input. */
static void check_names(const Options *options)
{
    Diagnostic error;
    for (size_t i = 1; view_classes[i]; i++)
        if (options_suit(options, view_classes[i], &error))
            return;
    if (!options_suit(options, view_classes[0], &error))
        command_usage_error(&command, "%s", error.message.text);
}

Options options_read(int argc, char **argv)
{
    Options options = {.theme = &theme_dark};
    for (int option = 0; (option = command_next_option(&command, argc, argv)) != OPTION_END;)
        read_option(&options, option, optarg);
    check_names(&options);
    if (options.bench && options.screenshot)
        command_usage_error(&command, "--bench and --screenshot do not go together");
    if (argc - optind > 1)
        command_usage_error(&command, "one file at a time, please");
    if (optind == argc && isatty(STDIN_FILENO))
        command_usage_error(&command, "name a file, such as maps/diamond, or pipe a solver in");
    options.path = optind < argc ? argv[optind] : "-";
    return options;
}
