#include "cli/judge/class.h"

#include "cli/judge/report.h"
#include "core/base/array.h"
#include "core/base/save.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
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

static size_t row_bytes(const Class *class)
{
    return sizeof(ClassRow) + class->suite->list.count * sizeof(CaseResult);
}

static bool is_same_file(const char *a, const char *b)
{
    return strcmp(path_absolute(a).text, path_absolute(b).text) == 0;
}

/* The judge's own folders may lie among the submissions. */
static bool is_ours(const Class *class, const char *path)
{
    const char *cases = class->suite->choice.folder;
    return is_same_file(path, class->suite->save) || is_same_file(path, class->options.csv) ||
           (cases && is_same_file(path, cases));
}

/* False when out of memory. */
static bool add_student(Class *class, const char *name)
{
    const Path path = path_format("%s/%s", class->options.folder, name);
    struct stat status;
    if (name[0] == '.' || is_ours(class, path.text))
        return true;
    if (stat(path.text, &status) != 0 || !S_ISDIR(status.st_mode)) {
        class->loose_files++;
        return true;
    }
    Student *students =
        array_grow(class->students, &class->capacity, class->count + 1, sizeof *students);
    class->students = students ? students : class->students;
    char *copy = ARENA_ARRAY(&class->arena, char, strlen(name) + 1);
    ClassRow *row = arena_take(&class->arena, 1, row_bytes(class));
    if (!students || class->arena.failed)
        return false;
    students[class->count++] = (Student){memcpy(copy, name, strlen(name) + 1), row};
    return true;
}

static bool list_students(Class *class, Diagnostic *error)
{
    const Phrase folder = phrase_escaped(text_of(class->options.folder));
    struct dirent **entries = NULL;
    const int count = scandir(class->options.folder, &entries, NULL, alphasort);
    if (count < 0)
        return FAIL(error, NOWHERE, "cannot list %s: %s", folder.text, strerror(errno));
    bool added = true;
    for (int i = 0; i < count; i++) {
        added = added && add_student(class, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    if (!added)
        return FAIL_NO_MEMORY(error);
    return class->count > 0 ||
           FAIL(error, NOWHERE, "%s has no folders; each submission needs its own", folder.text);
}

/* Judging a class takes long, so what could stop it from being saved is checked first. */
static bool prepare_saving(const Class *class, Diagnostic *error)
{
    const char *csv = class->options.csv;
    const char *feedback = class->suite->save;
    if (is_same_file(feedback, class->options.folder))
        return FAIL(error, NOWHERE,
                    "the feedback would go among the students' files; "
                    "name another folder with --save");
    const Path folder = path_format("%s.", path_folder(csv).text);
    struct stat status;
    const bool exists = stat(csv, &status) == 0;
    if (exists && S_ISDIR(status.st_mode))
        return FAIL(error, NOWHERE, "%s is a folder; --csv needs the name of a file",
                    phrase_escaped(text_of(csv)).text);
    if (!make_folders(folder.text, error))
        return false;
    if (access(exists ? csv : folder.text, W_OK) != 0)
        return FAIL(error, NOWHERE, "%s cannot be written: %s", phrase_escaped(text_of(csv)).text,
                    strerror(errno));
    return make_folders(feedback, error);
}

static _Noreturn void work(const Class *class, const Worker *worker)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, (unsigned long)SIGTERM);
#endif
    class_judge_submission(class, worker->student);
    const bool written = fwrite(worker->student->row, row_bytes(class), 1, worker->file) == 1;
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

/* Waits for any worker to end, and takes its row. Returns that worker, which is now free. */
static Worker *finish_worker(const Class *class, Worker *workers)
{
    for (;;) {
        const pid_t pid = wait(NULL);
        for (Worker *worker = workers; worker < workers + class->options.jobs; worker++) {
            if (worker->pid == 0 || (pid >= 0 && worker->pid != pid))
                continue;
            ClassRow *row = worker->student->row;
            rewind(worker->file);
            if (fread(row, row_bytes(class), 1, worker->file) != 1) {
                row->standing = STANDING_NOT_JUDGED;
                row->note = phrase("the process that judged it was killed");
            }
            fclose(worker->file);
            worker->pid = 0;
            return worker;
        }
    }
}

static bool judge_all(const Class *class, Worker *workers, Buffer *output, Diagnostic *error)
{
    uint32_t started = 0;
    bool ok = true;
    while (ok && started < MIN(class->options.jobs, class->count)) {
        ok = start_worker(class, &class->students[started], &workers[started], error);
        started += ok;
    }
    for (uint32_t done = 0; done < started; done++) {
        report_status(phrase("%u of %u judged", done, class->count).text);
        Worker *worker = finish_worker(class, workers);
        report_status("");
        buffer_add_format(output, "[%u/%u] ", done + 1, class->count);
        class_add_line(class, worker->student, output);
        buffer_flush(output);
        if (ok && started < class->count) {
            ok = start_worker(class, &class->students[started], worker, error);
            started += ok;
        }
    }
    return ok;
}

static bool save_csv(const Class *class, Diagnostic *error)
{
    Buffer csv = {0};
    Diagnostic cause = diagnostic_no_memory(NOWHERE);
    class_add_csv(class, &csv);
    const bool saved = !csv.failed && save_file(class->options.csv, buffer_text(&csv), &cause);
    buffer_free(&csv);
    return saved || FAIL(error, NOWHERE, "%s: %s", phrase_escaped(text_of(class->options.csv)).text,
                         cause.message.text);
}

bool class_run(Class *class, Buffer *output, Diagnostic *error)
{
    Worker *workers = ARENA_ARRAY(&class->arena, Worker, class->options.jobs);
    if (!workers)
        return FAIL_NO_MEMORY(error);
    if (!list_students(class, error) || !prepare_saving(class, error) ||
        !judge_all(class, workers, output, error) || !save_csv(class, error))
        return false;
    class_add_summary(class, output);
    return true;
}

void class_free(Class *class)
{
    free(class->students);
    arena_free(&class->arena);
}
