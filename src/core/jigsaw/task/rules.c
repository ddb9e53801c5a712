#include "core/jigsaw/task/rules.h"

#include "core/jigsaw/judge/judge.h"

enum { SHAPES = 5 };

static const struct {
    JigsawLocking rules;
    uint32_t threads;
    uint8_t shapes[SHAPES][2]; /* columns and rows */
    const char *needs;
} goals[] = {
    /* Threads 0 and 1 have opposite orders: they meet when no other cell is left to be a hole. */
    [JIGSAW_HOLE] = {JIGSAW_NO_LOCKS,
                     3,
                     {{2, 2}, {3, 2}, {4, 1}, {2, 3}, {3, 1}},
                     "no two threads can fill the same cell while another cell is still empty"},
    [JIGSAW_LOST_UPDATE] = {JIGSAW_SPLIT_COUNT,
                            3,
                            {{3, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 3}},
                            "no two threads can both read the count before one of them writes it"},
    [JIGSAW_DEADLOCK] = {JIGSAW_NEIGHBOURS,
                         2,
                         {{4, 1}, {2, 2}, {3, 1}, {5, 1}, {3, 2}},
                         "the threads can never each hold the lock that the other one needs"},
};

void jigsaw_task_generate(JigsawFault goal, uint64_t seed, Buffer *out)
{
    const uint8_t *shape = goals[goal].shapes[seed % SHAPES];
    Diagnostic error;
    if (!jigsaw_generate((JigsawRecipe){shape[0], shape[1], seed, true}, out, NULL, &error))
        out->failed = true;
}

/* Otherwise a thread could take a wrong piece, and leave a hole without any race. */
static bool check_pieces(const Jigsaw *jigsaw, Diagnostic *error)
{
    JigsawCell grid[JIGSAW_TASK_PIECES] = {0};
    JigsawIndex index;
    if (jigsaw->count > JIGSAW_TASK_PIECES)
        return FAIL(error, NOWHERE, "the task takes up to %d pieces, and this puzzle has %s",
                    JIGSAW_TASK_PIECES, phrase_number(jigsaw->count).text);
    if (!jigsaw_index_create(&index, jigsaw, (Threads){.count = JIGSAW_CORNERS}))
        return FAIL_NO_MEMORY(error);
    bool has_repeats = false;
    for (size_t corner = 0; corner < JIGSAW_CORNERS; corner++)
        has_repeats |= index.tables[corner].has_repeats;
    jigsaw_index_free(&index);
    return has_repeats ? FAIL(error, NOWHERE, "the task takes no pieces that share two tabs")
                       : jigsaw_backtrack(jigsaw, grid, error);
}

bool jigsaw_task_open(JigsawTask *task, JigsawFault goal, Text input, Diagnostic *error)
{
    const JigsawSetup setup = {JIGSAW_SIMULATED, JIGSAW_SCAN, {.count = goals[goal].threads}, 0};
    task->goal = goal;
    if (!jigsaw_parse(&task->jigsaw, input, (Threads){.count = 1}, error) ||
        !check_pieces(&task->jigsaw, error) ||
        !jigsaw_schedule_create(&task->schedule, &task->jigsaw, setup, error))
        return false;
    jigsaw_schedule_set_locking(&task->schedule, goals[goal].rules);
    task->way = jigsaw_search(&task->schedule, 0);
    if (task->way.outcome == JIGSAW_SEARCH_ALL_GOOD)
        return FAIL(error, NOWHERE, "on this puzzle, no schedule of %u threads leads to a %s",
                    setup.threads.count, jigsaw_fault_name(goal));
    task->run = jigsaw_schedule_start(&task->schedule);
    return (task->run && task->way.outcome == JIGSAW_SEARCH_FOUND) || FAIL_NO_MEMORY(error);
}

void jigsaw_task_close(JigsawTask *task)
{
    run_destroy(task->run);
    jigsaw_schedule_free(&task->schedule);
    jigsaw_free(&task->jigsaw);
}

static bool reaches(JigsawFault goal, const JigsawRunState *state)
{
    return goal == JIGSAW_HOLE ? jigsaw_has_holes(state) : state->mistake.step > 0;
}

bool jigsaw_task_is_won(const JigsawTask *task)
{
    return reaches(task->goal, jigsaw_run_state(task->run));
}

/* `trial` is a copy of the run, which has taken the step. */
static JigsawStepVerdict judge_step(JigsawTask *task, const JigsawRunState *trial, Phrase *sentence)
{
    const uint32_t thread = trial->event.thread;
    if (trial->event.kind == JIGSAW_NOTHING) {
        *sentence = phrase("Thread %u has stopped, so it has no steps left.", thread);
        return JIGSAW_STEP_STOPPED;
    }
    *sentence = jigsaw_describe(&trial->run).sentence;
    if (trial->event.kind == JIGSAW_STILL_BLOCKED)
        return JIGSAW_STEP_BLOCKED;
    if (reaches(task->goal, trial))
        return JIGSAW_STEP_MADE;
    const JigsawSearch way = jigsaw_search(&task->schedule, task->schedule.choice_count);
    if (way.outcome == JIGSAW_SEARCH_FOUND) {
        task->way = way;
        return JIGSAW_STEP_MADE;
    }
    *sentence = phrase("Suppose thread %u %s. After that, %s: there can be no %s.", thread,
                       jigsaw_describe_event(trial).text, goals[task->goal].needs,
                       jigsaw_fault_name(task->goal));
    return way.outcome == JIGSAW_SEARCH_ALL_GOOD ? JIGSAW_STEP_SPOILS : JIGSAW_STEP_NO_MEMORY;
}

JigsawStepVerdict jigsaw_task_step(JigsawTask *task, uint32_t thread, JigsawRemark *remark)
{
    const uint64_t step = task->run->position.step;
    JigsawStepVerdict verdict = JIGSAW_STEP_NO_MEMORY;
    Run *trial = task->run->strategy->copy(task->run);
    if (trial && jigsaw_schedule_choose(&task->schedule, (JigsawChoice){step, thread})) {
        trial->strategy->advance(trial, AT_STEP(step + 1));
        remark->cell = jigsaw_run_state(trial)->threads[thread].cell;
        verdict = judge_step(task, jigsaw_run_state(trial), &remark->sentence);
    }
    if (verdict == JIGSAW_STEP_NO_MEMORY)
        *remark = (JigsawRemark){phrase("There is not enough memory to check this step."), NONE};
    if (verdict == JIGSAW_STEP_MADE) {
        run_destroy(task->run);
        task->run = trial;
    } else {
        run_destroy(trial);
        jigsaw_schedule_forget(&task->schedule, step);
    }
    return verdict;
}

static JigsawRemark describe_way(JigsawFault goal, const JigsawRunState *end)
{
    const JigsawRace mistake = end->mistake;
    const Phrase cell = jigsaw_cell_name(end->schedule->jigsaw, mistake.cell);
    const Phrase both = phrase("threads %d and %d", MIN(mistake.first, mistake.second),
                               MAX(mistake.first, mistake.second));
    if (goal == JIGSAW_HOLE)
        return (JigsawRemark){phrase("Let %s both find cell %s empty, before either fills it. Then "
                                     "let both fill it.",
                                     both.text, cell.text),
                              mistake.cell};
    if (goal == JIGSAW_LOST_UPDATE)
        return (JigsawRemark){phrase("Let %s each place a piece and read the count (n = placed). "
                                     "Only then let them write it.",
                                     both.text),
                              NONE};
    return (JigsawRemark){phrase("Bring %s face to face, one of them in cell %s. Let each lock its "
                                 "own cell, before either asks for the next.",
                                 both.text, cell.text),
                          mistake.cell};
}

JigsawRemark jigsaw_task_hint(JigsawTask *task)
{
    const Run *run = task->run;
    const JigsawSearch *way = &task->way;
    if (jigsaw_run_state(run)->race_count > 0)
        return (JigsawRemark){
            phrase("The count is too high already. Let any thread go on until the "
                   "count is full, and then let each one stop."),
            NONE};
    JigsawRemark hint = {phrase("There is not enough memory for a hint."), NONE};
    Run *trial = run->strategy->copy(run);
    if (trial && jigsaw_search_choose(way, &task->schedule, run->position.step)) {
        trial->strategy->advance(trial, AT_STEP(run->position.step + way->length));
        hint = describe_way(task->goal, jigsaw_run_state(trial));
    }
    run_destroy(trial);
    jigsaw_schedule_forget(&task->schedule, run->position.step);
    return hint;
}
