/* Keeps what is slow to draw and seldom changes: a copy of part of the canvas. */
#ifndef VIVARIUM_RENDER_DRAW_DRAW_CACHE_H
#define VIVARIUM_RENDER_DRAW_DRAW_CACHE_H

#include "render/draw/frame.h"

/* All that the drawing depends on, besides the theme and the canvas's size. */
typedef struct DrawCacheKey {
    Rect area;
    Rect picture;
    uint64_t content; /* the view's own number for what is shown */
} DrawCacheKey;

/* Starts as {0}. */
typedef struct DrawCache {
    Canvas copy;
    DrawCacheKey key;
    const Theme *theme; /* NULL while there is no copy */
} DrawCache;

/* Paints the key's area from the copy. False if the copy is out of date: draw, and then store. */
bool draw_cache_restore(DrawCache *cache, Frame *frame, DrawCacheKey key);

/* Makes no copy while the camera moves, or if there is no memory: the area is then drawn again. */
void draw_cache_store(DrawCache *cache, const Frame *frame, DrawCacheKey key);
void draw_cache_free(DrawCache *cache);

#endif
