/* Keeps what is slow to draw and seldom changes: a copy of part of the canvas. */
#ifndef VIVARIUM_RENDER_SNAPSHOT_H
#define VIVARIUM_RENDER_SNAPSHOT_H

#include "render/frame.h"

/* All that the drawing depends on, besides the theme and the canvas's size. */
typedef struct SnapshotKey {
    Rect area;
    Rect picture;
    uint64_t content; /* the view's own number for what is shown */
} SnapshotKey;

/* Starts as {0}. */
typedef struct Snapshot {
    Canvas copy;
    SnapshotKey key;
    const Theme *theme; /* NULL while there is no copy */
} Snapshot;

/* Paints the key's area from the copy. If that is out of date: false, so draw it and then take it.
 */
bool snapshot_restore(const Snapshot *snapshot, Frame *frame, SnapshotKey key);

/* Without the memory for a copy, nothing is lost but time. */
void snapshot_take(Snapshot *snapshot, const Frame *frame, SnapshotKey key);
void snapshot_free(Snapshot *snapshot);

#endif
