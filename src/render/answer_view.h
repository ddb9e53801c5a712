/* What views do alike with someone else's answer: its verdict, and a run that lays it out. */
#ifndef VIVARIUM_RENDER_ANSWER_VIEW_H
#define VIVARIUM_RENDER_ANSWER_VIEW_H

#include "render/view.h"

/* Fills in the view's finding for the answer among the options. */
bool answer_check(View *view, const Puzzle *puzzle, Text input, const ViewOptions *options,
                  Diagnostic *error);

/* The verdict as a banner. If there is a mistake to go to, a click does that. */
void answer_draw_verdict(Frame *frame, Rect *area, const Verdict *verdict, bool can_jump);

/* The first member of a view that shows an answer and nothing else, a part at each step. */
typedef struct AnswerView {
    View view;
    uint32_t parts;
    Phrase (*describe_part)(const struct AnswerView *answer, uint32_t part);
} AnswerView;

/* For such a view's class. A mistake that is in no one part is at the last step. */
Run *answer_view_start(View *view);
TabFeatures answer_view_offer(const View *view);

/* A list of the parts, by what `describe_part` says of them. */
void answer_view_draw_list(View *view, Frame *frame, const PlaybackState *playback, Rect area);

#endif
