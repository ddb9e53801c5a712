/* Lets the limit on output follow the size of the right answer. */
#include "runner/case_run.h"

#include "core/base/source.h"

/* A legal answer may be longer than ours, or have more spaces. */
enum { TIMES_OUR_ANSWER = 3 };

bool case_run_allow_long_answer(const JudgeSetup *setup, CaseRun *run, Launch once,
                                Diagnostic *error)
{
    const Judge *judge = setup->puzzle->judge;
    if (run->outcome != OUTCOME_ENDLESS || once.keeps_log || !judge->answer_bytes)
        return true;
    const uint64_t ours = judge->answer_bytes(buffer_text(&run->input), setup->rules);
    if (ours > INPUT_MAX_BYTES) {
        Diagnostic cause;
        diagnostic_set(&cause, NOWHERE, "not checked: the right answer is longer than %d MiB",
                       INPUT_MAX_BYTES >> 20);
        case_run_skip(run, &cause);
        return true;
    }
    once.max_output = TIMES_OUR_ANSWER * ours;
    if (once.max_output <= runner_usual_max_output(run->input.length))
        return true;
    if (!case_run_launch(setup, run, once, &run->output, error))
        return false;
    case_run_check(setup, run);
    return true;
}
