/* Groups the cases that did not pass by their likely cause, and puts the worst cause first. */
#include "cli/judge/suite.h"

#include "core/base/array.h"

#include <stdlib.h>

static Severity severity_of(const CaseRun *run)
{
    switch (run->outcome) {
    case OUTCOME_CRASH:
        return SEVERITY_CRASH;
    case OUTCOME_MEMORY:
        return strstr(run->verdict.kind, "leak") ? SEVERITY_LEAK : SEVERITY_CRASH;
    case OUTCOME_WRONG:
        return (run->verdict.bad_input || run->verdict.refuses) && run->demand.kind != DEMAND_SOLVE
                   ? SEVERITY_BAD_INPUT
                   : SEVERITY_WRONG;
    case OUTCOME_ENDLESS:
    case OUTCOME_TIMEOUT:
        return run->undecided ? SEVERITY_UNDECIDED : SEVERITY_HANG;
    case OUTCOME_LONGER:
        return SEVERITY_LONGER;
    default:
        return SEVERITY_NOT_CHECKED;
    }
}

static Phrase title_of_wrong(const Verdict *verdict)
{
    if (strcmp(verdict->kind, NO_CREDIT) == 0)
        return phrase(
            "it does not answer good inputs either, so it gets no credit for refusing bad ones");
    if (strcmp(verdict->kind, NO_ANSWER) != 0)
        return phrase("%s", verdict->kind);
    return verdict->refuses ? phrase("it refuses a valid input")
                            : phrase("its answer is missing or incomplete");
}

static Phrase title_of(const CaseRun *run)
{
    const Verdict *verdict = &run->verdict;
    const StackFrame *top = stack_top(run->stack);
    switch (run->outcome) {
    case OUTCOME_CRASH:
        return phrase("a crash (%s)%s%s", judge_quote(text_of(verdict->sentence.text)).text,
                      top ? " at " : "", top ? stack_frame_place(top).text : "");
    case OUTCOME_MEMORY:
        return phrase("%s%s%s", verdict->kind, verdict->where.text[0] ? " at " : "",
                      verdict->where.text);
    case OUTCOME_ENDLESS:
        return phrase("it prints without end");
    case OUTCOME_TIMEOUT:
        if (run->output.result.ended_early)
            return phrase("a deadlock");
        return phrase("%sit was still running after %g s%s", run->undecided ? UNDECIDED ": " : "",
                      run->waited,
                      run->demand.kind == DEMAND_REFUSE ? " on an input that it should refuse"
                                                        : "");
    case OUTCOME_SKIPPED:
        return phrase("the judge could not check it");
    default:
        return title_of_wrong(verdict);
    }
}

static bool have_same_place(const Stack *a, const Stack *b)
{
    return stack_top(a) && stack_top(b) &&
           strcmp(stack_frame_place(stack_top(a)).text, stack_frame_place(stack_top(b)).text) == 0;
}

/* A program that does not end on a small fixed input is stuck. On a generated one it may be slow.
 */
static bool is_same_sort(const Case *a, const Case *b)
{
    return a->topic == b->topic && !a->test->text == !b->test->text;
}

static bool lacks_answer(const CaseRun *run)
{
    return run->outcome == OUTCOME_WRONG &&
           (strcmp(run->verdict.kind, NO_ANSWER) == 0 || strcmp(run->verdict.kind, NO_CREDIT) == 0);
}

/* If a program does not answer even the simplest inputs, what other inputs have is no cause. */
static bool has_cause(const Traits *traits, const CaseRun *run, const Cause *cause)
{
    const CaseRun *first = &cause->run;
    if (cause->severity == SEVERITY_FORMAT || cause->severity == SEVERITY_REMARK ||
        run->outcome != first->outcome)
        return false;
    if (run->outcome == OUTCOME_SKIPPED ||
        (!traits->answers && lacks_answer(run) && lacks_answer(first)))
        return true;
    if (stack_top(run->stack) && stack_top(first->stack))
        return have_same_place(run->stack, first->stack);
    if (run->outcome == OUTCOME_CRASH) {
        const char *name = first->verdict.sentence.text; /* such as "KeyError: 'a'" */
        return strncmp(name, run->verdict.sentence.text, strcspn(name, ":") + 1) == 0;
    }
    if (severity_of(run) == SEVERITY_BAD_INPUT && cause->severity == SEVERITY_BAD_INPUT)
        return strcmp(run->verdict.kind, first->verdict.kind) == 0;
    return case_run_same_failure(first, run) &&
           (run->outcome < OUTCOME_ENDLESS || run->outcome > OUTCOME_TIMEOUT ||
            is_same_sort(run->item, first->item));
}

static bool add_case(Cause *cause, uint32_t index)
{
    uint32_t *cases = array_grow(cause->cases, &cause->capacity, cause->count + 1, sizeof *cases);
    if (!cases)
        return false;
    cause->cases = cases;
    cause->cases[cause->count++] = index;
    return true;
}

static Cause *add_cause(Causes *causes, Severity severity, Phrase title)
{
    Cause *items = array_grow(causes->items, &causes->capacity, causes->count + 1, sizeof *items);
    if (!items)
        return NULL;
    causes->items = items;
    items[causes->count] = (Cause){.severity = severity, .title = title};
    return &items[causes->count++];
}

/* The copy is wrong for its slip alone, whatever else is wrong with the run. */
static bool copy_for_slip(CaseRun *copy, const CaseRun *run, const Slip *slip)
{
    *copy = (CaseRun){run->item,
                      .has_demand = true,
                      .demand = run->demand,
                      .output.result = run->output.result,
                      .waited = run->waited,
                      .outcome = OUTCOME_WRONG,
                      .verdict = VERDICT_RIGHT};
    copy->verdict.bad_input = run->verdict.bad_input;
    copy->verdict.refuses = run->verdict.refuses;
    copy->verdict.slip = *slip;
    copy->verdict.slip.fails = true;
    verdict_count_slip(&copy->verdict);
    buffer_add(&copy->input, buffer_text(&run->input));
    buffer_add(&copy->output.out, buffer_text(&run->output.out));
    buffer_add(&copy->output.err, buffer_text(&run->output.err));
    return !copy->input.failed && !copy->output.out.failed && !copy->output.err.failed;
}

static bool add_slip(Causes *causes, const CaseRun *run, const Slip *slip, uint32_t index)
{
    if (!slip->cause)
        return true;
    const Severity severity = slip->fails ? SEVERITY_FORMAT : SEVERITY_REMARK;
    for (Cause *each = causes->items; each && each < causes->items + causes->count; each++)
        if (each->severity == severity && strcmp(each->title.text, slip->cause) == 0)
            return add_case(each, index);
    Cause *cause = add_cause(causes, severity, phrase("%s", slip->cause));
    return cause && copy_for_slip(&cause->run, run, slip) && add_case(cause, index);
}

/* A diagnosis can tell two bugs with one symptom apart, so such failures start as a cause each. */
static bool gets_own_diagnosis(const Causes *causes, const Suite *suite, const CaseRun *run)
{
    enum { MAX_DIAGNOSES = 20, MAX_INPUT_BYTES = 1 << 15 };
    return suite->save && suite->setup.puzzle->judge->diagnose && run->outcome == OUTCOME_WRONG &&
           run->verdict.given.text[0] && causes->count < MAX_DIAGNOSES &&
           run->input.length <= MAX_INPUT_BYTES;
}

/* If it keeps the run, it leaves zeros in its place. */
static bool add_failure(Causes *causes, const Suite *suite, CaseRun *run, uint32_t index)
{
    const bool is_apart = gets_own_diagnosis(causes, suite, run);
    for (Cause *each = causes->items; each && each < causes->items + causes->count; each++)
        if (has_cause(&suite->setup.traits, run, each) &&
            (!is_apart || each->run.item->test == run->item->test))
            return add_case(each, index);
    Cause *cause = add_cause(causes, severity_of(run), title_of(run));
    if (!cause)
        return false;
    cause->run = *run;
    *run = (CaseRun){0};
    return add_case(cause, index);
}

/* A slip in how the program gets its input is in every case, even in one that has another. */
bool causes_add(Causes *causes, const Suite *suite, CaseRun *run, uint32_t index)
{
    const Slip *own = &run->verdict.slip;
    const Slip way = setup_way_slip(&suite->setup);
    const bool added =
        run->beyond || (add_slip(causes, run, &way, index) &&
                        (own->cause == way.cause || add_slip(causes, run, own, index)) &&
                        (run->outcome == OUTCOME_RIGHT || add_failure(causes, suite, run, index)));
    case_run_free(run);
    return added;
}

/* Of two that are equally bad, that of the simpler case is easier to find, and may cause both. */
static int compare(const void *left, const void *right)
{
    const Cause *a = left;
    const Cause *b = right;
    if (a->severity != b->severity)
        return a->severity < b->severity ? -1 : 1;
    return (a->cases[0] > b->cases[0]) - (a->cases[0] < b->cases[0]);
}

void causes_sort(Causes *causes)
{
    if (causes->count > 1)
        qsort(causes->items, causes->count, sizeof *causes->items, compare);
}

const char *cause_source(const Cause *cause)
{
    const CaseRun *run = &cause->run;
    if (run->verdict.source || run->outcome != OUTCOME_WRONG || cause->severity >= SEVERITY_FORMAT)
        return run->verdict.source;
    return run->demand.kind <= DEMAND_REFUSE ? run->demand.source : NULL;
}

bool cause_fails(const Suite *suite, const Cause *cause)
{
    return cause->severity == SEVERITY_LONGER ? suite->only_optimal
                                              : cause->severity != SEVERITY_REMARK;
}

/*
 * A guess's first sentence names the bug. With no guess, a generated case says nothing new, and a
 * fixed one joins others that have none.
 */
static bool have_same_guess(const Cause *earlier, const Cause *later)
{
    const char *first = earlier->diagnosis ? earlier->diagnosis->guess.text : "";
    const char *second = later->diagnosis ? later->diagnosis->guess.text : "";
    if (!later->run.verdict.given.text[0] || earlier->severity != later->severity ||
        strcmp(earlier->run.verdict.kind, later->run.verdict.kind) != 0)
        return false;
    return (!second[0] && !later->run.item->test->text) ||
           strncmp(first, second, strcspn(first, ".") + 1) == 0;
}

static int compare_cases(const void *left, const void *right)
{
    const uint32_t *a = left;
    const uint32_t *b = right;
    return (*a > *b) - (*a < *b);
}

static void cause_free(Cause *cause)
{
    case_run_free(&cause->run);
    free(cause->diagnosis);
    free(cause->cases);
}

bool causes_merge_into_earlier(Causes *causes, uint32_t index)
{
    Cause *later = &causes->items[index];
    for (Cause *earlier = causes->items; earlier < later; earlier++) {
        if (!have_same_guess(earlier, later) &&
            !(earlier->severity == later->severity &&
              have_same_place(earlier->run.stack, later->run.stack)))
            continue;
        uint32_t *cases = array_grow(earlier->cases, &earlier->capacity,
                                     earlier->count + later->count, sizeof *cases);
        if (!cases)
            return false;
        earlier->cases = cases;
        memcpy(cases + earlier->count, later->cases, later->count * sizeof *cases);
        earlier->count += later->count;
        qsort(cases, earlier->count, sizeof *cases, compare_cases);
        cause_free(later);
        memmove(later, later + 1, (--causes->count - index) * sizeof *later);
        return true;
    }
    return false;
}

void causes_free(Causes *causes)
{
    for (uint32_t i = 0; i < causes->count; i++)
        cause_free(&causes->items[i]);
    free(causes->items);
}
