#include "support/testing.h"

#include "core/base/random.h"
#include "core/engine/timeline.h"

enum { SEEKS = 200, CHECKPOINTS_THAT_FIT = 6 };

static uint64_t summarise(const Run *run, Fingerprint *fingerprint)
{
    const StepText step = run->strategy->describe(run);
    int line_count = 0;
    while (run->strategy->pseudocode[line_count])
        line_count++;
    assert_true(step.line >= NO_LINE && step.line < line_count);
    assert_true(step.sentence.text[0] != '\0');
    return fingerprint(run) ^ text_hash(text_of(step.sentence.text)) ^
           random_mix(run->position.row) ^ run->row_step;
}

void assert_seeking_equals_walking(const Strategy *strategy, const void *problem,
                                   uint64_t max_steps, Fingerprint *fingerprint)
{
    uint64_t *walked = calloc(max_steps + 1, sizeof *walked);
    Run *run = strategy->start(problem);
    REQUIRE(walked && run);
    walked[0] = summarise(run, fingerprint);
    for (uint64_t step = 1; run_wants_step(run, AT_STEP(max_steps)); step++) {
        strategy->advance(run, AT_STEP(step));
        REQUIRE(run->position.step == step);
        walked[step] = summarise(run, fingerprint);
    }

    const size_t memory_cap = CHECKPOINTS_THAT_FIT * strategy->size(run);
    Timeline *timeline = timeline_create(strategy->start(problem), memory_cap);
    REQUIRE(timeline);
    Random random = {run->position.step};
    for (int i = 0; i < SEEKS; i++) {
        const uint64_t step = random_next(&random) % (run->position.step + 1);
        assert_int_equal(timeline_seek(timeline, AT_STEP(step), ENDLESS), SEEK_ARRIVED);
        assert_int_equal(timeline_run(timeline)->position.step, step);
        assert_int_equal(summarise(timeline_run(timeline), fingerprint), walked[step]);
    }
    timeline_destroy(timeline);
    run_destroy(run);
    free(walked);
}
