/* Plays a log as a run, so that the timeline can seek in it. */
#include "core/engine/log.h"

#include <stdlib.h>

typedef struct LogReplay {
    Run run;
    const Log *log;
    max_align_t state[];
} LogReplay;

static const Strategy log_replay;

static Run *start(const void *problem)
{
    const Log *log = problem;
    const size_t size = sizeof(LogReplay) + log->rules->state_size(log);
    LogReplay *replay = calloc(1, size);
    if (!replay)
        return NULL;
    replay->run = (Run){&log_replay, .block_size = size,
                        .progress = log->count > 0 ? PROGRESS_PAUSED : PROGRESS_FINISHED};
    replay->log = log;
    return &replay->run;
}

static void advance(Run *run, Position goal)
{
    LogReplay *replay = (LogReplay *)run;
    const Log *log = replay->log;
    while (run_wants_step(run, goal)) {
        const uint32_t number = (uint32_t)++run->position.step;
        if (log->words[number - 1] >= 0) {
            const LogLine line = log_line(log, number);
            log->rules->play(log, replay->state, &line);
        }
        run_end_row(run);
        if (number == log->count)
            run->progress = PROGRESS_FINISHED;
    }
}

static Phrase describe_line(const Log *log, const void *state, const LogLine *line)
{
    if (line->number == 0)
        return phrase("%s", log->count > 0
                                ? "Each line that the program printed on stderr is a step."
                                : "The log is empty.");
    if (line->number == log->finding_line)
        return phrase("%s: %s%s", log_has_mistake(log) ? "Wrong" : "Note", log->finding.text,
                      log_finding_stop(log));
    if (line->word >= 0)
        return log->rules->describe(log, state, line);
    if (line->word == LOG_VERSION)
        return phrase("This log was saved by the judge.");
    if (line->text.length == 0)
        return phrase("An empty line.");
    return phrase("%s%s", line->word == LOG_TORN ? "Skipped: " : "",
                  phrase_escaped(line->text).text);
}

static StepText describe(const Run *run)
{
    const LogReplay *replay = (const LogReplay *)run;
    const LogLine line = log_replay_line(run);
    return (StepText){NO_LINE, describe_line(replay->log, replay->state, &line)};
}

static const Strategy log_replay = {
    .name = "log",
    .pseudocode = (const char *const[]){NULL},
    .start = start,
    .advance = advance,
    .copy = run_block_copy,
    .size = run_block_size,
    .describe = describe,
};

Run *log_replay_start(const Log *log)
{
    return start(log);
}

const void *log_replay_state(const Run *run)
{
    return ((const LogReplay *)run)->state;
}

LogLine log_replay_line(const Run *run)
{
    if (run->position.step == 0)
        return (LogLine){0, LOG_PLAIN, TEXT(""), TEXT(""), TEXT("")};
    return log_line(((const LogReplay *)run)->log, (uint32_t)run->position.step);
}
