/* Judges every submission of a class, each in its own process (class.c), and sums them up. */
#ifndef VIVARIUM_CLI_JUDGE_CLASS_H
#define VIVARIUM_CLI_JUDGE_CLASS_H

#include "cli/judge/suite.h"

/* The first bytes of the CSV file. The byte-order mark tells a spreadsheet that it is UTF-8. */
#define CLASS_CSV_START                                                                            \
    "\xEF\xBB\xBF"                                                                                 \
    "folder,result,"

typedef struct ClassOptions {
    const char *folder; /* has a folder for each submission */
    const char *csv;
    const char *build; /* a line of sh, or NULL */
    double build_timeout;
    uint32_t jobs;
} ClassOptions;

typedef enum Standing {
    STANDING_NOT_JUDGED, /* the judge itself failed */
    STANDING_NO_BUILD,
    STANDING_NO_START,
    STANDING_JUDGED,
} Standing;

/* What became of one submission. It is passed between processes as bytes. */
typedef struct ClassRow {
    Standing standing;
    Phrase note;
    CaseResult cases[]; /* one for each of the list, if it was judged */
} ClassRow;

typedef struct Student {
    const char *name; /* of the folder */
    ClassRow *row;
} Student;

typedef struct Class {
    const Suite *suite; /* its `save` is the folder for all the feedback */
    ClassOptions options;
    Student *students; /* by name */
    uint32_t count;
    uint32_t capacity;
    uint32_t loose_files; /* in the class's folder, which are not submissions */
    Arena arena;
} Class;

/* Fails if the class could not be judged, or the CSV not be saved. Free the class either way. */
bool class_run(Class *class, Buffer *output, Diagnostic *error);
void class_free(Class *class);

/* In submission.c: builds and judges one submission, and saves its page of feedback. */
void class_judge_submission(const Class *class, const Student *student);

/* The rest is in class_report.c. */

/* Whether a submission was judged, and failed no case. */
bool class_row_passes(const Class *class, const ClassRow *row);

/* "alice: 50 passed, 2 failed" */
void class_add_line(const Class *class, const Student *student, Buffer *output);
void class_add_csv(const Class *class, Buffer *output);

/* The totals, and the cases that most of the class failed. */
void class_add_summary(const Class *class, Buffer *output);

#endif
