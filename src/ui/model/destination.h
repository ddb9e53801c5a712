/*
 * Where the user is, or wants to go: an input, how it is shown, and at which step. The command
 * line, an address, a shared page, a click on the home screen, Back and Resume all make one, and
 * ui/app/navigation.c opens it. As text it is "key: value" lines, whose keys
 * docs/reference.md lists.
 */
#ifndef VIVARIUM_UI_MODEL_DESTINATION_H
#define VIVARIUM_UI_MODEL_DESTINATION_H

#include "core/base/arena.h"
#include "core/base/files/file_watch.h"
#include "ui/model/lesson/sequence.h"
#include "ui/model/session/view_choices.h"

/* In a shared page's asset folder: the file that it opens, and the files that go with that one. */
#define SHARED_FOLDER "shared"
#define ATTACHED_FOLDER "attached"
#define SHARED_BOOKMARK ATTACHED_FOLDER "/bookmark"
#define SHARED_ANSWER ATTACHED_FOLDER "/answer"
#define SHARED_LOG ATTACHED_FOLDER "/log"
#define SHARED_SECOND_ANSWER ATTACHED_FOLDER "/compare/%s"

typedef enum DestinationKind {
    GO_TO_INPUT,   /* or to a lesson; with neither a path nor a text, to the home screen */
    GO_TO_LESSONS, /* of the catalogue: those of the puzzle `name`, or all */
    GO_TO_SUITE,
    GO_TO_PROGRAM, /* runs the file `path`; its puzzle is `name`, if that is known */
    GO_TO_PAGE,    /* back to the page of the open lesson */
    GO_RELOAD,     /* to the open input, as its file has it now */
    GO_EXIT,
} DestinationKind;

/* Where a view starts, once it has loaded. */
typedef struct StartPoint {
    RunLocation at;
    bool playing;
    bool at_mistake; /* if the run has a mistake, start there instead, paused */
    bool animated;   /* animate the step that leads to `at` */
} StartPoint;

#define START_PLAYING ((StartPoint){LOCATION_AT(0), .playing = true})
#define START_AT_MISTAKE ((StartPoint){LOCATION_AT(0), .at_mistake = true})

/* How the second side of a comparison differs from the first. What is not given is chosen. */
typedef struct CompareWith {
    const char *name;     /* of a strategy, of rules or a variant, or of `answer` */
    const char *strategy; /* if `name` is that of rules */
    Text answer;
} CompareWith;

/* It borrows its strings and texts. What is not given is NULL or 0, so {0} is the home screen. */
typedef struct Destination {
    const char *path; /* "-" for stdin; NULL to open `text` instead, under the name `name` */
    Text text;
    const char *name;
    Text edit; /* the input with unsaved changes, which opens in its place; it needs the next */
    const ViewClass *edited_as; /* if set, this class gets the text, whatever it looks like */
    const struct Case *item;    /* the case of the suite that the text is */
    const char *message;        /* to show as it opens */

    /* Someone's answer is in `choices`, or else is read from this file. */
    const char *answer_path;
    FileWatch answer_watch; /* from just before it was read */
    const char *log_path;   /* the same for its log */

    ViewChoices choices; /* its tab may be that of a mode, and its seed that of a task's input */
    const char *task;    /* the kind of task, in You solve */
    CompareWith with;
    StartPoint start;
    uint32_t speeds[2]; /* of the run and of the inner run, from 1 */
    Camera camera;      /* its zoom is 0 if it is fitted */
    Text lines;         /* as ViewClass.write_lines gives them, and the editor's */
    Text steps;         /* as task_player_write gives them */

    /* If the input is a lesson. */
    LessonSequence lessons;
    size_t guess; /* the reply to the question on the page before, from 1 */

    DestinationKind kind;
    bool compares;
    bool names_step; /* `start.at` was asked for, even if it is 0 */
    bool
        tries_page; /* a lesson's page is in the player, and the choices and so on are about that */
} Destination;

/* A file that the user has picked, which starts to play. */
Destination destination_of_file(const char *path);

/* A destination with its own copy of all that it borrows. Starts as {0}. */
typedef struct KeptDestination {
    Destination to;
    Arena memory; /* `failed` is set if there was not enough of it */
} KeptDestination;

/* `to` may borrow from what `kept` holds now. */
void destination_keep(KeptDestination *kept, Destination to);

/* `path` is where a web page has the input. Answers are named by their places in a shared page. */
void destination_write(Destination to, const char *path, Buffer *out);

/* It reads any answers. Anyone can type an address, so it passes over what it does not know. */
void destination_read(KeptDestination *kept, Text text, const Platform *platform);

#endif
