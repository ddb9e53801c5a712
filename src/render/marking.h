/* What views do alike with someone else's answer: its verdict, and a run that lays it out. */
#ifndef VIVARIUM_RENDER_MARKING_H
#define VIVARIUM_RENDER_MARKING_H

#include "render/view.h"

/* Fills in the view's finding for the answer among the options. */
bool marking_mark(View *view, const Puzzle *puzzle, Text input, const ViewOptions *options,
                  Diagnostic *error);

/* The verdict as a banner. If there is a mistake to go to, a click does that. */
void marking_draw_verdict(Frame *frame, Rect *area, const Verdict *verdict, bool can_jump);

/* The first member of a view that shows an answer and nothing else, a part at each step. */
typedef struct Showing {
    View view;
    uint32_t parts;
    Phrase (*tell)(const struct Showing *showing, uint32_t part);
} Showing;

/* For such a view's class. A mistake that is in no one part is at the last step. */
Run *showing_start(View *view);
Offer showing_offer(const View *view);

/* A list of the parts, by what `tell` says of them. */
void showing_draw_list(View *view, Frame *frame, const Scene *scene, Rect area);

#endif
