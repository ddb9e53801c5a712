/* The list from which the user picks a page: the lesson's pages, and then the other lessons. */
#ifndef VIVARIUM_UI_MODEL_LESSON_PAGE_LIST_H
#define VIVARIUM_UI_MODEL_LESSON_PAGE_LIST_H

#include "ui/model/lesson/lesson_player.h"

/* Starts as {0}, which is closed. */
typedef struct PageList {
    const LessonPlayer *player;
    const Catalogue *catalogue;
    size_t chosen;
    size_t typed;   /* the page's number so far, or 0 */
    bool was_shown; /* the list has scrolled to the chosen item */
} PageList;

size_t page_list_count(const PageList *list);

/* For an item after the pages: its lesson's place in the catalogue. */
size_t page_list_lesson(const PageList *list, size_t item);

/* Moves the choice by the arrows, or by a typed number. False if the action is none of those. */
bool page_list_move(PageList *list, Action action);

#endif
