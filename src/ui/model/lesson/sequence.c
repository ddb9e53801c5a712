#include "ui/model/lesson/sequence.h"

#include "core/engine/strategy.h"

bool sequence_pick(LessonSequence *sequence, const Catalogue *catalogue, const char *puzzle,
                   Diagnostic *error)
{
    sequence->end = puzzle ? 0 : catalogue->lesson_count;
    for (size_t i = 0; puzzle && i < catalogue->count; i++) {
        const CatalogueSection *section = &catalogue->sections[i];
        if (text_equal_any_case(text_of(puzzle), text_of(section->puzzle.text))) {
            sequence->lesson = sequence->first = section->first_lesson;
            sequence->end = section->first_lesson + section->lesson_count;
        }
    }
    return sequence->first < sequence->end ||
           FAIL(error, NOWHERE, "the catalogue has no lesson for %s",
                puzzle ? puzzle : "any puzzle");
}

bool sequence_pass_lesson(LessonSequence *sequence, size_t page_count)
{
    if (sequence->page < page_count || sequence->page == ENDLESS || !sequence_has_later(sequence))
        return false;
    sequence->page -= page_count;
    sequence->pages_passed += page_count;
    sequence->lesson++;
    return true;
}

bool sequence_turn(LessonSequence *sequence, bool forward)
{
    if (forward && sequence_has_later(sequence))
        sequence->lesson++;
    else if (forward && sequence->loops)
        sequence->lesson = sequence->first;
    else if (!forward && sequence->lesson > sequence->first)
        sequence->lesson--;
    else
        return false;
    sequence->page = forward ? 0 : ENDLESS;
    sequence->played = !forward;
    sequence->must_exist = false;
    return true;
}
