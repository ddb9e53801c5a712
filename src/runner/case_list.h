/* The cases that a program is judged on: the puzzle's own, and the files of a folder. */
#ifndef VIVARIUM_RUNNER_CASE_LIST_H
#define VIVARIUM_RUNNER_CASE_LIST_H

#include "core/base/arena.h"
#include "core/engine/puzzle.h"

/* What the user asks for. */
typedef struct CaseChoice {
    const char *folder; /* of more inputs, or NULL */
    const char *only;   /* a case is listed if its name has this in it */
    uint64_t seed;      /* of the first input from each recipe */
    uint32_t count;     /* of inputs from each recipe; 0 for the usual number */
    bool grade;         /* the cases of grading size are added */
} CaseChoice;

/* The scores. A case counts toward one of the first two, and toward the format; or toward none. */
typedef enum Topic { TOPIC_ALGORITHM, TOPIC_BAD_INPUT, TOPIC_FORMAT, TOPIC_NONE } Topic;

enum { TOPICS = TOPIC_NONE };

typedef struct Case {
    const char *name;     /* safe to show, and whole */
    const TestCase *test; /* its text or recipe, unless it has a path */
    uint64_t seed;
    const char *path; /* of the user's file, or NULL */
    uint32_t runs;    /* more than one to catch a race */
    bool for_grade;
    Topic topic;
} Case;

typedef struct CaseList {
    Case *cases;
    uint32_t count;
    uint32_t capacity;
    Arena strings;
} CaseList;

/* The files of a folder come last. Fails if no case is chosen. Free the list either way. */
bool case_list_make(CaseList *list, const Puzzle *puzzle, const RuleSet *rules,
                    const CaseChoice *choice, Diagnostic *error);
void case_list_free(CaseList *list);

/* Whether some choice of cases, under some rules, has a case of that name. */
bool case_name_is_known(const Puzzle *puzzle, Text name);

/* Fills an empty buffer. */
bool case_read_input(const Case *item, const Puzzle *puzzle, Buffer *input, Diagnostic *error);

#endif
