/*
 * One frame being drawn: where it goes, how it looks, and which parts of it can be clicked.
 * Drawing reads no input. It leaves hotspots behind, which the window matches with the mouse. They
 * also name every control and say what kind it is, for a user who cannot see the picture.
 */
#ifndef VIVARIUM_RENDER_DRAW_FRAME_H
#define VIVARIUM_RENDER_DRAW_FRAME_H

#include "core/base/phrase.h"
#include "render/draw/action.h"
#include "render/draw/canvas.h"
#include "render/draw/fonts.h"

typedef enum Role {
    ROLE_NONE, /* it only takes the wheel, or has a tip */
    ROLE_BUTTON,
    ROLE_CHOICE, /* a tab, or another of a set of which one is chosen; they share an action kind */
    ROLE_SLIDER,
    ROLE_TEXT_FIELD,
    ROLE_LIST_ITEM,
    ROLE_STAGE,
    ROLE_HANDLE, /* a thing on the stage that can be dragged */
    ROLE_DIALOG, /* a box over the screen; the hotspots after it are its contents */
} Role;

/* What can scroll: see widgets/scroll.h. */
typedef enum ScrollId { SCROLL_NONE, SCROLL_PANEL, SCROLL_PAGE, SCROLL_BOX, SCROLL_COUNT } ScrollId;

typedef struct Scroll {
    Rect window;
    double offset; /* how far the contents have moved up */
    double most;   /* 0 if they fit */
    uint64_t subject;
    PixelRect outer_clip;
} Scroll;

typedef struct Hotspot {
    Rect rect;
    Role role;
    Phrase label;
    Action click;
    const char *tip; /* shown on hover, with the key of `click`; a string that lasts, or NULL */
    Action wheel;    /* for one notch down; its value is multiplied by the notches */
    bool chosen;     /* of a choice or a list item */
    bool in_picture; /* it is there for its name: the pointer goes through it to the stage */
    bool disabled;   /* it then has no click */
    ScrollId scroll; /* that it is in, maybe out of view; frame_hotspot fills this in */
} Hotspot;

typedef struct Banner {
    Rect rect;
    Colour colour;
    Phrase message;
} Banner;

/* Lets tests read the screen. A NULL string means that all earlier ones have been covered. */
typedef void TextObserver(void *context, Rect rect, const char *string, bool whole);

/* Lets tests hear of a text or a control that is not on the screen at all, for lack of room. */
typedef void HiddenObserver(void *context, Rect rect, const char *string, bool is_control);

typedef struct Frame {
    Canvas *canvas;
    Fonts *fonts;
    const Theme *theme;
    Point pointer;       /* POINTER_AWAY if nothing should react to it */
    bool keeps_hotspots; /* only such a frame needs frame_free */
    Hotspot *hotspots;
    size_t hotspot_count;
    uint32_t hotspot_capacity;
    double least_text_pixels; /* smaller text grows to this size, or is left out; may be 0 */
    double density;           /* pixels per CSS pixel; 0 in a thumbnail, which nobody reads */
    bool touch;               /* the user has fingers, and neither keys nor a pointer that hovers */
    bool for_audience;        /* pictures leave out fine detail, and have their legends with them */
    bool is_export;           /* the frame goes to a file, so hints about keys are left out */
    bool no_cache;            /* draw everything, even what a DrawCache holds */
    Scroll scrolls[SCROLL_COUNT]; /* these last from one frame to the next */
    ScrollId scrolling;           /* the one whose contents are being drawn */
    double lowest;                /* the bottom of their lowest text or hotspot so far */
    bool is_outdated;             /* a scroll was past its end, so the frame must be drawn again */
    Banner verdict;               /* the panel's first banner; it has no height if there is none */
    struct Menu *menu;            /* that is open, or NULL: see widgets/menu.h */
    struct ScreenText *screen_text; /* or NULL */
    TextObserver *on_text;
    HiddenObserver *on_hidden;
    void *on_text_context; /* for both */
} Frame;

#define POINTER_AWAY ((Point){-1, -1})

void frame_free(Frame *frame);

/* What can be read from the back of a room: on a slide, that is 10 pixels in 360. */
#define AUDIENCE_TEXT_SIZE 19.0

/* In CSS pixels: no text that must be read is smaller. */
#define LEAST_TEXT_SIZE 12.0
#define LEAST_LESSON_TEXT_SIZE 15.0

/* In layout units. A lesson's page that has less room is rearranged, and is for one reader. */
enum { SLIDE_WIDTH = 900, SLIDE_HEIGHT = 675 };

static inline bool frame_holds_slide(const Frame *frame)
{
    const Rect bounds = canvas_bounds(frame->canvas);
    return bounds.w > SLIDE_WIDTH - 1 && bounds.h > SLIDE_HEIGHT - 1;
}

/* Also sets `least_text_pixels`. */
void frame_set_audience(Frame *frame, bool for_audience);

/* Adds a hotspot over the earlier ones, if memory allows. Says whether the pointer is on it. */
bool frame_hotspot(Frame *frame, Hotspot hotspot);

/* The same, for a button that the caller draws. `tip` may be NULL. */
bool frame_button(Frame *frame, Rect rect, const char *label, Action click, const char *tip);

/* A hotspot does not reach beyond the window of its scroll. */
bool frame_hotspot_contains(const Frame *frame, const Hotspot *hotspot, Point point);

/* The topmost hotspot at a point that takes a click, or to the wheel. NULL if none does. */
const Hotspot *frame_hotspot_at(const Frame *frame, Point point, bool for_wheel);

#endif
