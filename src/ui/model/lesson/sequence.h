/* The order of the catalogue's lessons, which lead on to each other with --demo. */
#ifndef VIVARIUM_UI_MODEL_LESSON_SEQUENCE_H
#define VIVARIUM_UI_MODEL_LESSON_SEQUENCE_H

#include "ui/model/lesson/catalogue.h"

/* A page of a lesson, and that lesson's place among those that are being given. */
typedef struct LessonSequence {
    size_t first; /* the catalogue's lessons from `first` up to `end` are given, */
    size_t end;   /* and this is number `lesson`. For a lesson by itself, these three are 0 */
    size_t lesson;
    bool loops; /* the first page follows the last */

    uint64_t page;         /* from 0; one past the end counts on into later lessons */
    uint64_t pages_passed; /* in earlier lessons, by that counting */
    bool must_exist; /* a page past the last one is an error, and does not stand for the last */
    bool played;     /* the page is as it is when its animation has ended */
} LessonSequence;

/* Picks the lessons of a puzzle, or with NULL those of all. Fails if there are none. */
bool sequence_pick(LessonSequence *sequence, const Catalogue *catalogue, const char *puzzle,
                   Diagnostic *error);

static inline bool sequence_has_later(const LessonSequence *sequence)
{
    return sequence->lesson + 1 < sequence->end;
}

/* Goes on to the next lesson, if the page is past the `page_count` of this one. Else false. */
bool sequence_pass_lesson(LessonSequence *sequence, size_t page_count);

/* Goes to the first page of the next lesson, or the last of the one before. False if none is there.
 */
bool sequence_turn(LessonSequence *sequence, bool forward);

#endif
