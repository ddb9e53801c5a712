/* Text on the canvas: the styles, and lines and paragraphs that stay inside their rectangle. */
#ifndef VIVARIUM_RENDER_DRAW_TEXT_DRAW_H
#define VIVARIUM_RENDER_DRAW_TEXT_DRAW_H

#include "render/draw/frame.h"

typedef struct TextStyle {
    Face face;
    double size;
} TextStyle;

#define SMALLEST_TEXT_SIZE 8

#define STYLE_TITLE ((TextStyle){FACE_BOLD, 17})
#define STYLE_LARGE ((TextStyle){FACE_BOLD, 21})
#define STYLE_SENTENCE ((TextStyle){FACE_REGULAR, 16})
#define STYLE_BODY ((TextStyle){FACE_REGULAR, 14})
#define STYLE_CONTROL ((TextStyle){FACE_MEDIUM, 13})
#define STYLE_STRONG ((TextStyle){FACE_BOLD, 13})
#define STYLE_LABEL ((TextStyle){FACE_REGULAR, 13})
#define STYLE_HEADING ((TextStyle){FACE_BOLD, 12})
#define STYLE_SMALL ((TextStyle){FACE_REGULAR, 12})
#define STYLE_CODE ((TextStyle){FACE_MONO, 12})
#define STYLE_TAG ((TextStyle){FACE_MONO, 12})

/* The frame's least size of text in layout units, however the stage is magnified; or 0. */
static inline double least_text_size(const Frame *frame)
{
    return frame->least_text_pixels / frame->canvas->scale;
}

/* For text that is as small as it may be: the frame's least size, or `usual` if that is more. An
 * audience always gets the least size. */
static inline double small_text_size(const Frame *frame, double usual)
{
    return fmax(ceil(least_text_size(frame) - 1e-6), frame->for_audience ? 0 : usual);
}

/* Text shrinks to fit its place down to this size, which on a slide is under the least size. */
static inline double readable_text_size(const Frame *frame)
{
    const double pixels =
        (frame->for_audience ? LEAST_LESSON_TEXT_SIZE : LEAST_TEXT_SIZE) * frame->density;
    return pixels > 0 ? ceil(pixels / frame->canvas->scale - 1e-6) : SMALLEST_TEXT_SIZE;
}

/* Makes a style larger if it is under the frame's least size. */
static inline TextStyle style_legible(const Frame *frame, TextStyle style)
{
    return (TextStyle){style.face, fmax(style.size, small_text_size(frame, 0))};
}

/* For a legend or a label, which does not grow when the stage is magnified. */
static inline TextStyle style_small(const Frame *frame, TextStyle style)
{
    return (TextStyle){style.face, small_text_size(frame, style.size)};
}

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

double text_width(const Frame *frame, TextStyle style, const char *string);

static inline double text_line_height(TextStyle style)
{
    return ceil(style.size * 1.35);
}

/* Draws one line, centred vertically, with an ellipsis if it is too long. Returns its width. */
double draw_text(Frame *frame, Rect rect, Align align, TextStyle style, Colour colour,
                 const char *string);

/* Draws at the left or the right of `rect`, and cuts the text and a gap off it. */
void draw_text_and_cut(Frame *frame, Rect *rect, Align align, double gap, TextStyle style,
                       Colour colour, const char *string);

/* One line, centred on a point. */
void draw_text_at(Frame *frame, Point centre, TextStyle style, Colour colour, const char *string);

/* The largest size of a style, up to its own, in which a string fits a width. */
TextStyle style_to_fit_width(const Frame *frame, TextStyle style, double width, const char *string);

/* The width with every digit a zero, so that a changing counter does not move its neighbours. */
double text_counter_width(const Frame *frame, TextStyle style, const char *string);

/* The rest is in paragraph.c. In a paragraph, this character starts bold text, and ends it. */
enum { BOLD_SIGN = '\x01' };

/* Takes as much off a string as fits one line. */
Phrase text_take_line(const Frame *frame, TextStyle style, double width, const char **string);

/* How many lines a string takes when it is broken to fit a width. */
int text_line_count(const Frame *frame, TextStyle style, double width, const char *string);

/* The width and height of a box round a paragraph, with that padding. It is at most `widest`. */
Point text_box_size(const Frame *frame, TextStyle style, double widest, Point padding,
                    const char *string);

/* Draws as many lines as fit, centred vertically. The last line holds all the remaining text. */
void draw_paragraph(Frame *frame, Rect rect, Align align, TextStyle style, Colour colour,
                    const char *string);

/* The same, in the largest size up to that of the style in which all of it fits. */
void draw_paragraph_to_fit(Frame *frame, Rect rect, Align align, TextStyle style, Colour colour,
                           const char *string);

#endif
