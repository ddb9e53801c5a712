/* Starts a program, with its input given in the way that it needs. */
#include "runner/setup.h"

#include "core/base/source.h"

#define PATH_MARK "{}"

static bool command_has(const JudgeSetup *setup, const char *part)
{
    for (char *const *word = setup->command + 1; *word; word++)
        if (strstr(*word, part))
            return true;
    return false;
}

bool setup_command_names_input(const JudgeSetup *setup)
{
    return command_has(setup, PATH_MARK) || command_has(setup, "/dev/stdin");
}

bool setup_adds_path(const JudgeSetup *setup)
{
    const bool school_does = judge_rules(setup->puzzle->judge, setup->rules)->takes_path;
    return school_does != setup->traits.way.is_other && !setup_command_names_input(setup);
}

/* Where no school of the puzzle gives the input on stdin, a program must not pass by reading it. */
static bool gives_stdin(const JudgeSetup *setup)
{
    return !setup->puzzle->judge->default_rules->takes_path || !setup_adds_path(setup);
}

/* The folder of InputWay has a link to all that is in the usual one, but another parent. */
static void add_word(const JudgeSetup *setup, const char *word, const char *input, Buffer *words)
{
    if (setup->traits.way.folder.text[0] && text_starts_with(text_of(word), TEXT("../")))
        buffer_add_format(words, "%s/", path_absolute(runner_start_folder(&setup->runner)).text);
    for (const char *mark; input && (mark = strstr(word, PATH_MARK));
         word = mark + strlen(PATH_MARK))
        buffer_add_format(words, "%.*s%s", (int)(mark - word), word, input);
    buffer_add_format(words, "%s%c", word, '\0');
}

static void add_words(const JudgeSetup *setup, const char *argument, Buffer *words)
{
    const Path path = runner_input(&setup->runner);
    const char *input = setup->traits.way.folder.text[0] ? INPUT_FILE_NAME : path.text;
    for (char *const *word = setup->command; *word; word++)
        add_word(setup, *word, word == setup->command ? NULL : input, words);
    if (setup_adds_path(setup))
        add_word(setup, input, NULL, words);
    if (argument)
        add_word(setup, argument, NULL, words);
}

static void change_line_ends(const InputWay *way, Text input, Buffer *changed)
{
    for (Scanner scanner = {.rest = input}; scanner_next(&scanner);) {
        const Text line = scanner.line;
        const bool is_ended = line.data + line.length < input.data + input.length;
        const bool has_cr = line.length > 0 && line.data[line.length - 1] == '\r';
        buffer_add(changed, text_before(line, line.length - (way->crlf && has_cr)));
        if (is_ended && (scanner.rest.length > 0 || !way->no_final_newline))
            buffer_add(changed, way->crlf ? TEXT("\r\n") : TEXT("\n"));
    }
}

bool setup_launch(const JudgeSetup *setup, Launch once, const char *argument, ProcessOutput *output,
                  Diagnostic *error)
{
    const InputWay *way = &setup->traits.way;
    Buffer words = {0};
    buffer_add(&words, once.words);
    add_words(setup, argument, &words);
    once.words = buffer_text(&words);
    Buffer changed = {0};
    if (way->crlf || way->no_final_newline) {
        change_line_ends(way, once.input, &changed);
        once.input = buffer_text(&changed);
    }
    once.input_on_stdin = gives_stdin(setup);
    Runner runner = setup->runner;
    runner.folder = way->folder.text[0] ? way->folder.text : runner.folder;
    const bool ran = words.failed || changed.failed ? FAIL_NO_MEMORY(error)
                                                    : runner_run(&runner, once, output, error);
    buffer_free(&words);
    buffer_free(&changed);
    return ran;
}

static Slip slip_by_school(const JudgeSetup *setup, const RuleSet *school)
{
    const InputWay *way = &setup->traits.way;
    const bool takes_path = setup_adds_path(setup);
    if (way->is_other && takes_path != school->takes_path && school->start_source)
        return (Slip){takes_path ? "it does not read stdin" : "it does not take the input's path",
                      .source = school->start_source, .fails = true,
                      .sentence =
                          phrase("the school gives a program %s",
                                 takes_path ? "its input on stdin" : "the path of its input")};
    if ((way->crlf || way->no_final_newline) && school->lines_source)
        return (Slip){"it needs other line ends", .source = school->lines_source, .fails = true,
                      .sentence = phrase("the school ends every line of an input with a newline")};
    return (Slip){0};
}

/* If no school was named, a way that any of them uses will do. */
Slip setup_way_slip(const JudgeSetup *setup)
{
    const RuleSet *const *schools = setup->puzzle->rules;
    if (setup->rules || !schools[0])
        return slip_by_school(setup, judge_rules(setup->puzzle->judge, setup->rules));
    for (size_t i = 1; schools[i]; i++)
        if (!slip_by_school(setup, schools[i]).cause)
            return (Slip){0};
    return slip_by_school(setup, schools[0]);
}
