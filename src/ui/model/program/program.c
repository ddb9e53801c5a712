#include "ui/model/program/program.h"

#include <unistd.h>

#define TRIAL_SECONDS 2.0

static const char *watched_path(const Program *program, size_t word)
{
    return program_is_picked(program) ? program->file.text : program->setup.command[word];
}

/* The program itself, a script that it is given first, and any program that it is to start. */
static void watch_words(Program *program)
{
    char *const *words = program->setup.command;
    for (size_t i = 0; i < MAX_WATCHED_WORDS && words[i]; i++) {
        if (i == 0 && strchr(words[i], '/'))
            file_watch_expect(&program->watches[i], watched_path(program, i));
        else if (i == 1 || (i > 1 && access(words[i], X_OK) == 0))
            file_watch_start(&program->watches[i], words[i]);
    }
}

void program_open(Program *program, const Platform *platform, JudgeSetup setup, uint32_t threads)
{
    program->platform = platform;
    program->setup = setup;
    program->argument = phrase("%u", threads);
    program->own_test =
        (TestCase){"input", .argument = threads > 0 ? program->argument.text : NULL};
    program->own_case = (Case){program->own_test.name, &program->own_test, .runs = 1};
    program->item = &program->own_case;
    watch_words(program);
}

void program_open_file(Program *program, const Platform *platform, const char *path, double timeout,
                       const char *puzzle_name, const char *rules_name)
{
    program->file = path_absolute_folder(path);
    program->folder = path_folder(program->file.text);
    program->word = path_format("./%s", path_name(path));
    program->command[0] = program->word.text;
    program_open(
        program, platform,
        (JudgeSetup){.command = program->command, .timeout = timeout, .is_own_folder = true}, 0);
    trial_list_open(&program->trials, puzzle_name, rules_name);
}

void program_choose_trial(Program *program, uint32_t index)
{
    TrialList *list = &program->trials;
    list->chosen = list->selected = index;
    if (program->job.setup.puzzle != list->trials[index].puzzle)
        program->job.cancelled = true;
}

bool program_end_trials(Program *program, const Trial *trial)
{
    JudgeSetup setup = program->setup;
    Diagnostic error;
    setup.puzzle = trial->puzzle;
    setup.rules = trial->school;
    if (!suite_list_open(&program->suite, &setup, &error)) {
        suite_list_close(&program->suite);
        program->trials.problem = error.message;
        return false;
    }
    program->setup = setup;
    program->trials.count = 0;
    return true;
}

void program_close(Program *program)
{
    program->job.cancelled = true;
    program_take_job(program, true);
    program_result_free(&program->result);
    suite_list_close(&program->suite);
    *program = (Program){0};
}

Phrase program_name(const Program *program)
{
    Phrase name = {""};
    for (char *const *word = program->setup.command; *word; word++)
        phrase_add(&name, "%s%s", name.text[0] ? " " : "", phrase_escaped(text_of(*word)).text);
    return name;
}

void program_run_again(Program *program)
{
    program->job.cancelled = true;
    program->setup.traits = (Traits){0};
    program->advice = (Phrase){""};
    program->result_is_old = true;
    suite_list_run_again(&program->suite);
    trial_list_run_again(&program->trials);
}

bool program_watch(Program *program, double elapsed)
{
    char *const *words = program->setup.command;
    bool changed = false;
    for (size_t i = 0; i < MAX_WATCHED_WORDS && words[i]; i++) {
        if (file_watch_update(&program->watches[i], watched_path(program, i), elapsed)) {
            file_watch_start(&program->watches[i], watched_path(program, i));
            changed = true;
        }
    }
    if (changed)
        program_run_again(program);
    return changed;
}

ProgramNews program_take_job(Program *program, bool wait)
{
    ProgramJob *job = &program->job;
    if (!program->has_job || (!wait && !job->done))
        return PROGRAM_NO_NEWS;
    program_job_wait(job);
    program->has_job = false;
    if (job->cancelled) {
        program_result_free(&job->result);
        return PROGRAM_NO_NEWS;
    }
    if (trial_list_is_open(&program->trials)) {
        if (job->result.ran)
            trial_list_record(&program->trials, &job->result.run);
        else
            program->trials.problem = job->result.error.message;
        program_result_free(&job->result);
        return PROGRAM_CASE_DONE;
    }
    program->setup.traits = job->setup.traits;
    program->advice = setup_describe_needs(&job->setup);
    if (job->setup.traits.advice.text[0])
        phrase_add(&program->advice, "%s%s", program->advice.text[0] ? " " : "",
                   job->setup.traits.advice.text);
    if (job->kind == JOB_CASE) {
        if (!job->result.ran)
            case_run_skip(&job->result.run, &job->result.error);
        suite_list_record(&program->suite, &job->result.run);
        program_result_free(&job->result);
        return PROGRAM_CASE_DONE;
    }
    program_result_free(&program->result);
    program->result = job->result;
    program->result_is_old = false;
    return job->kind == JOB_SHRINK ? PROGRAM_SHRANK : PROGRAM_ANSWERED;
}

static void launch_job(Program *program)
{
    const Platform *platform = program->platform;
    platform->runner->folder = program_is_picked(program) ? program->folder.text : NULL;
    program->has_job = true;
    platform->start_job(&program->job, platform);
}

/* The trials find the rules that fit, so the job need not. */
static void start_trial(Program *program, const Trial *trial)
{
    JudgeSetup setup = program->setup;
    setup.puzzle = trial->puzzle;
    setup.rules = trial->rules[0];
    setup.timeout = setup.timeout > 0 ? setup.timeout : TRIAL_SECONDS;
    setup.traits.known = true;
    program->job = (ProgramJob){JOB_CASE, setup, .result.run.item = &trial->item};
    launch_job(program);
}

static void start_job(Program *program, ProgramJobKind kind, const Case *item, Text input)
{
    ProgramJob *job = &program->job;
    *job = (ProgramJob){kind, program->setup, .result.run.item = item};
    if (kind == JOB_CASE)
        job->setup.timeouts = program->suite.timeouts;
    job->result.has_log = kind != JOB_CASE && program->wants_log;
    if (kind != JOB_CASE)
        buffer_add(&job->result.run.input, input);
    launch_job(program);
}

void program_schedule(Program *program, Text input, uint64_t hash)
{
    const bool has_input = input.data != NULL;
    program->result_is_old |= program->wants_log && program->result.ran && !program->result.has_log;
    const bool needs_run =
        has_input && (program->result_is_old || !program_result_for(program, hash));
    program->wants_shrink &= has_input && !needs_run;
    if (program->has_job) {
        const bool is_case = program->job.kind == JOB_CASE;
        if (is_case ? needs_run || program->wants_shrink : !has_input || program->job_input != hash)
            program->job.cancelled = true;
    } else if (needs_run || program->wants_shrink) {
        start_job(program, needs_run ? JOB_RUN : JOB_SHRINK, program->item, input);
        program->job_input = hash;
        program->wants_shrink = false;
    } else if (trial_list_next(&program->trials)) {
        start_trial(program, trial_list_next(&program->trials));
    } else if (suite_list_next(&program->suite)) {
        start_job(program, JOB_CASE, suite_list_next(&program->suite), input);
    }
}

const ProgramResult *program_result_for(const Program *program, uint64_t input_hash)
{
    const ProgramResult *result = &program->result;
    return result->input_hash == input_hash && result->run.item == program->item ? result : NULL;
}

bool program_is_shrinking(const Program *program)
{
    const ProgramJob *job = &program->job;
    return program->wants_shrink ||
           (program->has_job && job->kind == JOB_SHRINK && !job->cancelled);
}
