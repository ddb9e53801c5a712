/*
 * The student's program, as given after "--" or picked in the window. It is run on the open input,
 * and again whenever that or the program changes. While it has nothing else to do, it runs its
 * trials, or the cases of any suite.
 */
#ifndef VIVARIUM_UI_MODEL_PROGRAM_PROGRAM_H
#define VIVARIUM_UI_MODEL_PROGRAM_PROGRAM_H

#include "core/base/files/file_watch.h"
#include "ui/model/program/program_job.h"
#include "ui/model/program/suite_list.h"
#include "ui/model/program/trial_list.h"

enum { MAX_WATCHED_WORDS = 8 };

/* Starts as {0}, which is no program. It points into itself, so it must not be moved. */
typedef struct Program {
    const Platform *platform;
    JudgeSetup setup;                     /* it has no puzzle until an input is open */
    Phrase rules_name;                    /* of the rules that it gets then; may be empty */
    FileWatch watches[MAX_WATCHED_WORDS]; /* for each of the command's first words */
    Phrase advice;                        /* on how it is started; or empty */
    SuiteList suite;

    /* Only for one that was picked in the window. It is started as ./NAME in its own folder. */
    Path file;
    Path folder;
    Path word;
    char *command[2];
    TrialList trials; /* open until its puzzle is known */

    Phrase argument;
    TestCase own_test;
    Case own_case;    /* for an input that is not of the suite */
    const Case *item; /* the case that the open input is, or came from */

    bool has_job;
    ProgramJob job;
    uint64_t job_input; /* the hash of the input that the job started from */
    bool wants_shrink;
    bool wants_log; /* even of a run that does not fail */

    bool result_is_old;   /* it is from an earlier build */
    ProgramResult result; /* its run has no case until there is one */
} Program;

/* `threads` is the argument for a puzzle that has them, or 0 for the usual number. */
void program_open(Program *program, const Platform *platform, JudgeSetup setup, uint32_t threads);

/* Opens a program that the user has picked, and its trials. See trial_list_open for the names. */
void program_open_file(Program *program, const Platform *platform, const char *path, double timeout,
                       const char *puzzle_name, const char *rules_name);

/* The user has named the puzzle, so the other trials stop. */
void program_choose_trial(Program *program, uint32_t index);

/* Opens the suite of that trial's puzzle. If it cannot, the trials stay open, and say why. */
bool program_end_trials(Program *program, const Trial *trial);

/* Ends any run, and waits for that. It leaves no program. */
void program_close(Program *program);

static inline bool program_is_open(const Program *program)
{
    return program->setup.command != NULL;
}

static inline bool program_is_picked(const Program *program)
{
    return program->file.text[0];
}

/* "./lem-in --fast", safe to show. */
Phrase program_name(const Program *program);

/* Forgets what is known, so that everything is run again. */
void program_run_again(Program *program);

/* Calls program_run_again, and is true, once the program has been rebuilt. Call it now and then. */
bool program_watch(Program *program, double elapsed);

typedef enum ProgramNews {
    PROGRAM_NO_NEWS,
    PROGRAM_CASE_DONE,
    PROGRAM_ANSWERED,
    PROGRAM_SHRANK, /* the result is for a smaller input, which should now be opened */
} ProgramNews;

/* Takes the result of a job that is done. With `wait`, it waits for that. */
ProgramNews program_take_job(Program *program, bool wait);

/*
 * Starts the next job, or cancels one that is no longer wanted. `input` is what the program is to
 * answer. It has no data if there is none.
 */
void program_schedule(Program *program, Text input, uint64_t hash);

/* The result for an input, even if a newer one is on its way. NULL if there is none. */
const ProgramResult *program_result_for(const Program *program, uint64_t input_hash);

/* Whether a job to shrink is wanted, or is under way and has not been cancelled. */
bool program_is_shrinking(const Program *program);

#endif
