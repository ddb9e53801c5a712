/*
 * Finds out on the simplest inputs how a program wants its input. Its algorithm is then judged in
 * that way, so that one habit does not fail every case.
 */
#include "runner/case_run.h"

#include "core/base/source.h"

#include <stdio.h>

/* So many of a suite's first cases are valid, and any working program answers them. */
enum { SIMPLE_CASES = 3, MOST_BYTES_CHECKED = 1 << 20 };

/* The bits of a way's number. Ways with lower numbers are tried first. */
enum { WAY_OTHER = 1, WAY_NO_NEWLINE = 2, WAY_CRLF = 4, WAY_NAME = 8, WAYS = 16 };

/* From worst to best. */
typedef enum Reply { REPLY_NONE, REPLY_WRONG, REPLY_RIGHT } Reply;

typedef struct Search {
    JudgeSetup setup;
    Case items[SIMPLE_CASES];
    Path named_folder; /* which the program has put before the input's path; or empty */
    Path start_folder; /* made when it is first needed */
    Diagnostic *error;
    Reply best_reply;
    InputWay best_way;
    CaseRun best;
} Search;

static Case simple_case(const JudgeSetup *setup, uint32_t index)
{
    const TestCase *test = &setup->puzzle->judge->cases[index];
    return (Case){test->name, test, .seed = 1, .runs = 1};
}

static bool run_once(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    CaseRun trial = {0};
    const bool ran = case_read_input(run->item, setup->puzzle, &run->input, error) &&
                     case_run_try(setup, run, (Launch){0}, &trial, error);
    case_run_take(run, &trial);
    case_run_free(&trial);
    return ran;
}

/* An answer counts even if a sanitizer or a crash follows it. */
static Reply reply_of(const JudgeSetup *setup, const CaseRun *run)
{
    const Answer answer = case_run_answer(setup, run);
    Verdict verdict;
    if (run->output.out.length > MOST_BYTES_CHECKED ||
        !judge_check(setup->puzzle, &answer, &verdict, IGNORED_ERROR))
        return REPLY_NONE;
    if (verdict.grade != GRADE_WRONG)
        return REPLY_RIGHT;
    return strcmp(verdict.kind, NO_ANSWER) != 0 ? REPLY_WRONG : REPLY_NONE;
}

/* "says \"usage: ./lem-in FILE\"" */
static Phrase describe_result(const JudgeSetup *setup, const CaseRun *run, Reply reply)
{
    const Answer answer = case_run_answer(setup, run);
    const Text words = judge_own_words(&answer, NULL, NULL);
    if (run->outcome == OUTCOME_TIMEOUT || run->outcome == OUTCOME_ENDLESS)
        return phrase("does not end");
    if (run->outcome != OUTCOME_WRONG)
        return phrase("crashes (%s)", judge_quote(text_of(run->verdict.sentence.text)).text);
    if (reply == REPLY_WRONG)
        return phrase("gives a wrong answer");
    if (words.length > 0)
        return phrase("says \"%s\"", judge_quote(words).text);
    return phrase("prints nothing, and exits with %d", answer.status);
}

static bool is_name_character(char c)
{
    return c > ' ' && !strchr("\"':=(`", c);
}

/* In "cannot open maps//tmp/input.txt", that folder is "maps/". */
static void find_named_folder(Search *search, Text output)
{
    const Text path = text_of(search->setup.runner.input_folder.text);
    const size_t end = text_search(output, path);
    size_t start = end;
    while (end < output.length && start > 0 && is_name_character(output.data[start - 1]))
        start--;
    const Path folder = path_format("%.*s", (int)(end - start), output.data + start);
    if (folder.text[0] && folder.text[0] != '/' && !strstr(folder.text, "..") &&
        folder.text[end - start - 1] == '/')
        search->named_folder = folder;
}

static bool make_start_folder(Search *search)
{
    return search->start_folder.text[0] ||
           runner_make_start_folder(&search->setup.runner, search->named_folder.text,
                                    &search->start_folder, search->error);
}

/* False if the way makes no sense for this command. */
static bool set_way(JudgeSetup *setup, uint32_t number)
{
    setup->traits.way = (InputWay){.is_other = number & WAY_OTHER,
                                   .crlf = number & WAY_CRLF,
                                   .no_final_newline = number & WAY_NO_NEWLINE};
    if (setup_command_names_input(setup))
        return !(number & WAY_OTHER);
    return !(number & WAY_NAME) || setup_adds_path(setup);
}

static bool try_way(Search *search, uint32_t index, uint32_t number, Traits *traits)
{
    JudgeSetup *setup = &search->setup;
    if (!set_way(setup, number))
        return true;
    if (number & WAY_NAME) {
        if (!make_start_folder(search))
            return false;
        setup->traits.way.folder = search->start_folder;
    }
    CaseRun run = {.item = &search->items[index]};
    const bool ran = run_once(setup, &run, search->error);
    const Reply reply = ran ? reply_of(setup, &run) : REPLY_NONE;
    if (ran && reply != REPLY_RIGHT && !traits->plain_result.text[0])
        traits->plain_result = describe_result(setup, &run, reply);
    find_named_folder(search, buffer_text(&run.output.out));
    find_named_folder(search, buffer_text(&run.output.err));
    const bool was_stopped = run.output.result.exit_kind == EXIT_KIND_TIMEOUT ||
                             run.output.result.exit_kind == EXIT_KIND_ENDLESS;
    if (was_stopped)
        setup->timeouts.in_a_row = FULL_TIMEOUTS;
    traits->hangs &= was_stopped;
    if (reply > search->best_reply) {
        case_run_free(&search->best);
        search->best = run;
        search->best_reply = reply;
        search->best_way = setup->traits.way;
    } else {
        case_run_free(&run);
    }
    return ran;
}

/*
 * A bug or a race may fail one simple case, so all of them get the plain way first. A program that
 * hangs in both ways of starting is not tried further.
 */
static bool find_way(Search *search, Traits *traits)
{
    bool ran = true;
    for (uint32_t i = 0; ran && i < SIMPLE_CASES && search->best_reply != REPLY_RIGHT; i++)
        ran = try_way(search, i, 0, traits);
    for (uint32_t number = 1; number < WAYS && (number == WAY_OTHER || !traits->hangs); number++)
        for (uint32_t i = 0; ran && i < 2 && search->best_reply != REPLY_RIGHT; i++)
            ran = try_way(search, i, number, traits);
    return ran;
}

static bool fits_school(const JudgeSetup *setup, const CaseRun *run, const RuleSet *school)
{
    Answer answer = case_run_answer(setup, run);
    answer.rules = school;
    answer.slip_apart = false;
    Verdict verdict;
    return (setup_command_names_input(setup) || school->takes_path == setup_adds_path(setup)) &&
           judge_check(setup->puzzle, &answer, &verdict, IGNORED_ERROR) &&
           verdict.grade != GRADE_WRONG;
}

static Phrase find_advice(const JudgeSetup *setup, const CaseRun *run)
{
    const RuleSet *named = setup->rules;
    if (named ? fits_school(setup, run, named) : !setup->traits.way.is_other)
        return (Phrase){""};
    for (const RuleSet *const *school = setup->puzzle->rules; *school; school++)
        if (fits_school(setup, run, *school))
            return phrase("It is started and answers as %s asks. For that school, give --rules %s.",
                          (*school)->name, (*school)->name);
    return (Phrase){""};
}

static void keep_usual_output(Traits *traits, const ProcessOutput *output)
{
    const int most = USUAL_OUTPUT_BYTES / 2 - 1;
    const Text out = buffer_text(&output->out);
    const Text err = buffer_text(&output->err);
    snprintf(traits->usual_output, sizeof traits->usual_output, "%.*s\n%.*s",
             (int)MIN(out.length, (size_t)most), out.data, (int)MIN(err.length, (size_t)most),
             err.data);
}

bool setup_find_traits(JudgeSetup *setup, Diagnostic *error)
{
    Traits traits = {.known = true, .hangs = true};
    setup->traits = (Traits){0};
    Search search = {*setup, .error = error};
    search.setup.waits_long = false;
    for (uint32_t i = 0; i < SIMPLE_CASES; i++)
        search.items[i] = simple_case(setup, i);
    const bool ran = find_way(&search, &traits);
    traits.answers = search.best_reply != REPLY_NONE;
    traits.way = search.best_way;
    if (ran && traits.answers) {
        search.setup.traits.way = traits.way;
        traits.advice = find_advice(&search.setup, &search.best);
        keep_usual_output(&traits, &search.best.output);
    }
    if (ran)
        setup->traits = traits;
    case_run_free(&search.best);
    return ran;
}

Phrase setup_describe_needs(const JudgeSetup *setup)
{
    const Traits *traits = &setup->traits;
    const InputWay *way = &traits->way;
    if (traits->known && !traits->answers)
        return phrase("The program answers none of the simplest inputs, however it gets them. It "
                      "%s.",
                      traits->plain_result.text);
    const char *start = setup_adds_path(setup) ? "the input's path" : "the input on stdin";
    const char *const needs[] = {
        way->folder.text[0] ? "the bare name of a file in a folder of its own"
                            : (way->is_other ? start : NULL),
        way->crlf ? "CRLF line ends" : NULL, way->no_final_newline ? "no final newline" : NULL};
    Phrase list = {""};
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (needs[i])
            phrase_add(&list, "%s%s", list.text[0] ? ", and " : "", needs[i]);
    if (!list.text[0])
        return list;
    return phrase("The program needs %s, so it is judged that way%s. Otherwise it %s.", list.text,
                  way->crlf || way->no_final_newline ? " (saved inputs have plain line ends)" : "",
                  traits->plain_result.text);
}

/* One refusal may be a small bug, so it takes most of the simple cases to lose the credit. */
static bool find_credit(JudgeSetup *setup, Diagnostic *error)
{
    uint32_t refused = 0;
    bool ran = true;
    for (uint32_t i = 0; ran && i < SIMPLE_CASES; i++) {
        const Case simple = simple_case(setup, i);
        CaseRun run = {.item = &simple};
        ran = run_once(setup, &run, error);
        refused += run.verdict.refuses;
        case_run_free(&run);
    }
    const bool never_answers = setup->traits.plain_result.text[0] && !setup->traits.answers;
    if (ran)
        setup->traits.credit =
            2 * refused > SIMPLE_CASES || never_answers ? CREDIT_DENIED : CREDIT_GIVEN;
    return ran;
}

bool case_run_check_credit(JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    if (!run->verdict.refuses || run->outcome != OUTCOME_RIGHT ||
        run->demand.kind == DEMAND_NOTHING)
        return true;
    if (setup->traits.credit == CREDIT_UNKNOWN && !find_credit(setup, error))
        return false;
    if (setup->traits.credit == CREDIT_DENIED) {
        run->outcome = OUTCOME_WRONG;
        run->beyond = NULL;
        run->verdict.slip = (Slip){0};
        verdict_set_wrong(&run->verdict, NO_CREDIT, 0,
                          "the program does not answer most of the simplest good inputs either");
    }
    return true;
}
