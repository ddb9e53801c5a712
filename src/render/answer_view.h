/* Shared by the views that show someone's answer: its verdict, and a run over its parts. */
#ifndef VIVARIUM_RENDER_ANSWER_VIEW_H
#define VIVARIUM_RENDER_ANSWER_VIEW_H

#include "render/view.h"

/* Draws the verdict as a banner. A click on it goes to the step `mistake`, unless that is 0. */
void answer_draw_verdict(Frame *frame, Rect *area, const Verdict *verdict, uint64_t mistake,
                         uint64_t step);

/* Draws a card beside `subject`: what the answer has there, a `detail` (or ""), and ours. */
void answer_draw_card(Frame *frame, const Verdict *verdict, const char *detail, Rect subject,
                      Rect bounds);

/* The first member of a view that shows only an answer, one part (piece, cell) at each step. */
typedef struct AnswerView {
    View view;
    uint32_t parts;
    const char *first_sentence; /* for step 0; NULL says that the parts are laid out in turn */
    Phrase (*describe_part)(const struct AnswerView *answer, uint32_t part);
} AnswerView;

/* ViewClass functions for an AnswerView. A mistake in no single part is put at the last step. */
Run *answer_view_start(View *view);
TabFeatures answer_view_features(const View *view);

/* Lists the parts in the panel, each in the words of `describe_part`. */
void answer_view_draw_list(View *view, Frame *frame, const Playback *playback, Rect area);

#endif
