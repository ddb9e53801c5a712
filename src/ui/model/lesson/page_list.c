#include "ui/model/lesson/page_list.h"

size_t page_list_count(const PageList *list)
{
    const LessonSequence *sequence = &list->player->sequence;
    return list->player->lesson.page_count + MAX(sequence->end - sequence->first, 1) - 1;
}

size_t page_list_lesson(const PageList *list, size_t item)
{
    const LessonSequence *sequence = &list->player->sequence;
    const size_t lesson = sequence->first + item - list->player->lesson.page_count;
    return lesson < sequence->lesson ? lesson : lesson + 1;
}

/* A digit that would make the number too large starts a new one. */
static void type_digit(PageList *list, size_t digit)
{
    const size_t pages = list->player->lesson.page_count;
    const size_t longer = list->typed * 10 + digit;
    list->typed = longer <= pages ? longer : digit;
    if (list->typed > pages)
        list->typed = 0;
}

bool page_list_move(PageList *list, Action action)
{
    const int64_t last = (int64_t)page_list_count(list) - 1;
    list->was_shown = false;
    if (action.kind == ACTION_DIGIT || action.kind == ACTION_ERASE) {
        if (action.kind == ACTION_DIGIT)
            type_digit(list, (size_t)action.value);
        else
            list->typed /= 10;
        list->chosen = list->typed > 0 ? list->typed - 1 : list->chosen;
        return true;
    }
    if (action.kind == ACTION_MOVE_DOWN || action.kind == ACTION_STEP || action.kind == ACTION_ROW)
        list->chosen = (size_t)CLAMP((int64_t)list->chosen + action.value, 0, last);
    else if (action.kind == ACTION_GO_TO_START || action.kind == ACTION_GO_TO_END)
        list->chosen = action.kind == ACTION_GO_TO_END ? (size_t)last : 0;
    else
        return false;
    list->typed = 0;
    return true;
}
