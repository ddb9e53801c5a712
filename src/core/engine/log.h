/*
 * A log is what a student's program printed on stderr. Each line is a step. A plain line is only
 * shown. An event is a line "[FILE:LINE: ]@word arguments", which the puzzle plays and checks.
 */
#ifndef VIVARIUM_ENGINE_LOG_H
#define VIVARIUM_ENGINE_LOG_H

#include "core/base/source.h"
#include "core/engine/puzzle.h"

/* A longer log is shown as far as the first of these limits. */
enum { LOG_MAX_EVENTS = 1000000, LOG_MAX_LINES = 2 * LOG_MAX_EVENTS, LOG_MAX_BYTES = 48 << 20 };

/* Whoever reads a log stops after so much, which is enough to show that it is too long. */
enum { LOG_READ_BYTES = LOG_MAX_BYTES + (1 << 17) };

/* The first line of a log that the judge saves. */
#define LOG_VERSION_LINE "vivarium log 1"

/* A log that has only what Vivarium recorded starts with this, after any version line. */
#define LOG_LEFT_OUT_LINE                                                                          \
    "The program did not end this way again when it was asked for a log, so its own lines are "    \
    "left out."

/* An @ word of a puzzle. */
typedef struct LogWord {
    const char *name;      /* without the @ */
    const char *arguments; /* as a reader is told them: "HEX DIST" */
    const char *meaning;   /* in a few words; NULL if only Vivarium itself writes the word */

    /* Whether the arguments have the right number and form. If not, the line counts as torn. */
    bool (*is_whole)(Text arguments);
} LogWord;

/* LogLine.word for a line that is no event. */
enum { LOG_PLAIN = -1, LOG_TORN = -2, LOG_VERSION = -3 };

typedef struct LogLine {
    uint32_t number; /* from 1; it is also the step that shows the line */
    int word;        /* an index into LogRules.words, or one of the three above */
    Text text;       /* all that follows "FILE:LINE: ", which is a user's text */
    Text arguments;  /* of an event */
    Text printed_at; /* "FILE:LINE", or empty */
} LogLine;

typedef enum LogFindingKind {
    FINDING_ON_LINE,
    FINDING_AT_END,   /* it is about the whole log, and not about its last line */
    FINDING_HARMLESS, /* it cannot make an answer wrong, so it is always a note */
} LogFindingKind;

/* A puzzle's own log begins with this. */
typedef struct Log {
    const struct LogRules *rules;
    Source source;
    uint32_t *starts; /* the offset of each line, and of the end */
    int16_t *words;   /* LogLine.word of each line */
    uint32_t count;   /* of lines */
    uint32_t events;
    uint32_t torn;       /* lines that have an @ word, but not as it should be. They are skipped */
    uint32_t first_torn; /* the number of the first of those, or 0 */
    bool is_cut;         /* it went on past a limit */
    bool lacks_prints;   /* it has LOG_LEFT_OUT_LINE */

    bool has_answer;
    bool answer_fails; /* it is wrong or longer. Only then is a finding a mistake, and not a note */

    /* The first step that cannot be right, from log_set_finding. With none, its line is 0. */
    uint32_t finding_line;
    Phrase finding;
    LogFindingKind finding_kind;

    /* How the puzzle read the log, or why it could not check it, as sentences; or empty. */
    Phrase remark;
    bool remark_explains; /* it says where to look for the cause of a failed answer */
} Log;

/* What a log is opened with. The texts have not been normalised, and outlive the log. */
typedef struct LogRequest {
    Text input; /* if the puzzle's answers include their input, this may be a whole answer */
    Text text;
    const RuleSet *rules;   /* or NULL */
    Text answer;            /* the program's; it has no data if there is none */
    const Verdict *verdict; /* on that answer, or NULL */
} LogRequest;

/* Runs the program on an input with VIVARIUM_LOG=1, and adds its stderr to `log`. */
typedef struct LogAsker {
    bool (*ask)(const void *context, Text input, Buffer *log);
    const void *context;
} LogAsker;

/* What a puzzle knows about logs. */
typedef struct LogRules {
    const LogWord *words; /* ends with one that has no name */
    const char *print;    /* the C statement to add first, and ... */
    const char *where;    /* ... where to add it: "where a hexagon leaves the queue" */
    size_t size;          /* of the puzzle's own log */

    /*
     * Parses the input and checks the events. The Log is filled in, and the rest is zeros. It fails
     * only for a bad input or a lack of memory, and never for what the log has.
     */
    bool (*open)(Log *log, const LogRequest *request, Diagnostic *error);

    /* Frees what `open` allocated, even if that failed or was not called. May be NULL. */
    void (*close)(Log *log);

    /* The bytes of a state: what the lines so far have done. It starts as zeros, and is copied. */
    size_t (*state_size)(const Log *log);

    /* Plays one event. */
    void (*play)(const Log *log, void *state, const LogLine *line);

    /* An event in a sentence. `state` is as `play` has left it. */
    Phrase (*describe)(const Log *log, const void *state, const LogLine *line);

    /* Writes the events of one of our strategies at the same work. It fails if that has none. */
    bool (*write_ours)(const Log *log, const Strategy *strategy, Buffer *out, Diagnostic *error);

    /* Gets the log from a program. If NULL, it is the stderr of one run on the whole input. */
    bool (*collect)(Text input, const Verdict *verdict, LogAsker asker, Buffer *log);
} LogRules;

/* Fills an empty buffer from a file, or from stdin for "-". It stops if there is no end. */
bool log_read_path(const char *path, Buffer *into, Diagnostic *error);

/* NULL on failure. */
Log *log_open(const Puzzle *puzzle, const LogRequest *request, Diagnostic *error);
void log_close(Log *log);

/* `number` is from 1 to `count`. */
LogLine log_line(const Log *log, uint32_t number);

/* Moves `line`, which starts as {0}, to the next event. False if there is none. */
bool log_next_event(const Log *log, LogLine *line);

/* Keeps a finding, unless there is one on that line or an earlier one. No capital, no full stop. */
void log_set_finding(Log *log, uint32_t line, const char *format, ...) PRINTF_LIKE(3);

/* The same for FINDING_AT_END. */
void log_set_finding_at_end(Log *log, const char *format, ...) PRINTF_LIKE(2);

/* The same for FINDING_HARMLESS. Any other finding takes its place. */
void log_set_note(Log *log, uint32_t line, const char *format, ...) PRINTF_LIKE(3);

static inline bool log_has_mistake(const Log *log)
{
    return log->finding_line > 0 && log->answer_fails && log->finding_kind != FINDING_HARMLESS;
}

/* The "FILE:LINE" of the student's print that the finding is about; or empty. */
Text log_finding_printed_at(const Log *log);

/* "Mistake at line 12 of the log, printed at heap.c:40", for a log that has a finding. */
Phrase log_finding_title(const Log *log);

/* What ends the finding as a sentence: ".", or "" after a question mark. */
const char *log_finding_stop(const Log *log);

/* What it means that there is no mistake, as a sentence; or "" if there is one. */
const char *log_conclusion(const Log *log);

/* What was skipped or left out, as sentences; or empty. */
Phrase log_damage(const Log *log);

/*
 * Takes the next word off a plain line. A word is a run of letters, digits, '_' and characters
 * outside ASCII, so "(3,4)" and "x=3 y=4" both have the words 3 and 4. False when there is none.
 */
bool log_next_plain_word(Text *rest, Text *word);

/* The rest is in log_replay.c: a run that has a step and a row for each line. */

/* NULL when out of memory. */
Run *log_replay_start(const Log *log);
const void *log_replay_state(const Run *run);

/* The line of the run's latest step. Before the first, it is plain and empty, with the number 0. */
LogLine log_replay_line(const Run *run);

#endif
