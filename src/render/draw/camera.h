/*
 * Zoom and pan. A picture is the unit square, which a view fits to a rectangle of the stage; the
 * camera is relative to that fit, so it survives a resize.
 */
#ifndef VIVARIUM_RENDER_DRAW_CAMERA_H
#define VIVARIUM_RENDER_DRAW_CAMERA_H

#include "render/draw/geometry.h"

typedef struct Camera {
    Point centre; /* the point of the picture that is in the middle of `fit` */
    double zoom;
    bool tracking; /* the view is keeping something in the middle; a pan ends that */

    /* The view sets these as it draws. */
    Rect fit;
    double max_zoom;
} Camera;

void camera_fit(Camera *camera);
bool camera_is_fitted(const Camera *camera);

/* Sets `max_zoom`. A zoom from an address, or one made on a larger input, may have been past it. */
void camera_limit_zoom(Camera *camera, double most);

/* Where the whole picture lies on the screen. */
Rect camera_picture(const Camera *camera);

static inline Point picture_to_screen(Rect picture, Point point)
{
    return (Point){picture.x + point.x * picture.w, picture.y + point.y * picture.h};
}

static inline Point screen_to_picture(Rect picture, Point point)
{
    return (Point){(point.x - picture.x) / picture.w, (point.y - picture.y) / picture.h};
}

/* The largest rectangle in `area` whose width / height is `aspect`, within a factor `stretch`. */
Rect rect_fit_aspect(Rect area, double aspect, double stretch);

void camera_pan(Camera *camera, Point by);
void camera_zoom(Camera *camera, Point anchor, double factor);

#endif
