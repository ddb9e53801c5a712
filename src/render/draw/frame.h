/*
 * One frame being drawn: where it goes, how it looks, and which parts of it can be clicked.
 * Drawing reads no input. It leaves hotspots behind, which the window matches with the mouse.
 */
#ifndef VIVARIUM_RENDER_DRAW_FRAME_H
#define VIVARIUM_RENDER_DRAW_FRAME_H

#include "render/draw/action.h"
#include "render/draw/canvas.h"
#include "render/draw/fonts.h"

typedef struct Hotspot {
    Rect rect;
    Action click;
    Action wheel;    /* for one notch down; its value is multiplied by the notches */
    const char *tip; /* shown on hover, with the key of `click`; a string that lasts, or NULL */
} Hotspot;

enum { MAX_HOTSPOTS = 256 };

/* Lets tests read the screen. A NULL string means that all earlier ones have been covered. */
typedef void TextObserver(void *context, Rect rect, const char *string, bool whole);

typedef struct Frame {
    Canvas *canvas;
    Fonts *fonts;
    const Theme *theme;
    Point pointer; /* POINTER_AWAY if nothing should react to it */
    Hotspot hotspots[MAX_HOTSPOTS];
    size_t hotspot_count;
    bool is_export; /* the frame goes to a file, so hints about keys are left out */
    bool is_slide;  /* it is read from the back of a room: small text grows, or is left out */
    bool no_cache;  /* draw everything, even what a DrawCache holds */
    TextObserver *on_text;
    void *on_text_context;
} Frame;

#define POINTER_AWAY ((Point){-1, -1})

/* Adds a hotspot over the earlier ones, and says whether the pointer is on it. */
bool frame_hotspot(Frame *frame, Hotspot hotspot);

/* The topmost hotspot at a point that takes a click, or to the wheel. NULL if none does. */
const Hotspot *frame_hotspot_at(const Frame *frame, Point point, bool for_wheel);

#endif
