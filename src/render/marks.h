/* The things that a lesson points at in a picture, such as a room or a hexagon. */
#ifndef VIVARIUM_RENDER_MARKS_H
#define VIVARIUM_RENDER_MARKS_H

#include "render/draw/frame.h"

enum { MAX_MARKS = 24, MAX_OUTLINE_POINTS = 16, MAX_STAGE_TEXTS = 256 };

typedef struct Mark {
    Text name;  /* as ViewClass.locate takes it */
    Text label; /* may be empty */
} Mark;

typedef struct Marks {
    Mark items[MAX_MARKS];
    size_t count;
} Marks;

/*
 * The edge of a thing on the stage. One point is the centre of a circle, two are the ends of a
 * link, and more are the corners of a polygon. With none, the thing is not on the stage just now.
 */
typedef struct Outline {
    Point points[MAX_OUTLINE_POINTS];
    size_t count;
    double radius; /* of the circle; or half of the link's width */
} Outline;

static inline Outline outline_of_rect(Rect rect)
{
    const double right = rect_right(rect);
    const double bottom = rect_bottom(rect);
    return (Outline){{{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}},
                     .count = 4};
}

/* Where a stage has text, for labels to keep off it. The frame's own observers are still told. */
typedef struct StageTexts {
    TextObserver *on_text;
    HiddenObserver *on_hidden;
    void *context;
    Rect places[MAX_STAGE_TEXTS];
    size_t count;
} StageTexts;

/* If a mark has a label, `frame` fills in `texts` from now on. `marks` may be NULL. */
void marks_record_texts(Frame *frame, const Marks *marks, StageTexts *texts);

/* Draws around each outline, and puts each label where it covers least of what is on the canvas. */
void marks_draw(Frame *frame, const Marks *marks, const Outline *outlines, const StageTexts *texts);

#endif
