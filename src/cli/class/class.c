#include "cli/class/class.h"

#include "cli/class/sandbox/sandbox.h"
#include "cli/common/command.h"
#include "cli/judge/report.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* A process that judges one submission, and writes its row to a file. */
typedef struct Worker {
    pid_t pid; /* 0 while the worker is free */
    FILE *file;
    const Student *student;
} Worker;

/* Splits the build line roughly as sh would: well enough to find the files that it names. */
static bool read_commands(Class *class, Diagnostic *error)
{
    const JudgeSetup *setup = &class->suite->setup;
    StringList words = {0};
    if (class->options->build)
        string_list_add_parts(&words, class->options->build, " \t\n;&|()<>'\"`");
    for (char *const *word = setup->command; *word; word++)
        string_list_add(&words, *word);
    const bool read =
        (!words.arena.failed || FAIL_NO_MEMORY(error)) &&
        environment_find(&class->environment, &class->options->allowed, &words, error) &&
        project_signs_make(&class->signs, &words, setup->command[0], setup->puzzle->name, error);
    string_list_free(&words);
    return read;
}

static bool check_allowed(const Class *class, const char *path, Diagnostic *error)
{
    const Phrase name = phrase_name(text_of(path));
    if (access(path, F_OK) != 0)
        return FAIL(error, NOWHERE, "--allow %s: %s", name.text, strerror(errno));
    for (uint32_t i = 0; i < class->private.count; i++) {
        const char *private = class->private.items[i];
        if (path_is_same_or_inside(path, private))
            return FAIL(error, NOWHERE, "--allow %s: no submission may read what is in %s",
                        name.text, phrase_name(text_of(private)).text);
    }
    return true;
}

static bool check_sandbox(const Class *class, Diagnostic *error)
{
    const StringList *allowed = &class->options->allowed;
    for (uint32_t i = 0; i < allowed->count; i++)
        if (!check_allowed(class, allowed->items[i], error))
            return false;
    if (class->options->no_sandbox)
        return true;
    const StringList *hidden = &class->environment.named_but_hidden;
    for (uint32_t i = 0; i < hidden->count; i++)
        fprintf(stderr, "%s: note: submissions cannot read %s; if they must, add it with --allow\n",
                name_of_program("judge").text, phrase_escaped(text_of(hidden->items[i])).text);
    PrivateFolders folders;
    Diagnostic cause;
    return private_folders_make(&folders, &class->workspace, error) &&
           (sandbox_try(&(Sandbox){&class->environment, &class->private, &folders}, &cause) ||
            FAIL(error, NOWHERE,
                 "this system cannot confine the submissions (%.150s). With --no-sandbox they are "
                 "still judged in copies, but they have all your rights",
                 cause.message.text));
}

/* Judging a class takes long, so what could stop it from being saved is checked first. */
static bool prepare_saving(const Class *class, Diagnostic *error)
{
    const char *csv = class->options->csv;
    const Path folder = path_beside(csv, ".");
    if (!path_make_folders(folder.text, ANYONE_MAY_USE, error))
        return false;
    if (access(csv, F_OK) != 0 && access(folder.text, W_OK) != 0)
        return FAIL(error, NOWHERE, "%s cannot be written: %s", phrase_escaped(text_of(csv)).text,
                    strerror(errno));
    class_record_private_folders(class);
    return path_make_folders(class->suite->save, ANYONE_MAY_USE, error);
}

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP};

/* The one of those that has come, or 0. */
static volatile sig_atomic_t interruption;

static void on_ending_signal(int number)
{
    interruption = number;
}

/* With no SA_RESTART, so that wait returns. A signal that is ignored stays so. */
static void handle_ending_signals(void (*handler)(int))
{
    struct sigaction wanted = {.sa_handler = handler};
    sigemptyset(&wanted.sa_mask);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        struct sigaction old;
        if (sigaction(ending_signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(ending_signals[i], &wanted, NULL);
    }
}

static _Noreturn void work(const Class *class, const Worker *worker)
{
    handle_ending_signals(SIG_DFL);
    if (interruption)
        _exit(EXIT_FAILURE);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, (unsigned long)SIGTERM);
#endif
    class_judge_submission(class, worker->student);
    const bool written = fwrite(worker->student->row, class_row_bytes(class), 1, worker->file) == 1;
    _exit(written && fflush(worker->file) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

static bool start_worker(const Class *class, const Student *student, Worker *worker,
                         Diagnostic *error)
{
    FILE *file = tmpfile();
    const pid_t pid = file && fcntl(fileno(file), F_SETFD, FD_CLOEXEC) == 0 ? fork() : -1;
    if (pid < 0) {
        diagnostic_set(error, NOWHERE, "cannot start a process: %s", strerror(errno));
        if (file)
            fclose(file);
        return false;
    }
    *worker = (Worker){pid, file, student};
    if (pid == 0)
        work(class, worker);
    return true;
}

static void take_row(const Class *class, Worker *worker)
{
    ClassRow *row = worker->student->row;
    rewind(worker->file);
    const bool whole = fread(row, class_row_bytes(class), 1, worker->file) == 1;
    if (!whole)
        *row = (ClassRow){STANDING_NOT_JUDGED,
                          .note = phrase("the process that judged it was killed")};
    row->is_final = whole || !interruption;
    fclose(worker->file);
    worker->pid = 0;
}

/* Waits for any worker to end, and takes its row. Returns that worker, which is now free. */
static Worker *finish_worker(const Class *class, Worker *workers)
{
    Worker *const end = workers + class->options->jobs;
    for (;;) {
        for (const Worker *worker = workers; interruption && worker < end; worker++)
            if (worker->pid != 0)
                kill(worker->pid, SIGTERM);
        const pid_t pid = wait(NULL);
        if (pid < 0 && errno == EINTR)
            continue;
        for (Worker *worker = workers; worker < end; worker++) {
            if (worker->pid != 0 && (pid < 0 || worker->pid == pid)) {
                take_row(class, worker);
                return worker;
            }
        }
    }
}

static bool judge_all(const Class *class, Worker *workers, Buffer *output, Diagnostic *error)
{
    uint32_t started = 0;
    bool ok = true;
    while (ok && started < MIN(class->options->jobs, class->count)) {
        ok = start_worker(class, &class->students[started], &workers[started], error);
        started += ok;
    }
    for (uint32_t done = 0; done < started; done++) {
        report_status(phrase("%u of %u judged", done, class->count).text);
        Worker *worker = finish_worker(class, workers);
        report_status("");
        if (!worker->student->row->is_final)
            continue;
        buffer_add_format(output, "[%u/%u] ", done + 1, class->count);
        class_add_line(class, worker->student, output);
        buffer_flush(output);
        if (ok && !interruption && started < class->count) {
            ok = start_worker(class, &class->students[started], worker, error);
            started += ok;
        }
    }
    return ok;
}

static bool check_feedback(const Class *class, Diagnostic *error)
{
    uint32_t lost = 0;
    for (uint32_t i = 0; i < class->count; i++)
        lost += class->students[i].row->lost_feedback;
    return lost == 0 || FAIL(error, NOWHERE, "the feedback on %s could not be saved",
                             phrase_count(lost, "submission").text);
}

bool class_run(Class *class, Buffer *output, Diagnostic *error)
{
    Worker *workers = ARENA_ARRAY(&class->arena, Worker, class->options->jobs);
    if (!workers)
        return FAIL_NO_MEMORY(error);
    if (path_is_same(class->suite->save, class->options->folder))
        return FAIL(error, NOWHERE,
                    "the feedback would go among the students' files; "
                    "name another folder with --save");
    if (!class_check_table(class, error) || !read_commands(class, error) ||
        !class_list_students(class, error) || !workspace_open(&class->workspace, error))
        return false;
    const bool ready = class_list_private_paths(class, error) && check_sandbox(class, error) &&
                       prepare_saving(class, error);
    handle_ending_signals(on_ending_signal);
    const bool judged = ready && judge_all(class, workers, output, error);
    const bool saved = ready && class_update_table(class, output, error) && judged;
    handle_ending_signals(SIG_DFL);
    workspace_close(&class->workspace);
    if (interruption) {
        fprintf(stderr, "%s: stopped; %s\n", name_of_program("judge").text,
                saved ? "the table has the rows that were finished" : error->message.text);
        raise(interruption);
    }
    if (saved)
        class_add_summary(class, output);
    return saved && check_feedback(class, error);
}

void class_free(Class *class)
{
    string_list_free(&class->left_out);
    string_list_free(&class->private);
    environment_free(&class->environment);
    project_signs_free(&class->signs);
    arena_free(&class->arena);
}
