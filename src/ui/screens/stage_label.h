/* The strip along the top of a stage that says whose work is on it: the student's, or ours. */
#ifndef VIVARIUM_UI_SCREENS_STAGE_LABEL_H
#define VIVARIUM_UI_SCREENS_STAGE_LABEL_H

#include "render/draw/frame.h"
#include "ui/model/session/session.h"

typedef enum StageOwner {
    OWNER_UNSAID,       /* no answer is expected, so the stage has no label */
    OWNER_THEIRS,       /* the answer */
    OWNER_OURS,         /* our algorithm, while the answer is elsewhere on the screen or in a tab */
    OWNER_OUTDATED,     /* an answer that is not the program's present one */
    OWNER_OURS_INSTEAD, /* our solution, where the answer should be */
} StageOwner;

/* Starts as {0}, which is no label. */
typedef struct StageLabel {
    StageOwner owner;
    Phrase title;
    Phrase detail; /* may be empty */
} StageLabel;

/* Cuts the strip off the top of `stage`. It is higher only for a text that would be cut. */
void stage_label_draw(Frame *frame, Rect *stage, const StageLabel *label);

/* The theme for what the label is about. It hides success unless there is an answer to earn it. */
const Theme *stage_label_theme(const StageLabel *label, const Theme *theme);

/* The session's sentence, which says so if it is our solution, and no answer, that has ended. */
Phrase stage_label_sentence(const StageLabel *label, const Session *session);

#endif
