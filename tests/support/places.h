/* Where things lie in the editors, in a window of the default size. */
#ifndef VIVARIUM_TESTS_PLACES_H
#define VIVARIUM_TESTS_PLACES_H

#include "support/driver.h"

/* For a map that spans 20 by 12 from (4, 4), as a blank one does. */
static inline Point room_place(const Driver *driver, double x, double y)
{
    const Rect picture = camera_picture(&driver->app.draft.editor->camera);
    return picture_to_screen(picture, (Point){(x - 4) / 20, (y - 4) / 12});
}

/* On a card of the largest size. */
static inline Point cell_place(const Driver *driver, const char *letter, int x, int y)
{
    return point_offset(driver_find(driver, letter), 14 + 41 * x, 36 + 41 * y);
}

static inline Point hexagon_place(const Driver *driver, int x, int y)
{
    Draft draft = driver->app.draft;
    const EditorStatus status = draft_class(&draft)->status(draft_editor(&draft));
    const Point size = {(double)status.fields[0], (double)status.fields[1]};
    return picture_to_screen(
        camera_picture(draft_camera(&draft)),
        (Point){(x + 0.5 + 0.5 * (y % 2)) / (size.x + 0.5), 1 - (y + 0.5) / size.y});
}

#endif
