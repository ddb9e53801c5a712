/* Text on the canvas: the styles, and lines and paragraphs that never spill out of their place. */
#ifndef VIVARIUM_RENDER_TYPE_H
#define VIVARIUM_RENDER_TYPE_H

#include "render/frame.h"

typedef struct Style {
    Face face;
    double size;
} Style;

#define STYLE_TITLE ((Style){FACE_BOLD, 17})
#define STYLE_FIGURE ((Style){FACE_BOLD, 21})
#define STYLE_SENTENCE ((Style){FACE_REGULAR, 16})
#define STYLE_BODY ((Style){FACE_REGULAR, 14})
#define STYLE_CONTROL ((Style){FACE_MEDIUM, 13})
#define STYLE_STRONG ((Style){FACE_BOLD, 13})
#define STYLE_LABEL ((Style){FACE_REGULAR, 13})
#define STYLE_HEADING ((Style){FACE_BOLD, 12})
#define STYLE_SMALL ((Style){FACE_REGULAR, 12})
#define STYLE_CODE ((Style){FACE_MONO, 12})
#define STYLE_TAG ((Style){FACE_MONO, 11})

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

double type_width(const Frame *frame, Style style, const char *string);

static inline double type_line_height(Style style)
{
    return ceil(style.size * 1.35);
}

/* One line, centred from top to bottom; too long a one ends in an ellipsis. Returns its width. */
double type_line(Frame *frame, Rect rect, Align align, Style style, Colour colour,
                 const char *string);

/* One line, centred on a point. */
void type_at(Frame *frame, Point centre, Style style, Colour colour, const char *string);

/* The largest size of a style, up to its own, in which a string fits a width. */
Style type_shrunk(const Frame *frame, Style style, double width, const char *string);

/* The same for a paragraph in a box. */
Style type_shrunk_to_box(const Frame *frame, Style style, Rect box, const char *string);

/* The width with every digit a zero, so that a counter does not shake its row as it runs. */
double type_steady_width(const Frame *frame, Style style, const char *string);

/* How many lines a string takes when it is broken at spaces to fit a width. */
int type_line_count(const Frame *frame, Style style, double width, const char *string);

/* As many of those lines as fit, centred from top to bottom; the last holds whatever is left. */
void type_paragraph(Frame *frame, Rect rect, Align align, Style style, Colour colour,
                    const char *string);

#endif
