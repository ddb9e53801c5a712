#include "ui/app/options.h"

#include "cli/common/command.h"
#include "core/base/files/input.h"
#include "ui/app/export/export.h"
#include "ui/app/export/handout.h"
#include "ui/app/export/share.h"
#include "ui/app/modes.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    OPTION_STRATEGY = OPTION_BASE,
    OPTION_RULES,
    OPTION_THREADS,
    OPTION_VIEW,
    OPTION_LAYOUT,
    OPTION_COMPARE,
    OPTION_ANSWER,
    OPTION_THEME,
    OPTION_SIZE,
    OPTION_SCALE,
    OPTION_FONT,
    OPTION_FULLSCREEN,
    OPTION_AT,
    OPTION_SCREENSHOT,
    OPTION_RECORD,
    OPTION_SHARE,
    OPTION_BENCH,
    OPTION_DEMO,
    OPTION_LOOP,
    OPTION_NO_STDIN,
    OPTION_SUITE,
    OPTION_TIMEOUT,
    OPTION_SEED,
    OPTION_HANDOUT,
    OPTION_WITH_NOTES,
};

static const Command command = {
    .name = "visualizer",
    .usage = "visualizer [options] [FILE | --demo [PUZZLE]]\n"
             "       visualizer [options] INPUT -- COMMAND...\n"
             "       visualizer [options] --suite PUZZLE -- COMMAND...",
    .help = "Shows a puzzle being solved, step by step. FILE, or stdin, is a puzzle's input, a\n"
            "solver's output or a lesson; its content tells which. With neither, it opens on the\n"
            "samples. A COMMAND is your own solver: it is run as the judge runs it, and again\n"
            "whenever it is rebuilt or the input changes. Press ? in the window for the keys.\n\n"
            "  --strategy NAME    the strategy to start with, as for the puzzle's own command\n"
            "  --rules NAME       a school's own rules, as for the judge\n"
            "  --threads N        how many threads, for a puzzle that has them\n"
            "  --view NAME        the tab to start on, such as edit or 'you solve'\n"
            "  --seed N           start You solve on the small input that this number makes\n"
            "  --layout NAME      the layout to start on, such as map, auto or lanes\n"
            "  --compare NAME     a second strategy, or a file with a second answer, side by side\n"
            "  --answer FILE      someone's answer to the input, opened at its first mistake\n"
            "  --suite PUZZLE     list the judge's cases, and run COMMAND on each\n"
            "  --timeout S        the seconds for a run of COMMAND; 10 if not given\n"
            "  --theme NAME       " THEME_NAMES "\n"
            "  --size WxH         the size of the window or picture\n"
            "  --scale F          how large text and controls are, from 0.5 to 4\n"
            "  --font FILE        the font for all text\n"
            "  --fullscreen       fill the screen\n"
            "  --at N|end         start paused at that step; N:M is step M inside step N\n"
            "  --screenshot FILE  write a PNG and exit; needs no display\n"
            "  --record FILE      write a looping GIF of the run and exit; needs no display\n"
            "  --share FILE       write a web page that opens at this step, and exit\n"
            "  --demo [PUZZLE]    give the lessons, or that puzzle's; --at picks a page\n"
            "  --handout FILE     write a lesson, or those of --demo, as HTML to print, and exit\n"
            "  --with-notes       keep the speaker's notes in a handout or a shared lesson\n"
            "  --loop             turn the lessons' pages by themselves, for ever\n"
            "  --no-stdin         with no FILE, open on the samples even if stdin is a pipe\n"
            "  --bench            play, pan and seek by script, and print the frame times\n"
            "  -h, --help         show this help\n"
            "  --version          show the version\n\n"
            "Examples: ./lem-in < maps/diamond | ./visualizer\n"
            "          ./visualizer maps/diamond -- ./your-lem-in\n",
    .options =
        (const struct option[]){
            {"strategy", required_argument, NULL, OPTION_STRATEGY},
            {"rules", required_argument, NULL, OPTION_RULES},
            {"threads", required_argument, NULL, OPTION_THREADS},
            {"view", required_argument, NULL, OPTION_VIEW},
            {"seed", required_argument, NULL, OPTION_SEED},
            {"layout", required_argument, NULL, OPTION_LAYOUT},
            {"compare", required_argument, NULL, OPTION_COMPARE},
            {"answer", required_argument, NULL, OPTION_ANSWER},
            {"theme", required_argument, NULL, OPTION_THEME},
            {"size", required_argument, NULL, OPTION_SIZE},
            {"scale", required_argument, NULL, OPTION_SCALE},
            {"font", required_argument, NULL, OPTION_FONT},
            {"fullscreen", no_argument, NULL, OPTION_FULLSCREEN},
            {"at", required_argument, NULL, OPTION_AT},
            {"screenshot", required_argument, NULL, OPTION_SCREENSHOT},
            {"record", required_argument, NULL, OPTION_RECORD},
            {"share", required_argument, NULL, OPTION_SHARE},
            {"demo", no_argument, NULL, OPTION_DEMO},
            {"handout", required_argument, NULL, OPTION_HANDOUT},
            {"with-notes", no_argument, NULL, OPTION_WITH_NOTES},
            {"loop", no_argument, NULL, OPTION_LOOP},
            {"no-stdin", no_argument, NULL, OPTION_NO_STDIN},
            {"suite", required_argument, NULL, OPTION_SUITE},
            {"timeout", required_argument, NULL, OPTION_TIMEOUT},
            {"bench", no_argument, NULL, OPTION_BENCH},
            COMMAND_OPTIONS,
        },
};

static double read_scale(const char *value)
{
    char *end = NULL;
    const double scale = strtod(value, &end);
    if (*end || !(scale >= 0.5 && scale <= 4))
        command_bad_value(&command, "--scale", value, "a number from 0.5 to 4");
    return scale;
}

static void read_place(Options *options, const char *value)
{
    RunLocation location;
    if (!location_read(text_of(value), &location))
        command_bad_value(&command, "--at", value, "a step number or \"end\"");
    options->paused = true;
    options->at = location.outer.step;
    options->at_inside = location.inner;
}

static uint32_t read_threads(const char *value)
{
    uint32_t max = 0;
    for (size_t i = 0; view_classes[i]; i++)
        max = MAX(max, view_classes[i]->max_threads);
    return (uint32_t)command_number(&command, "--threads", value, 1, max);
}

/* An answer is read only once, since it may come from a pipe. */
static Text read_answer(const char *path, Buffer *answer)
{
    Diagnostic error;
    buffer_free(answer);
    if (!command_read(path, answer, &error)) {
        command_report(path, &error);
        exit(EXIT_BAD_INPUT);
    }
    return buffer_text(answer);
}

static void read_compare(Options *options, const char *value, Buffer *answer)
{
    options->compare = value;
    options->second_answer = (Text){0};
    for (const ViewClass *const *class = view_classes; *class; class ++)
        if (view_choices_can_compare(*class, text_of(value)))
            return;
    if (access(value, F_OK) != 0)
        command_bad_value(&command, "--compare", value, "a strategy or a file");
    options->second_answer = read_answer(value, answer);
}

static void read_option(Options *options, int option, const char *value)
{
    static Buffer answers[2];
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
    case OPTION_SEED:
        options->seed = command_number(&command, "--seed", value, 1, MAX_TASK_SEED);
        break;
    case OPTION_LAYOUT:
        options->layout = value;
        break;
    case OPTION_COMPARE:
        read_compare(options, value, &answers[1]);
        break;
    case OPTION_ANSWER:
        options->answer_path = value;
        file_watch_start(&options->answer_watch, value);
        options->answer = read_answer(value, &answers[0]);
        break;
    case OPTION_SUITE:
        options->suite = command_puzzle(&command, value);
        break;
    case OPTION_TIMEOUT:
        options->timeout = command_seconds(&command, "--timeout", value);
        break;
    case OPTION_THEME:
        options->theme = theme_find(value);
        if (!options->theme)
            command_bad_value(&command, "--theme", value, THEME_NAMES);
        break;
    case OPTION_SIZE:
        if (!settings_read_size(text_of(value), &options->width, &options->height))
            command_bad_value(&command, "--size", value, SIZE_FORM);
        break;
    case OPTION_SCALE:
        options->scale = read_scale(value);
        break;
    case OPTION_HANDOUT:
        options->handout = value;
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
    case OPTION_RECORD:
        options->record = value;
        break;
    case OPTION_SHARE:
        options->share = value;
        break;
    default:
        options->demo |= option == OPTION_DEMO;
        options->loop |= option == OPTION_LOOP;
        options->fullscreen |= option == OPTION_FULLSCREEN;
        options->no_stdin |= option == OPTION_NO_STDIN;
        options->with_notes |= option == OPTION_WITH_NOTES;
        options->bench |= option == OPTION_BENCH;
    }
}

ViewChoices options_choices(const Options *options)
{
    return (ViewChoices){.strategy = options->strategy,
                         .rules = options->rules,
                         .tab = mode_with_tab(options->tab) ? NULL : options->tab,
                         .layout = options->layout,
                         .threads = options->command ? 0 : options->threads,
                         .answer = options->answer};
}

static void check_name(ChoiceKind kind, const char *name)
{
    Phrase lists = {""};
    for (const ViewClass *const *class = view_classes; *class; class ++) {
        if (view_choices_find(*class, kind, text_of(name)) != SIZE_MAX)
            return;
        if (view_choices_name(*class, kind, 0))
            phrase_add(&lists, "%s%s for %s", lists.text[0] ? "; " : "",
                       view_choices_list(*class, kind).text, (*class)->puzzle->name);
    }
    command_bad_value(&command, phrase("--%s", choice_words[kind]).text, name, lists.text);
}

/*
 * Choices that no puzzle has are refused now, rather than after a wait for the input. The message
 * lists the choices of the file's puzzle; or of every puzzle, if the input is a pipe.
 */
static void check_choices(const Options *options)
{
    ViewChoices choices = options_choices(options);
    Diagnostic error;
    for (const ViewClass *const *class = view_classes; *class; class ++)
        if (view_choices_suit(choices, *class, &error))
            return;
    char bytes[16384];
    const Text start =
        options->path && !options->demo ? input_peek(options->path, bytes, sizeof bytes) : TEXT("");
    if (puzzle_identify(start) && !view_choices_suit(choices, view_class_for(start), &error))
        command_usage_error(&command, "%s", error.message.text);
    for (ChoiceKind kind = CHOICE_STRATEGY; kind <= CHOICE_LAYOUT; kind++)
        if (*view_choices_slot(&choices, kind))
            check_name(kind, *view_choices_slot(&choices, kind));
    command_usage_error(&command, "no puzzle has all of these options together");
}

/* A terminal, /dev/null and a closed descriptor are all nothing to read. */
static bool has_stdin(void)
{
    struct stat status;
    return fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
}

static void check_outputs(const Options *options)
{
    const char *input = options->demo ? NULL : options->path;
    output_file_check(&command, file_actions_output("--screenshot", options->screenshot, false),
                      input);
    output_file_check(&command, file_actions_output("--record", options->record, true), input);
    output_file_check(&command, share_output("--share", options->share), input);
    if (options->share && (options->demo || options->suite))
        command_usage_error(&command, "--share takes one input or one lesson: name its file");
    if (options->share &&
        (options->screenshot || options->record || options->handout || options->bench))
        command_usage_error(
            &command, "--share does not go with --screenshot, --record, --handout or --bench");
    if (options->screenshot && options->record && strcmp(options->screenshot, options->record) == 0)
        command_usage_error(&command, "--record would replace the screenshot: name another file");
}

static void check_handout(const Options *options)
{
    if (!options->handout)
        return;
    output_file_check(&command, handout_output(options->handout),
                      options->demo ? NULL : options->path);
    if (!options->path && !options->demo)
        command_usage_error(&command, "--handout needs a lesson: name its file, or add --demo");
    if (options->paused || options->loop || options->bench || options->command)
        command_usage_error(&command, "--handout writes every page of a lesson, and nothing else: "
                                      "it takes only --demo, --with-notes, --theme and --font");
}

/* What follows "--" is a command if an input or --suite comes before it, and else a file. */
static void read_operands(Options *options, int count, char **own, char **after)
{
    const bool has_command = *after && (count > 0 || options->suite);
    if (count > 1 || (!has_command && *after && after[1]))
        command_usage_error(&command, count > 1 ? "one file at a time, please"
                                                : "name the input before -- COMMAND");
    options->command = has_command ? after : NULL;
    options->path = count > 0 ? own[0] : NULL;
    if (!has_command && *after)
        options->path = *after;
}

static void check_command(const Options *options)
{
    if (!options->command && (options->suite || options->timeout > 0))
        command_usage_error(&command, "%s needs a program: end with -- COMMAND",
                            options->suite ? "--suite" : "--timeout");
    if (options->command && (options->demo || options->answer.data || options->bench))
        command_usage_error(&command, "-- COMMAND does not go with --demo, --answer or --bench");
    if (options->suite && options->path)
        command_usage_error(&command, "--suite has its own inputs: leave out the file");
    if (options->suite && options->rules)
        command_rules(&command, options->suite, options->rules);
}

Options options_read(int argc, char **argv)
{
    Options options = {0};
    const int own_argc = command_count_own(argc, argv);
    for (int option = 0; (option = command_next_option(&command, own_argc, argv)) != OPTION_END;)
        read_option(&options, option, optarg);
    if (options.bench && (options.screenshot || options.record))
        command_usage_error(&command, "--bench writes no picture");
    read_operands(&options, own_argc - optind, argv + optind, argv + MIN(own_argc + 1, argc));
    check_command(&options);
    options.demo |= options.loop && !options.path && !options.suite;
    check_choices(&options);
    options.at_mistake = (options.answer.data || options.command) && !options.paused;
    if (options.answer.data && (!options.path || options.demo))
        command_usage_error(&command, "--answer needs the input too: name its file");
    options.paused |= options.screenshot || options.record || options.share;
    if (options.demo && options.path)
        options.path = command_puzzle(&command, options.path)->name;
    if (!options.path && !options.demo && !options.suite && !options.no_stdin && has_stdin())
        options.path = "-";
    check_outputs(&options);
    check_handout(&options);
    if (options.seed > 0 && mode_with_tab(options.tab) != &task_mode)
        command_usage_error(&command, "--seed goes with --view 'you solve'");
    if (!options.path && !options.demo && (options.bench || options.record || options.share))
        command_usage_error(&command, "name a file, or pipe a solver in");
    return options;
}
