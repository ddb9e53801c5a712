/* Judges every submission of a class, each in its own process (class.c), and sums them up. */
#ifndef VIVARIUM_CLI_CLASS_CLASS_H
#define VIVARIUM_CLI_CLASS_CLASS_H

#include "cli/class/project.h"
#include "cli/class/sandbox/environment.h"
#include "cli/judge/suite.h"

#define FEEDBACK_PAGE "feedback.txt"
#define BUILD_LOG "build.log"

/* The new feedback goes in a folder of this name, if the earlier one has to stay. */
#define REGRADED_FOLDER "regraded"

typedef struct ClassOptions {
    const char *folder; /* has a folder or an archive for each submission */
    const char *csv;
    char separator;    /* '\0' for that of the table as it is, or else a comma */
    const char *build; /* a line of sh, or NULL */
    double build_timeout;
    uint32_t jobs;
    uint32_t weights[TOPICS]; /* in the suggested mark */
    bool whole_feedback;      /* as by --all */
    bool show_cases;          /* the feedback may show the files of --cases */
    bool no_sandbox;
    StringList allowed;
} ClassOptions;

typedef enum Standing {
    STANDING_NOT_JUDGED, /* it could not be copied or unpacked, or the judge itself failed */
    STANDING_NO_BUILD,
    STANDING_NO_START,
    STANDING_JUDGED,
} Standing;

/* What became of one submission. It is passed between processes as bytes. */
typedef struct ClassRow {
    Standing standing;
    Phrase note;
    Severity worst;     /* of the cause that is in the note, if it was judged */
    bool is_final;      /* not if the judge was interrupted first */
    bool kept_feedback; /* the earlier feedback had been edited */
    bool lost_feedback; /* the feedback could not be saved */
    CaseResult cases[]; /* one for each of the list, if it was judged */
} ClassRow;

typedef struct Student {
    const char *name; /* of the row and of the feedback's folder */
    const char *path; /* of the folder or archive */
    ClassRow *row;
} Student;

/* The caller fills in the first two fields. */
typedef struct Class {
    const Suite *suite; /* its `save` is the folder for all the feedback */
    const ClassOptions *options;

    Student *students; /* by name */
    uint32_t count;
    StringList left_out; /* the names in the class's folder that are no submission */
    StringList private;  /* the paths that no submission may read */
    Environment environment;
    ProjectSigns signs;
    Workspace workspace;
    Arena arena;
} Class;

static inline size_t class_row_bytes(const Class *class)
{
    return sizeof(ClassRow) + class->suite->list.count * sizeof(CaseResult);
}

/* A file beside the table. It is not with the feedback, since that is sent out. */
static inline Path class_private_record(const Class *class)
{
    const char *csv = class->options->csv;
    return path_format("%s.%s.private", path_folder(csv).text, path_name(csv));
}

/*
 * Fails if the class could not be judged, or the results not be saved. Free it either way. A signal
 * such as Ctrl+C ends the program, once the rows that are finished have been saved.
 */
bool class_run(Class *class, Buffer *output, Diagnostic *error);
void class_free(Class *class);

/* In students.c: fills in `students` and `left_out`. It needs `environment`. */
bool class_list_students(Class *class, Diagnostic *error);

/* In private_paths.c. The first fills in `private`, and the second writes the record. */
bool class_list_private_paths(Class *class, Diagnostic *error);
void class_record_private_folders(const Class *class);

/* In submission.c, for a process of its own: judges one submission, and saves its feedback. */
void class_judge_submission(const Class *class, const Student *student);

/* In build.c: adds to a page of feedback, and gives "the build failed: main.c:1:25: error: ..." */
Phrase build_describe_failure(const ClassOptions *options, const ProcessOutput *output,
                              Buffer *page);

/* A plain log from the line of its first error on. If no line looks like one, its last line. */
Text build_first_error(Text log);

/*
 * In feedback.c: saves the files of the folder `from` in the folder `to`, and removes those of an
 * earlier run. If any of those has been changed, all stay, and `*kept_earlier` is set.
 */
bool feedback_save(const char *from, const char *to, bool *kept_earlier, Diagnostic *error);

/* In table.c. The first changes nothing, and fails if a table that exists cannot be updated. */
bool class_check_table(const Class *class, Diagnostic *error);
bool class_update_table(const Class *class, Buffer *output, Diagnostic *error);

/* The rest is in summary.c. */

/* Every row is out of the same cases, so one that is not decided counts as not passed. */
typedef struct Tally {
    uint32_t passed;
    uint32_t not_passed;
    uint32_t failed; /* of those */
    double cpu_seconds;
} Tally;

/* Over the cases from `first` on. */
Tally class_tally(const Class *class, const ClassRow *row, uint32_t first);

Scores class_scores(const Class *class, const ClassRow *row);

/* Whether a submission was judged, and passed every case. */
bool class_row_passes(const Class *class, const ClassRow *row);

/* "passes", "does not build" */
const char *class_result(const Class *class, const ClassRow *row);

/* "alice: 50 passed, 2 failed" */
void class_add_line(const Class *class, const Student *student, Buffer *output);

/* The totals, what was left out or kept, and the cases that failed most often. */
void class_add_summary(const Class *class, Buffer *output);

#endif
