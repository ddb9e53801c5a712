/* Goes to what is picked in the list of pages. */
#include "ui/app/modes.h"
#include "ui/app/presenter/presenter.h"

static void go_to_item(App *app, const PageList *list, size_t item)
{
    const LessonSequence *now = &list->player->sequence;
    if (item < list->player->lesson.page_count)
        lesson_show_page(app, item, false);
    else
        app_go(app, (Destination){
                        .lessons = {now->first, now->end, .lesson = page_list_lesson(list, item)},
                        .names_step = true});
}

/* Any other key closes the list, and does what it always does. */
Action page_list_flow_handle(App *app, Action action)
{
    if (page_list_move(&app->page_list, action))
        return NO_ACTION;
    const PageList list = app->page_list;
    app->page_list = (PageList){0};
    if (action.kind == ACTION_ENTER || action.kind == ACTION_PLAY)
        go_to_item(app, &list, list.chosen);
    else if (action.kind == ACTION_REPLY && (size_t)action.value < page_list_count(&list))
        go_to_item(app, &list, (size_t)action.value);
    else if (action.kind != ACTION_ESCAPE && action.kind != ACTION_PAGE_LIST)
        return action;
    return NO_ACTION;
}
