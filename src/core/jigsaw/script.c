#include "core/jigsaw/script.h"

static bool record(JigsawScript *script, Diagnostic *error)
{
    const JigsawOptions options = {script->setup.method, script->setup.crew, JIGSAW_PACED};
    JigsawAttempt attempt;
    if (!jigsaw_attempt(&attempt, script->jigsaw, options, error))
        return false;
    script->log = attempt.log;
    attempt.log = (JigsawLog){0};
    jigsaw_attempt_free(&attempt);
    return true;
}

bool jigsaw_script_create(JigsawScript *script, const Jigsaw *jigsaw, JigsawSetup setup,
                          Diagnostic *error)
{
    *script = (JigsawScript){.jigsaw = jigsaw, .setup = setup};
    script->guard = jigsaw_guard_of(setup.method);
    if (setup.scheduler == JIGSAW_REAL)
        return record(script, error);
    if (setup.unguarded)
        script->guard = JIGSAW_UNGUARDED;
    return setup.method == JIGSAW_SCAN || jigsaw_index_create(&script->index, jigsaw, setup.crew) ||
           FAIL_NO_MEMORY(error);
}

void jigsaw_script_free(JigsawScript *script)
{
    jigsaw_log_free(&script->log);
    jigsaw_index_free(&script->index);
    buffer_free(&script->schedule);
    *script = (JigsawScript){0};
}

Run *jigsaw_script_start(const JigsawScript *script)
{
    return jigsaw_strategies[script->setup.method]->start(script);
}

uint64_t jigsaw_script_length(const JigsawScript *script)
{
    return script->schedule.length / sizeof(uint16_t);
}

uint32_t jigsaw_script_choice(const JigsawScript *script, uint64_t step)
{
    uint16_t thread = 0;
    memcpy(&thread, script->schedule.data + step * sizeof thread, sizeof thread);
    return thread;
}

bool jigsaw_script_choose(JigsawScript *script, uint64_t step, uint32_t thread)
{
    if (step > jigsaw_script_length(script) || thread >= script->setup.crew.size ||
        script->schedule.failed)
        return false;
    const uint16_t entry = (uint16_t)thread;
    script->schedule.length = step * sizeof entry;
    buffer_add(&script->schedule, (Text){(const char *)&entry, sizeof entry});
    return !script->schedule.failed;
}
