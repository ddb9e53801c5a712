/* Shared by the views that show someone's answer: its verdict, and a run over its parts. */
#ifndef VIVARIUM_RENDER_ANSWER_VIEW_H
#define VIVARIUM_RENDER_ANSWER_VIEW_H

#include "render/view.h"

/* The verdict as a banner. If there is a mistake to go to, a click does that. */
void answer_draw_verdict(Frame *frame, Rect *area, const Verdict *verdict, bool can_jump);

/* A card beside `subject`: what the answer has there, a `detail` (or ""), and what we have. */
void answer_draw_card(Frame *frame, const Verdict *verdict, const char *detail, Rect subject,
                      Rect bounds);

/* The first member of a view that shows an answer and nothing else, a part at each step. */
typedef struct AnswerView {
    View view;
    uint32_t parts;
    Phrase (*describe_part)(const struct AnswerView *answer, uint32_t part);
} AnswerView;

/* For the class of an AnswerView. A mistake that is in no one part is at the last step. */
Run *answer_view_start(View *view);
TabFeatures answer_view_features(const View *view);

/* A list of the parts, by what `describe_part` says of them. */
void answer_view_draw_list(View *view, Frame *frame, const PlaybackState *playback, Rect area);

#endif
