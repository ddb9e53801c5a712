#include "render/snapshot.h"

bool snapshot_restore(const Snapshot *snapshot, Frame *frame, SnapshotKey key)
{
    const Canvas *copy = &snapshot->copy;
    const Canvas *canvas = frame->canvas;
    /* A witness has to be told of every string, so it gets the drawing itself. */
    const bool current = snapshot->theme == frame->theme && !frame->witness &&
                         copy->width == canvas->width && copy->height == canvas->height &&
                         copy->scale == canvas->scale && rect_equal(snapshot->key.area, key.area) &&
                         rect_equal(snapshot->key.picture, key.picture) &&
                         snapshot->key.content == key.content;
    if (current)
        canvas_copy(frame->canvas, copy, key.area);
    return current;
}

void snapshot_take(Snapshot *snapshot, const Frame *frame, SnapshotKey key)
{
    const Canvas *canvas = frame->canvas;
    snapshot->theme = NULL;
    if (!canvas_resize(&snapshot->copy, canvas->width, canvas->height, canvas->scale))
        return;
    canvas_copy(&snapshot->copy, canvas, key.area);
    snapshot->key = key;
    snapshot->theme = frame->theme;
}

void snapshot_free(Snapshot *snapshot)
{
    canvas_free(&snapshot->copy);
    snapshot->theme = NULL;
}
