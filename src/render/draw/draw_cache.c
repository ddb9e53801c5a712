#include "render/draw/draw_cache.h"

bool draw_cache_restore(DrawCache *cache, Frame *frame, DrawCacheKey key)
{
    Canvas *copy = &cache->copy;
    const Canvas *canvas = frame->canvas;
    const bool current = cache->theme == frame->theme && !frame->no_cache &&
                         copy->width == canvas->width && copy->height == canvas->height &&
                         copy->scale == canvas->scale && rect_equal(cache->key.area, key.area) &&
                         rect_equal(cache->key.picture, key.picture) &&
                         cache->key.content == key.content;
    if (current)
        canvas_copy(frame->canvas, copy, key.area);
    return current;
}

void draw_cache_store(DrawCache *cache, const Frame *frame, DrawCacheKey key)
{
    Canvas *canvas = frame->canvas;
    if (frame->no_cache)
        return;
    const bool moving = rect_equal(cache->key.area, key.area) &&
                        cache->key.content == key.content &&
                        !rect_equal(cache->key.picture, key.picture);
    cache->key = key;
    cache->theme = NULL;
    if (moving || !canvas_resize(&cache->copy, canvas->width, canvas->height, canvas->scale))
        return;
    canvas_copy(&cache->copy, canvas, key.area);
    cache->theme = frame->theme;
}

void draw_cache_free(DrawCache *cache)
{
    canvas_free(&cache->copy);
    cache->theme = NULL;
}
