#include "render/draw/camera.h"

#define MIN_ZOOM 0.5

void camera_fit(Camera *camera)
{
    camera->centre = (Point){0.5, 0.5};
    camera->zoom = 1;
    camera->tracking = false;
}

bool camera_is_fitted(const Camera *camera)
{
    return camera->zoom == 1 && camera->centre.x == 0.5 && camera->centre.y == 0.5;
}

void camera_limit_zoom(Camera *camera, double most)
{
    camera->max_zoom = MAX(most, 1.0);
    camera->zoom = MIN(camera->zoom, camera->max_zoom);
}

Rect camera_picture(const Camera *camera)
{
    const Point middle = rect_centre(camera->fit);
    const double w = MAX(camera->fit.w, 1.0) * camera->zoom;
    const double h = MAX(camera->fit.h, 1.0) * camera->zoom;
    return (Rect){middle.x - camera->centre.x * w, middle.y - camera->centre.y * h, w, h};
}

Rect rect_fit_aspect(Rect area, double aspect, double stretch)
{
    const double w = MAX(area.w, 1.0);
    const double h = MAX(area.h, 1.0);
    const double shape = CLAMP(w / h, aspect / stretch, aspect * stretch);
    return rect_around(rect_centre(area), MIN(w, h * shape), MIN(h, w / shape));
}

/* Some of the picture always stays in view, so that it cannot be lost. */
static void shift(Camera *camera, Point by)
{
    const Rect picture = camera_picture(camera);
    camera->centre.x = CLAMP(camera->centre.x - by.x / picture.w, 0.0, 1.0);
    camera->centre.y = CLAMP(camera->centre.y - by.y / picture.h, 0.0, 1.0);
}

void camera_pan(Camera *camera, Point by)
{
    camera->tracking = false;
    shift(camera, by);
}

void camera_zoom(Camera *camera, Point anchor, double factor)
{
    const Point before = screen_to_picture(camera_picture(camera), anchor);
    camera->zoom = CLAMP(camera->zoom * factor, MIN_ZOOM, MAX(camera->max_zoom, 1.0));
    const Point moved = picture_to_screen(camera_picture(camera), before);
    shift(camera, (Point){anchor.x - moved.x, anchor.y - moved.y});
}
