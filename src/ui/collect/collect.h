/* --collect: plays the attempts in a folder again, and sums them up for the teacher. */
#ifndef VIVARIUM_UI_COLLECT_COLLECT_H
#define VIVARIUM_UI_COLLECT_COLLECT_H

#include "ui/model/homework/task_score.h"

typedef enum FileStatus {
    FILE_COUNTS,
    FILE_SECOND, /* another file of the same student counts */
    FILE_OTHER_LESSON,
    FILE_DAMAGED,
    FILE_STATUSES,
} FileStatus;

/* What one student did on one page. */
typedef struct PageWork {
    size_t answer;
    Buffer steps;
    TaskScore score;
} PageWork;

/* A step that a student got wrong. Each student has one for each such step, at most. */
typedef struct WrongStep {
    uint32_t page;
    uint32_t
        step; /* from 1; or 0 in homework, where students have only the kinds of step in common */
    char kind[16];
    Phrase reason;
} WrongStep;

typedef struct CollectedFile {
    const char *name; /* its path from the folder */
    FileStatus status;
    Phrase student; /* may be empty, unless the file is scored */
    uint64_t key;
    Phrase note;

    /* Only if it is scored. */
    Phrase lesson_name;  /* as it was when the student got the lesson */
    bool is_for_variant; /* the lesson then had another file name or first title */
    PageWork *pages;     /* one for each of the lesson's */
    size_t work; /* a count of its answers and legal tries, which grows as a student goes on */
    WrongStep *wrong_steps;
    uint32_t wrong_count;
    uint32_t wrong_capacity;
} CollectedFile;

typedef struct Collection {
    const Lesson *lesson;
    Phrase lesson_name;
    CollectedFile *files; /* by name */
    uint32_t count;
    uint32_t capacity;
    Arena names;
} Collection;

static inline bool file_is_scored(const CollectedFile *file)
{
    return file->status <= FILE_SECOND;
}

/* The number of the right choice for a page's question; or 0 if the lesson gives none. */
static inline size_t right_answer(const Lesson *lesson, size_t page)
{
    return page + 1 < lesson->page_count ? lesson->pages[page + 1].answer : 0;
}

/* In collected_file.c: fills in a file that has only its name. False when out of memory. */
bool collected_file_read(CollectedFile *file, const Collection *collection, const char *path);

/* Whether a text is a note that this or an earlier run may have written. */
bool collected_file_is_note(const char *text);

/* In table.c. A `separator` of '\0' keeps that of the file. */
bool collect_update_table(const Collection *collection, const char *path, char separator,
                          Buffer *output, Diagnostic *error);

/* In summary.c: the counts of the files, and what most students got wrong. */
void collect_add_summary(const Collection *collection, Buffer *output);

/* In collect.c: does all of it, and prints the summary or the error. Returns the exit status. */
int collect_run(const char *lesson_path, const char *folder, const char *csv, char separator);

#endif
