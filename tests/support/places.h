/* Where things lie in the editors, in a window of the default size. */
#ifndef VIVARIUM_TESTS_PLACES_H
#define VIVARIUM_TESTS_PLACES_H

#include "support/driver.h"

/* For a map that spans 20 by 12 from (4, 4), as a blank one does. */
static inline Point room_place(const Driver *driver, double x, double y)
{
    const Rect picture = camera_picture(&driver->app.editing.editor->camera);
    return picture_to_screen(picture, (Point){(x - 4) / 20, (y - 4) / 12});
}

/* On a card of the largest size. */
static inline Point cell_place(const Driver *driver, const char *letter, int x, int y)
{
    return point_offset(driver_find(driver, letter), 14 + 41 * x, 36 + 41 * y);
}

static inline Point hexagon_place(const Driver *driver, int x, int y)
{
    EditSession editing = driver->app.editing;
    const EditorStatus status = edit_session_class(&editing)->status(edit_session_editor(&editing));
    const Point size = {(double)status.fields[0], (double)status.fields[1]};
    return picture_to_screen(
        camera_picture(edit_session_camera(&editing)),
        (Point){(x + 0.5 + 0.5 * (y % 2)) / (size.x + 0.5), 1 - (y + 0.5) / size.y});
}

#endif
