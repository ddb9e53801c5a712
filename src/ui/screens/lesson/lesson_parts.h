/* The parts of a lesson's page that a slide and a scrolling page share. */
#ifndef VIVARIUM_UI_SCREENS_LESSON_LESSON_PARTS_H
#define VIVARIUM_UI_SCREENS_LESSON_LESSON_PARTS_H

#include "ui/screens/screens.h"

/* For a screen that is too small for a slide, or upright. */
void scrolling_page_draw(Frame *frame, Rect area, const LessonPlayer *player, bool offers_notes);

static inline const char *lesson_notes_heading(const Paragraphs *notes)
{
    return notes->count > 0 ? "The speaker's notes" : "This page has no notes for the speaker";
}

/* In lesson_column.c. A slide cannot scroll, so a long text gets small type rather than be cut. */
void lesson_text_draw_whole(Frame *frame, Rect rect, TextStyle style, Colour colour,
                            const char *text);

/* These are in lesson_picture.c. */
void lesson_picture_draw_stage(Frame *frame, Rect area, const LessonPlayer *player,
                               const Session *side);
Pseudocode lesson_picture_code(const Frame *frame, const Session *side);

/* The sentence of a side's step. It is empty while it changes too often to be read. */
Phrase lesson_picture_sentence(const LessonPlayer *player, const Session *side);

/* In lesson_options.c: the card of one choice, for the question on the page `asked`. */
void lesson_option_draw(Frame *frame, Rect card, const LessonPlayer *player, size_t asked,
                        size_t index);
double lesson_option_height(const Frame *frame, double width, const LessonPlayer *player,
                            size_t asked, size_t index);

/* The rest is in lesson_controls.c. A slide has all its controls in one line. */
void lesson_controls_draw_line(Frame *frame, Rect line, const LessonPlayer *player,
                               bool offers_notes);

/* A scrolling page keeps these in view: Back, Next, and those that play the page. */
void lesson_controls_draw_main(Frame *frame, Rect line, const LessonPlayer *player);

/* It has the others under its text, at the top of `area`. */
void lesson_controls_draw_others(Frame *frame, Rect area, const LessonPlayer *player,
                                 bool offers_notes);

#endif
