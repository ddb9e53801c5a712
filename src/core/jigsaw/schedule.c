#include "core/jigsaw/schedule.h"

#include "core/jigsaw/check.h"
#include "core/jigsaw/verify.h"

#include <stdlib.h>

static bool record(JigsawScript *script, Diagnostic *error)
{
    const JigsawOptions options = {script->setup.method, script->setup.threads, JIGSAW_PACED};
    JigsawAttempt attempt;
    if (!jigsaw_attempt(&attempt, script->jigsaw, options, error))
        return false;
    script->misled = jigsaw_check(script->jigsaw, attempt.grid, options.threads) == JIGSAW_WRONG;
    const bool solvable =
        !script->misled || jigsaw_settle(script->jigsaw, attempt.grid, options.threads, error);
    if (solvable) {
        script->log = attempt.log;
        attempt.log = (JigsawLog){0};
    }
    jigsaw_attempt_free(&attempt);
    return solvable;
}

bool jigsaw_script_create(JigsawScript *script, const Jigsaw *jigsaw, JigsawSetup setup,
                          Diagnostic *error)
{
    *script = (JigsawScript){.jigsaw = jigsaw, .setup = setup};
    script->guard = jigsaw_guard_of(setup.method);
    if (setup.scheduler == JIGSAW_REAL)
        return record(script, error);
    return setup.method == JIGSAW_SCAN ||
           jigsaw_index_create(&script->index, jigsaw, setup.threads) || FAIL_NO_MEMORY(error);
}

void jigsaw_script_free(JigsawScript *script)
{
    jigsaw_log_free(&script->log);
    jigsaw_index_free(&script->index);
    free(script->choices);
    *script = (JigsawScript){0};
}

Run *jigsaw_script_start(const JigsawScript *script)
{
    return jigsaw_strategies[script->setup.method]->start(script);
}

bool jigsaw_script_choose(JigsawScript *script, JigsawChoice choice)
{
    if (choice.thread >= script->setup.threads.count)
        return false;
    JigsawChoice *choices = realloc(script->choices, (script->choice_count + 1) * sizeof choice);
    if (!choices)
        return false;
    script->choices = choices;
    while (script->choice_count > 0 && choices[script->choice_count - 1].step >= choice.step)
        script->choice_count--;
    choices[script->choice_count++] = choice;
    return true;
}

void jigsaw_script_guard(JigsawScript *script, bool guarded)
{
    script->guard = guarded ? jigsaw_guard_of(script->setup.method) : JIGSAW_UNGUARDED;
    script->choice_count = 0;
}
