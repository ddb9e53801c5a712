#include "runner/stack/rerun.h"

#include <stdlib.h>

/* The time that gdb itself may take, and the exit code of a shell that cannot find a program. */
enum { EXTRA_SECONDS = 15, NOT_FOUND = 127 };

/* AddressSanitizer refuses to start after the library that stdbuf preloads, unless it is told. */
#define LINE_BUFFERED                                                                              \
    "export ASAN_OPTIONS=\"$ASAN_OPTIONS:verify_asan_link_order=0:detect_leaks=0\"; "              \
    "exec stdbuf -oL "

/* This goes into the program's output after two thirds of the time, and is taken out again. */
#define LATE_MARK "\0late\0"
#define PRINT_LATE_MARK "printf '\\0late\\0'"

static void add_word(Buffer *words, const char *word)
{
    buffer_add(words, (Text){word, strlen(word) + 1});
}

static void add_script(Buffer *words, const char *script)
{
    buffer_add(words, TEXT("sh\0-c\0"));
    add_word(words, script);
    add_word(words, "sh");
}

/* How long the watch takes by the wall clock, if the machine is as busy as in the first run. */
static double wall_seconds(const Rerun *rerun)
{
    const double too_short_to_tell = 0.05;
    const ProcessResult *first = &rerun->run->output.result;
    return rerun->seconds * (first->seconds + too_short_to_tell) /
           (first->charged_seconds + too_short_to_tell);
}

static void take_out_mark(Rerun *rerun)
{
    Buffer *out = &rerun->output.out;
    const Text mark = TEXT(LATE_MARK);
    const size_t at = rerun->early_bytes = text_search(buffer_text(out), mark);
    if (at == out->length)
        return;
    out->length -= mark.length;
    memmove(out->data + at, out->data + at + mark.length, out->length - at);
}

static bool launch(Rerun *rerun, Buffer *words, Launch once, Diagnostic *error)
{
    once.words = buffer_text(words);
    once.timeout =
        EXTRA_SECONDS + (rerun->seconds > 0 ? 2 * MAX(rerun->seconds, wall_seconds(rerun))
                                            : setup_timeout(rerun->setup, rerun->run->item));
    once.threads = rerun->threads;
    rerun->traces.count = rerun->signal = 0;
    rerun->fault = FAULT_OTHER;
    rerun->ended = rerun->ended_late = false;
    const bool ran = words->failed
                         ? FAIL_NO_MEMORY(error)
                         : case_run_launch(rerun->setup, rerun->run, once, &rerun->output, error);
    buffer_free(words);
    take_out_mark(rerun);
    return ran;
}

static void add_command(Buffer *words, const char *command)
{
    add_word(words, "-ex");
    add_word(words, command);
}

/* The program is gdb's only child. Its running threads are listed just before it is stopped. */
static void add_samples(const Rerun *rerun, Buffer *words, const char *list_frames)
{
    const Phrase interrupt =
        phrase("shell (sleep %.3f; for p in $(cat /proc/$PPID/task/*/children); do "
               "grep -l ') R ' /proc/$p/task/*/stat; kill -INT $p; done) &",
               wall_seconds(rerun) / rerun->samples);
    for (uint32_t i = 0; i < rerun->samples; i++) {
        if (i == rerun->samples * 2 / 3)
            add_command(words, "shell " PRINT_LATE_MARK " >&3");
        add_command(words, "echo " GDB_SAMPLE "\\n");
        add_command(words, interrupt.text);
        add_command(words, "continue");
        add_command(words, phrase("thread apply all -ascending -c %s", list_frames).text);
    }
}

/*
 * What gdb prints goes to stderr. The program gets the real stdout, which is descriptor 3 in
 * between. No file of the student's or of the user's can give gdb commands, and it fetches nothing.
 */
bool rerun_under_gdb(Rerun *rerun, Diagnostic *error)
{
    const Phrase list_frames =
        phrase("interpreter-exec mi \"-stack-list-frames 0 %d\"", GDB_DEPTH - 1);
    Buffer words = {0};
    add_script(&words, LINE_BUFFERED "gdb \"$@\" 3>&1 >&2 2>/dev/null");
    buffer_add(&words,
               TEXT("-nx\0-batch\0-iex\0set auto-load off\0-iex\0set debug-file-directory\0"));
    add_command(&words, "set disable-randomization off");
    add_command(&words, "set print frame-arguments none");
    add_command(&words, "set print frame-info short-location");
    add_command(&words, phrase("set exec-wrapper env >%s 2>/dev/null 3>&-",
                               rerun->drops_output ? "/dev/null" : "&3")
                            .text);
    add_command(&words, "starti");
    add_command(&words, "set language c");
    add_command(&words, "printf \"" GDB_STARTED " %d\\n\", $pc != 0");
    add_command(&words, "info files");
    if (rerun->seconds > 0) {
        add_samples(rerun, &words, list_frames.text);
    } else {
        add_command(&words, "continue");
        add_command(&words, list_frames.text);
    }
    add_command(&words, "printf \"" GDB_FAULT " %d %d %ld %ld\\n\", $_siginfo.si_signo, "
                        "$_siginfo.si_code, $_siginfo._sifields._sigfault.si_addr, $sp");
    add_command(&words, "printf \"" GDB_FAULT " %d\\n\", $_exitsignal + 0");
    add_command(&words, "printf \"" GDB_EXITED " %d\\n\", $_exitcode + 0");
    add_word(&words, "--args");
    const Launch once = {.variables = TEXT("SHELL=/bin/sh\0DEBUGINFOD_URLS=\0"), .keeps_log = true};
    if (!launch(rerun, &words, once, error))
        return false;
    const ProcessResult *result = &rerun->output.result;
    const bool is_missing = result->exit_kind == EXIT_KIND_NORMAL && result->code == NOT_FOUND;
    rerun->gdb = is_missing ? GDB_MISSING : GDB_CANNOT_TRACE;
    rerun_read_gdb(rerun);
    return true;
}

/* SIGABRT makes Go print its stack, and Python too once its fault handler is on. */
bool rerun_plainly(Rerun *rerun, Diagnostic *error)
{
    Phrase script = {""};
    if (rerun->seconds > 0)
        script = phrase("(sleep %.3f; %s; sleep %.3f; kill -s ABRT -- -$$) & ",
                        wall_seconds(rerun) * 2 / 3, PRINT_LATE_MARK, wall_seconds(rerun) / 3);
    phrase_add(&script, LINE_BUFFERED "\"$@\"%s", rerun->drops_output ? " >/dev/null" : "");
    Buffer words = {0};
    add_script(&words, script.text);
    const Launch once = {.variables =
                             TEXT("RUST_BACKTRACE=1\0PYTHONFAULTHANDLER=1\0PYTHONUNBUFFERED=1\0")};
    if (!launch(rerun, &words, once, error))
        return false;
    rerun->ended = process_succeeded(&rerun->output.result);
    rerun->ended_late = rerun->ended && rerun->early_bytes < rerun->output.out.length;
    traces_read_printed(&rerun->traces, buffer_text(&rerun->output.err));
    return true;
}

void rerun_free(Rerun *rerun)
{
    process_output_free(&rerun->output);
    free(rerun->traces.list);
}
