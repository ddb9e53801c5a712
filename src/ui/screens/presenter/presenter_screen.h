/* What the presenter's window shows, and the list of pages. */
#ifndef VIVARIUM_UI_SCREENS_PRESENTER_PRESENTER_SCREEN_H
#define VIVARIUM_UI_SCREENS_PRESENTER_PRESENTER_SCREEN_H

#include "ui/model/lesson/page_list.h"

/* A slide, drawn small. Starts as {0}. */
typedef struct SmallSlide {
    Rect place;
    Canvas canvas;
} SmallSlide;

/* Starts as {0}. */
typedef struct PresenterScreen {
    double seconds; /* since the start, or since the clock was reset */
    SmallSlide now;
    SmallSlide next; /* it has no pixels if no page follows */
    LongPhrase next_title;
    double notes_scroll; /* these three are in layout units */
    double notes_shown;
    double notes_hidden;
} PresenterScreen;

/* Finds the small slides' places, for slides of that width divided by height. */
void presenter_screen_lay_out(PresenterScreen *screen, Rect area, double aspect);

/* `player` may be closed. `is_on_page` is false while its page is tried in the player. */
void presenter_screen_draw(Frame *frame, PresenterScreen *screen, const LessonPlayer *player,
                           bool is_on_page);

/* For the slides, in place of an error that may quote the speaker's notes. */
void presenter_screen_cover_error(Frame *frame, Rect area, bool presenter_is_open);

/* In page_list_box.c. */
void page_list_draw(Frame *frame, PageList *list);

#endif
