#include "ui/app/options.h"

#include "cli/common/option_table.h"
#include "cli/common/table/table_file.h"
#include "core/base/files/input.h"
#include "ui/app/export/export.h"
#include "ui/app/modes.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static _Noreturn void refuse(const GivenOption *given, const char *choices)
{
    command_bad_value(given->command, given->name, given->value, choices);
}

static void read_threads(const GivenOption *given, void *options)
{
    uint32_t max = 0;
    for (size_t i = 0; view_classes[i]; i++)
        max = MAX(max, view_classes[i]->max_threads);
    ((Options *)options)->start.choices.threads =
        (uint32_t)command_number(given->command, given->name, given->value, 1, max);
}

/* An answer is read only once, since it may come from a pipe. */
static Text read_file(const char *path, Buffer *answer)
{
    Diagnostic error;
    buffer_free(answer);
    if (!command_read(path, answer, &error)) {
        command_report(path, &error);
        exit(EXIT_BAD_INPUT);
    }
    return buffer_text(answer);
}

static void read_compare(const GivenOption *given, void *options)
{
    static Buffer answer;
    Destination *start = &((Options *)options)->start;
    start->compares = true;
    start->with = (CompareWith){.name = given->value};
    for (const ViewClass *const *class = view_classes; *class; class ++)
        if (view_choices_can_compare(*class, text_of(given->value)))
            return;
    if (access(given->value, F_OK) != 0)
        refuse(given, "a strategy or a file");
    start->with =
        (CompareWith){path_name(given->value), .answer = read_file(given->value, &answer)};
}

static void read_answer(const GivenOption *given, void *options)
{
    static Buffer answer;
    Destination *start = &((Options *)options)->start;
    file_watch_start(&start->answer_watch, given->value);
    start->answer_path = file_watch_is_on(&start->answer_watch) ? given->value : NULL;
    start->choices.answer = read_file(given->value, &answer);
}

/* The file is read later, since a solver that is piped in may still be writing it. */
static void read_log(const GivenOption *given, void *options)
{
    ((Options *)options)->start.log_path = given->value;
}

static void read_suite(const GivenOption *given, void *options)
{
    ((Options *)options)->app.suite = command_puzzle(given->command, given->value);
}

static void read_theme(const GivenOption *given, void *options)
{
    if (!(((Options *)options)->app.theme = theme_find(given->value)))
        refuse(given, THEME_NAMES);
}

static void read_size(const GivenOption *given, void *into)
{
    Options *options = into;
    if (!settings_read_size(text_of(given->value), &options->width, &options->height))
        refuse(given, SIZE_FORM);
}

static void read_scale(const GivenOption *given, void *options)
{
    char *end = NULL;
    const double scale = ((Options *)options)->app.scale = strtod(given->value, &end);
    if (*end || !(scale >= 0.5 && scale <= 4))
        refuse(given, "a number from 0.5 to 4");
}

static void read_step(const GivenOption *given, void *options)
{
    Destination *start = &((Options *)options)->start;
    start->names_step = true;
    if (!location_read(text_of(given->value), &start->start.at))
        refuse(given, "a step number or \"end\"");
}

static const Option table[] = {
    {"strategy", "NAME", "the strategy to start with, as for the puzzle's own command",
     INTO(Options, start.choices.strategy)},
    {"rules", "NAME", "a school's own rules, as for the judge; or what a jigsaw's threads do",
     INTO(Options, start.choices.rules)},
    {"threads", "N", "how many threads, for a puzzle that has them", .read = read_threads},
    {"view", "NAME", "the tab to start on, such as log, edit or 'you solve'",
     INTO(Options, start.choices.tab)},
    {"seed", "N", "start You solve on the small input that this number makes",
     INTO(Options, start.choices.seed), .min = 1, .max = MAX_SHOWN_SEED},
    {"layout", "NAME", "the layout to start on, such as map, auto or lanes",
     INTO(Options, start.choices.layout)},
    {"compare", "NAME", "a second strategy, jigsaw rules or answer file, side by side",
     .read = read_compare},
    {"answer", "FILE", "someone's answer to the input, opened at its first mistake",
     .read = read_answer},
    {"log", "FILE", "what their program printed on stderr, for the Log tab", .read = read_log},
    {"suite", "PUZZLE", "list the judge's cases, and run COMMAND on each", .read = read_suite},
    {"timeout", "S", "the seconds for a run of COMMAND; 10 if not given",
     INTO(Options, app.timeout)},
    {"theme", "NAME", THEME_NAMES, .read = read_theme},
    {"size", "WxH", "the size of the window or picture; at first 1440x900", .read = read_size},
    {"scale", "F", "how large text and controls are, from 0.5 to 4", .read = read_scale},
    {"font", "FILE", "the font for all text, in place of Inter and JetBrains Mono",
     INTO(Options, app.font)},
    {"fullscreen", NULL, "fill the screen", INTO(Options, app.fullscreen)},
    {"at", "N|end", "start paused at that step; N:M is step M inside step N", .read = read_step},
    {"screenshot", "FILE", "write a PNG and exit; needs no display", INTO(Options, screenshot)},
    {"record", "FILE", "write a looping GIF of the run and exit; needs no display",
     INTO(Options, record)},
    {"share", "FILE", "write a web page that opens at this step, and exit", INTO(Options, share)},
    {"demo", "[PUZZLE]", "give the lessons, or that puzzle's; --at picks a page",
     INTO(Options, demo)},
    {"handout", "FILE", "write a lesson, or those of --demo, as HTML to print, and exit",
     INTO(Options, handout)},
    {"with-notes", NULL, "keep the speaker's notes in a handout or a shared lesson",
     INTO(Options, app.with_notes)},
    {"loop", NULL, "turn the lessons' pages by themselves, for ever", INTO(Options, app.loop)},
    {"presenter", NULL, "as --fresh, with a second window for the notes and the next page",
     INTO(Options, app.presenter)},
    {"touch", NULL, "show large controls and name no keys, as for a touch screen",
     INTO(Options, app.touch)},
    {"fresh", NULL, "neither read nor keep the answers and steps in lessons",
     INTO(Options, app.fresh)},
    {"collect", "DIR", "sum up the attempts at a lesson that are in DIR, and exit",
     INTO(Options, collect), .is_path = true},
    {"csv", "FILE", "the table in which --collect gives each student a row", INTO(Options, csv),
     .is_path = true},
    {"separator", "CHAR", "';' for a table with semicolons; or ','",
     .offset = offsetof(Options, separator), .read = table_file_read_separator},
    {"no-stdin", NULL, "with no FILE, open on the samples even if stdin is a pipe",
     INTO(Options, no_stdin)},
    {"bench", NULL, "play, pan and seek by script, and print the frame times",
     INTO(Options, bench)},
    HELP_AND_VERSION("show"),
    {0},
};

static const Command command = {
    .name = "visualizer",
    .usage = "visualizer [options] [FILE | --demo [PUZZLE]]\n"
             "       visualizer [options] INPUT -- COMMAND...\n"
             "       visualizer [options] --suite PUZZLE -- COMMAND...\n"
             "       visualizer LESSON --collect DIR --csv FILE",
    .help = "Shows a puzzle being solved, step by step. FILE, or stdin, is a puzzle's input, a\n"
            "solver's output or a lesson; its content tells which. With neither, it opens on the\n"
            "samples. A COMMAND is your own solver: it is run as the judge runs it, and again\n"
            "whenever it is rebuilt or the input changes. Press ? in the window for the keys.\n\n",
    .option_table = table,
    .examples = "Examples: ./lem-in < maps/diamond | ./visualizer\n"
                "          ./visualizer maps/diamond -- ./your-lem-in\n",
};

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
    ViewChoices choices = options->start.choices;
    choices.tab = mode_with_tab(choices.tab) ? NULL : choices.tab;
    choices.threads = options->app.command ? 0 : choices.threads;
    Diagnostic error;
    for (const ViewClass *const *class = view_classes; *class; class ++)
        if (view_choices_suit(choices, *class, "--", &error))
            return;
    char bytes[16384];
    const Text start = options->start.path && !options->demo
                           ? input_peek(options->start.path, bytes, sizeof bytes)
                           : TEXT("");
    if (puzzle_identify(start) && !view_choices_suit(choices, view_class_for(start), "--", &error))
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
    const char *input = options->demo ? NULL : options->start.path;
    output_file_check(&command, export_output("--screenshot", options->screenshot, EXPORT_PNG),
                      input);
    output_file_check(&command, export_output("--record", options->record, EXPORT_GIF), input);
    output_file_check(&command, export_output("--share", options->share, EXPORT_WEB_PAGE), input);
    if (options->share && (options->demo || options->app.suite))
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
    const OutputFile output = {"--handout", "a handout", HANDOUT_START, options->handout, ".html"};
    output_file_check(&command, output, options->demo ? NULL : options->start.path);
    if (!options->start.path && !options->demo)
        command_usage_error(&command, "--handout needs a lesson: name its file, or add --demo");
    if (!options->start.start.playing || options->app.loop || options->bench ||
        options->app.command)
        command_usage_error(&command, "--handout writes every page of a lesson, and nothing else: "
                                      "it takes only --demo, --with-notes, --theme and --font");
}

static void check_collect(const Options *options)
{
    if (!options->collect && (options->csv || options->separator))
        command_usage_error(&command, "%s needs --collect DIR",
                            options->csv ? "--csv" : "--separator");
    if (!options->collect)
        return;
    if (!options->start.path || options->demo)
        command_usage_error(&command, "--collect needs the lesson: name its file");
    if (!options->csv)
        command_usage_error(&command, "--collect needs --csv FILE, for the table");
    if (options_write_a_file(options) || options->bench || options->app.loop ||
        options->app.command)
        command_usage_error(
            &command,
            "--collect writes a table, and nothing else: it takes only --csv and --separator");
}

static void check_presenter(const Options *options)
{
    char bytes[16384];
    const char *path = options->demo ? NULL : options->start.path;
    const Text start = path ? input_peek(path, bytes, sizeof bytes) : TEXT("");
    if (options_write_a_file(options) || options->collect || options->bench || options->app.command)
        command_usage_error(
            &command, "--presenter opens two windows: it does not go with --screenshot, --record, "
                      "--handout, --share, --collect, --bench or -- COMMAND");
    if (!path && !options->demo)
        command_usage_error(&command, "--presenter needs a lesson: name its file, or add --demo");
    if (puzzle_identify(start) && !lesson_resembles(start))
        command_usage_error(&command, "--presenter needs a lesson, and %s is none",
                            phrase_name(text_of(path_name(path))).text);
}

/* What follows "--" is a command if an input or --suite comes before it, and else a file. */
static void read_operands(Options *options, int count, char **own, char **after)
{
    const bool has_command = *after && (count > 0 || options->app.suite);
    if (count > 1 || (!has_command && *after && after[1]))
        command_usage_error(&command, count > 1 ? "one file at a time, please"
                                                : "name the input before -- COMMAND");
    options->app.command = has_command ? after : NULL;
    options->start.path = count > 0 ? own[0] : NULL;
    if (!has_command && *after)
        options->start.path = *after;
}

static void check_command(const Options *options)
{
    if (!options->app.command && (options->app.suite || options->app.timeout > 0))
        command_usage_error(&command, "%s needs a program: end with -- COMMAND",
                            options->app.suite ? "--suite" : "--timeout");
    if (options->app.command && (options->demo || options->start.choices.answer.data ||
                                 options->start.log_path || options->bench))
        command_usage_error(&command,
                            "-- COMMAND does not go with --demo, --answer, --log or --bench");
    if (options->app.suite && options->start.path)
        command_usage_error(&command, "--suite has its own inputs: leave out the file");
    if (options->app.suite && options->start.choices.rules)
        command_rules(&command, options->app.suite, options->start.choices.rules);
}

static void check_log(const Options *options)
{
    const Destination *start = &options->start;
    const bool is_piped = start->path && strcmp(start->path, "-") == 0;
    if (!start->path || options->demo)
        command_usage_error(&command, "--log needs the input too: name its file");
    if (is_piped && strcmp(start->log_path, "-") == 0)
        command_usage_error(&command, "only one of the input and the log can come from stdin");
    if (!is_piped && strcmp(start->log_path, "-") != 0 && access(start->log_path, R_OK) != 0) {
        command_report(start->log_path,
                       &(Diagnostic){.message = phrase("cannot be opened: %s", strerror(errno))});
        exit(EXIT_BAD_INPUT);
    }
}

/* For a lesson, --at is a page. A picture of the last page would pass for one that is not there. */
static void finish_start(Options *options)
{
    Destination *to = &options->start;
    const uint64_t at = to->start.at.outer.step;
    const bool paused = to->names_step || options->screenshot || options->record || options->share;
    to->start.playing = !paused;
    to->start.at_mistake =
        (to->choices.answer.data || to->log_path || options->app.command) && !to->names_step;
    options->app.shares = options->share != NULL;
    to->lessons = (LessonSequence){.page = MAX(at, 1) - 1,
                                   .must_exist = at != ENDLESS && options_write_a_file(options),
                                   .played = paused};
    if (options->app.suite)
        to->kind = GO_TO_SUITE;
    if (options->demo)
        to->kind = GO_TO_LESSONS;
}

Options options_read(int argc, char **argv)
{
    Options options = {.start.start.at = LOCATION_AT(0)};
    Destination *start = &options.start;
    const int own_argc = command_count_own(argc, argv);
    option_table_read(&command, own_argc, argv, &options);
    if (options.bench && (options.screenshot || options.record))
        command_usage_error(&command, "--bench writes no picture");
    read_operands(&options, own_argc - optind, argv + optind, argv + MIN(own_argc + 1, argc));
    check_command(&options);
    check_collect(&options);
    options.demo |= options.app.loop && !start->path && !options.app.suite;
    if (start->log_path && !start->choices.tab)
        start->choices.tab = LOG_TAB_NAME;
    check_choices(&options);
    if (start->choices.answer.data && (!start->path || options.demo))
        command_usage_error(&command, "--answer needs the input too: name its file");
    if (options.demo && start->path)
        start->name = command_puzzle(&command, start->path)->name;
    if (!start->path && !options.demo && !options.app.suite && !options.no_stdin && has_stdin())
        start->path = "-";
    if (start->log_path)
        check_log(&options);
    if (options.app.presenter)
        check_presenter(&options);
    options.app.fresh |= options.app.presenter;
    finish_start(&options);
    check_outputs(&options);
    check_handout(&options);
    if (start->choices.seed > 0 && mode_with_tab(start->choices.tab) != &task_mode)
        command_usage_error(&command, "--seed goes with --view 'you solve'");
    if (!start->path && !options.demo && (options.bench || options.record || options.share))
        command_usage_error(&command, "name a file, or pipe a solver in");
    return options;
}
