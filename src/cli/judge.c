/* judge: checks a solver's answer, and names the first thing wrong with it. */
#include "cli/common/command.h"
#include "core/lemin/lemin.h"
#include "core/lemin/script.h"

#include <stdlib.h>
#include <unistd.h>

enum { OPTION_RULES = OPTION_FIRST_OWN, OPTION_OPTIMAL, OPTION_JSON };

static const Command command = {
    .name = "judge",
    .usage = "judge lem-in [--rules NAME] [--optimal] [--json] [OUTPUT]",
    .help =
        "Checks the output of any lem-in solver, from the file OUTPUT or stdin. Exits 0 if the\n"
        "moves are legal, and gives their turns beside the optimum; else names the first\n"
        "mistake and exits 1.\n\n"
        "  --rules NAME  a school's own rules: " RULES_NAMES "\n"
        "  --optimal     also exit 1 if a shorter answer exists\n"
        "  --json        give the verdict as one JSON object\n"
        "  -h, --help    show this help\n"
        "  --version     show the version\n\n"
        "Example: ./your-lem-in < maps/diamond | ./judge lem-in\n",
    .options =
        (const struct option[]){
            {"rules", required_argument, NULL, OPTION_RULES},
            {"optimal", no_argument, NULL, OPTION_OPTIMAL},
            {"json", no_argument, NULL, OPTION_JSON},
            COMMAND_OPTIONS,
        },
};

typedef struct Job {
    const Rules *rules;
    bool optimal_only;
    bool json;
    const char *path;
    Buffer output;
} Job;

static Job read_arguments(int argc, char **argv)
{
    Job job = {.rules = &rules_default};
    for (int option = 0; (option = command_next_option(&command, argc, argv)) != OPTION_END;) {
        job.optimal_only |= option == OPTION_OPTIMAL;
        job.json |= option == OPTION_JSON;
        if (option == OPTION_RULES)
            job.rules = rules_find(optarg);
        if (!job.rules)
            command_bad_value(&command, "--rules", optarg, RULES_NAMES);
    }
    if (optind == argc)
        command_usage_error(&command, "name the puzzle: lem-in");
    if (strcmp(argv[optind], lemin_puzzle.name) != 0)
        command_usage_error(&command, "cannot judge \"%s\", only lem-in", argv[optind]);
    if (argc - optind > 2)
        command_usage_error(&command, "one output at a time, please; it carries its own map");
    job.path = optind + 1 < argc ? argv[optind + 1] : "-";
    return job;
}

static void add_number(Buffer *output, const char *key, uint32_t value)
{
    if (value == NONE)
        buffer_add_format(output, ", \"%s\": null", key);
    else
        buffer_add_format(output, ", \"%s\": %u", key, value);
}

static void add_string(Buffer *output, const char *key, Text value)
{
    buffer_add_format(output, ", \"%s\": ", key);
    if (value.length > 0)
        buffer_add_json(output, value);
    else
        buffer_add(output, TEXT("null"));
}

/* The verdict's line, or the start of its JSON object. */
static void announce(Job *job, bool legal, const char *message)
{
    const char *word = legal ? "legal" : "wrong";
    if (job->json) {
        buffer_add_format(&job->output, "{\"puzzle\": \"lem-in\", \"verdict\": \"%s\"", word);
        add_string(&job->output, "message", text_of(message));
    } else if (command_wants_colour(STDOUT_FILENO)) {
        buffer_add_format(&job->output, "\x1B[1;%dm%s\x1B[0m: %s\n", legal ? 32 : 31, word,
                          message);
    } else {
        buffer_add_format(&job->output, "%s: %s\n", word, message);
    }
}

static void hint(const Job *job)
{
    Notes notes = {0};
    notes_add(&notes, NOWHERE, TRANSCRIPT_HINT);
    command_report_notes(job->path, &notes);
}

/* For an output with no moves to judge. */
static int reject(Job *job, const Diagnostic *error)
{
    const uint32_t line = error->place.line;
    announce(job, false,
             line > 0 ? phrase("line %u: %s", line, error->message.text).text
                      : error->message.text);
    if (job->json) {
        add_string(&job->output, "mistake", TEXT("no answer"));
        add_number(&job->output, "line", line > 0 ? line : NONE);
    }
    return EXIT_BAD_INPUT;
}

static int report_mistake(Job *job, const Mistake *mistake, const Farm *farm)
{
    announce(job, false,
             phrase("turn %u, line %u: %s: %s", mistake->turn, mistake->place.line,
                    mistake_name(mistake->kind), mistake_explain(mistake, farm).text)
                 .text);
    if (job->json) {
        const bool stranded = mistake->kind == MISTAKE_STRANDED;
        add_string(&job->output, "mistake", text_of(mistake_name(mistake->kind)));
        add_number(&job->output, "line", mistake->place.line);
        add_number(&job->output, "turn", mistake->turn);
        add_string(&job->output, "move", mistake->word);
        add_number(&job->output, "ant", mistake->ant);
        add_string(&job->output, "room",
                   stranded ? farm->rooms[mistake->from].name : mistake->room_name);
    }
    return EXIT_BAD_INPUT;
}

static int judge(Job *job, const Script *script)
{
    const Transcript *transcript = &script->transcript;
    const Verdict *verdict = &script->verdict;
    const bool legal = transcript->turn_count > 0 && transcript->mistake.kind == MISTAKE_NONE;
    const bool optimal =
        legal && verdict_is_optimal(verdict, script->turns, transcript->shares_a_link);
    int status = job->optimal_only && !optimal ? EXIT_BAD_INPUT : EXIT_SUCCESS;
    command_report_notes(job->path, &transcript->notes);
    if (legal)
        announce(job, true, verdict_compare(verdict, script->turns).text);
    else if (transcript->turn_count > 0)
        status = report_mistake(job, &transcript->mistake, script->farm);
    else
        status = reject(
            job,
            &(Diagnostic){.message = phrase("the output stops before any move; the optimum is %s",
                                            phrase_count(verdict->optimum, "turn").text)});
    if (transcript->turn_count == 0 || transcript->mistake.kind == MISTAKE_STRANDED)
        hint(job);
    if (job->json) {
        add_number(&job->output, "turns", transcript->turn_count);
        add_number(&job->output, "optimum", verdict->optimum);
        add_number(&job->output, "optimum_one_ant_per_link", verdict->one_per_link_optimum);
        buffer_add_format(&job->output, ", \"optimal\": %s", optimal ? "true" : "false");
    }
    return status;
}

int main(int argc, char **argv)
{
    Job job = read_arguments(argc, argv);
    Buffer input = {0};
    Diagnostic error;
    if (!command_read(job.path, &input, &error)) {
        command_report(job.path, &error);
        return EXIT_BAD_INPUT;
    }
    job.output = command_output();
    Script script;
    int status = EXIT_SUCCESS;
    if (script_open(&script, buffer_text(&input), job.rules, lemin_puzzle.strategies[0], &error)) {
        status = judge(&job, &script);
        script_close(&script);
    } else {
        status = reject(&job, &error);
        if (!command_report_other_puzzle(job.path, buffer_text(&input), &lemin_puzzle))
            hint(&job);
    }
    if (job.json)
        buffer_add(&job.output, TEXT("}\n"));
    buffer_free(&input);
    return command_finish(&command, &job.output, status);
}
