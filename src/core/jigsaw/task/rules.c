#include "core/jigsaw/task/rules.h"

#include "core/jigsaw/judge/judge.h"

enum { SHAPES = 5 };

static const struct {
    JigsawLocking locking;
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

/* The goal can be reached in fewer than thirty steps. */
static void generate(size_t goal, uint64_t seed, Buffer *out)
{
    const uint8_t *shape = goals[goal].shapes[seed % SHAPES];
    if (!jigsaw_generate((JigsawRecipe){shape[0], shape[1], seed, true}, out, NULL, IGNORED_ERROR))
        out->failed = true;
}

/* Otherwise a thread could take a wrong piece, and leave a hole without any race. */
static bool check_pieces(const Jigsaw *jigsaw, Diagnostic *error)
{
    JigsawCell grid[JIGSAW_TASK_PIECES] = {0};
    bool has_repeats;
    if (jigsaw->count > JIGSAW_TASK_PIECES)
        return FAIL(error, NOWHERE, "the task takes up to %d pieces, and this puzzle has %s",
                    JIGSAW_TASK_PIECES, phrase_number(jigsaw->count).text);
    if (!jigsaw_find_repeats(jigsaw, &has_repeats))
        return FAIL_NO_MEMORY(error);
    return has_repeats ? FAIL(error, NOWHERE, "the task takes no pieces that share two tabs")
                       : jigsaw_backtrack(jigsaw, grid, error);
}

static JigsawFault goal_of(const JigsawTask *task)
{
    return (JigsawFault)task->base.kind;
}

static bool open_task(Task *base, Text input, Diagnostic *error)
{
    JigsawTask *task = (JigsawTask *)base;
    const JigsawFault goal = goal_of(task);
    const JigsawSetup setup = {JIGSAW_SIMULATED, JIGSAW_SCAN, {.count = goals[goal].threads}, 0};
    if (!jigsaw_parse(&task->jigsaw, input, (Threads){.count = 1}, error) ||
        !check_pieces(&task->jigsaw, error) ||
        !jigsaw_schedule_create(&task->schedule, &task->jigsaw, setup, error))
        return false;
    jigsaw_schedule_set_locking(&task->schedule, goals[goal].locking);
    task->solution = jigsaw_search(&task->schedule, 0);
    if (task->solution.outcome == JIGSAW_SEARCH_ALL_GOOD)
        return FAIL(error, NOWHERE, "on this puzzle, no schedule of %u threads leads to a %s",
                    setup.threads.count, jigsaw_fault_name(goal));
    task->run = jigsaw_schedule_start(&task->schedule);
    return (task->run && task->solution.outcome == JIGSAW_SEARCH_FOUND) || FAIL_NO_MEMORY(error);
}

static void close_task(Task *base)
{
    JigsawTask *task = (JigsawTask *)base;
    run_destroy(task->run);
    jigsaw_schedule_free(&task->schedule);
    jigsaw_free(&task->jigsaw);
}

static Phrase status(const Task *base)
{
    const JigsawTask *task = (const JigsawTask *)base;
    if (!base->done)
        return phrase("Which thread runs its next line?");
    return phrase("You made a %s in %s.", jigsaw_fault_name(goal_of(task)),
                  phrase_count(task->run->position.step, "step").text);
}

static TaskReply no_memory(void)
{
    return (TaskReply){TASK_NO_STEP, phrase("There is not enough memory to check this step.")};
}

/* `trial` is a copy of the run, which has taken the step. */
static TaskReply judge_step(JigsawTask *task, const JigsawRunState *trial)
{
    const uint32_t thread = trial->event.thread;
    if (trial->event.kind == JIGSAW_NOTHING) {
        task->mark = "It has stopped";
        return (TaskReply){TASK_WRONG,
                           phrase("Thread %u has stopped, so it has no steps left.", thread)};
    }
    const Phrase sentence = jigsaw_describe(&trial->run).sentence;
    if (trial->event.kind == JIGSAW_STILL_BLOCKED) {
        task->mark = "It must wait";
        return (TaskReply){TASK_WRONG, sentence};
    }
    task->base.done =
        goal_of(task) == JIGSAW_HOLE ? jigsaw_has_holes(trial) : trial->mistake.step > 0;
    if (task->base.done)
        return (TaskReply){TASK_RIGHT, sentence};
    /* The rest of a shortest schedule is a shortest one too, so this step needs no search. */
    if (thread == task->solution.threads[0] && task->solution.length > 1) {
        memmove(task->solution.threads, task->solution.threads + 1, --task->solution.length);
        return (TaskReply){TASK_RIGHT, sentence};
    }
    const JigsawSearch search = jigsaw_search(&task->schedule, task->schedule.choice_count);
    if (search.outcome == JIGSAW_SEARCH_FOUND) {
        task->solution = search;
        return (TaskReply){TASK_RIGHT, sentence};
    }
    if (search.outcome != JIGSAW_SEARCH_ALL_GOOD)
        return no_memory();
    task->mark = "Not this step";
    return (TaskReply){TASK_WRONG,
                       phrase("Suppose thread %u %s. After that, %s: there can be no %s.", thread,
                              jigsaw_describe_event(trial).text, goals[goal_of(task)].needs,
                              jigsaw_fault_name(goal_of(task)))};
}

static TaskReply step_thread(JigsawTask *task, uint32_t thread)
{
    const uint64_t step = task->run->position.step;
    TaskReply reply = no_memory();
    Run *trial = task->run->strategy->copy(task->run);
    if (trial && jigsaw_schedule_choose(&task->schedule, (JigsawChoice){step, thread})) {
        trial->strategy->advance(trial, AT_STEP(step + 1));
        task->marked_cell = jigsaw_run_state(trial)->threads[thread].cell;
        reply = judge_step(task, jigsaw_run_state(trial));
    }
    if (reply.outcome == TASK_RIGHT) {
        run_destroy(task->run);
        task->run = trial;
    } else {
        run_destroy(trial);
        jigsaw_schedule_forget(&task->schedule, step);
    }
    return reply;
}

/* A click beside the cards, or any digit's key, makes a line too; so those are not bad lines. */
static TaskReply play(Task *base, const TaskLine *line)
{
    JigsawTask *task = (JigsawTask *)base;
    const uint32_t count = goals[base->kind].threads;
    const uint32_t thread = line->numbers[0];
    if (!task_line_is(line, "thread", thread == NONE ? 0 : 1))
        return (TaskReply){TASK_BAD_LINE, phrase("A step is \"thread N\".")};
    task->mark = NULL;
    if (thread == NONE)
        return (TaskReply){TASK_NO_STEP, phrase("To step a thread, pick its card.")};
    if (thread >= count)
        return (TaskReply){TASK_NO_STEP, phrase("The threads are 0 to %u.", count - 1)};
    return step_thread(task, thread);
}

static Phrase describe_solution(JigsawTask *task, JigsawRace mistake)
{
    const Phrase cell = jigsaw_cell_name(&task->jigsaw, mistake.cell);
    const Phrase both = phrase("threads %d and %d", MIN(mistake.first, mistake.second),
                               MAX(mistake.first, mistake.second));
    if (goal_of(task) == JIGSAW_LOST_UPDATE)
        return phrase("Let %s each place a piece and read the count (n = placed). Only then let "
                      "them write it.",
                      both.text);
    task->mark = "Here";
    task->marked_cell = mistake.cell;
    if (goal_of(task) == JIGSAW_HOLE)
        return phrase(
            "Let %s both find cell %s empty, before either fills it. Then let both fill it.",
            both.text, cell.text);
    return phrase("Bring %s face to face, one of them in cell %s. Let each lock its own cell, "
                  "before either asks for the next.",
                  both.text, cell.text);
}

/* Which threads can make the fault soonest, and where. */
static Phrase hint(Task *base, const TaskLine *request)
{
    (void)request;
    JigsawTask *task = (JigsawTask *)base;
    const Run *run = task->run;
    task->mark = NULL;
    if (jigsaw_run_state(run)->race_count > 0)
        return phrase(
            "The count is too high already. Let any thread go on until the count is full, "
            "and then let each one stop.");
    Phrase sentence = phrase("There is not enough memory for a hint.");
    Run *trial = run->strategy->copy(run);
    if (trial && jigsaw_search_choose(&task->solution, &task->schedule, run->position.step)) {
        trial->strategy->advance(trial, AT_STEP(run->position.step + task->solution.length));
        sentence = describe_solution(task, jigsaw_run_state(trial)->mistake);
    }
    run_destroy(trial);
    jigsaw_schedule_forget(&task->schedule, run->position.step);
    return sentence;
}

static void right_line(const Task *base, const TaskLine *request, Buffer *out)
{
    (void)request;
    buffer_add_format(out, "thread %d", ((const JigsawTask *)base)->solution.threads[0]);
}

const TaskRules jigsaw_task_rules = {
    .size = sizeof(JigsawTask),
    .kinds =
        {
            [JIGSAW_HOLE] =
                {.name = "hole",
                 .goal = "These simulated threads have no locks. Schedule them so that they "
                         "all stop while a cell is still empty.",
                 .chosen_by = "no-locks"},
            [JIGSAW_LOST_UPDATE] =
                {.name = "lost update",
                 .goal = "These simulated threads count a piece in two steps. Schedule "
                         "them so that the count misses a piece.",
                 .chosen_by = "split-count"},
            [JIGSAW_DEADLOCK] =
                {.name = "deadlock",
                 .goal = "These simulated threads lock their cell, and then the next in "
                         "their row. Schedule them so that each waits for the other.",
                 .chosen_by = "neighbours"},
        },
    .generate = generate,
    .open = open_task,
    .close = close_task,
    .status = status,
    .play = play,
    .hint = hint,
    .right_line = right_line,
};
