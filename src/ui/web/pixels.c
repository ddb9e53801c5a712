/* Gives a canvas's pixels to the browser: for the screen, or as a PNG in place of export/png.c. */
#include "ui/web/web.h"

#include "render/export/png.h"

#include <stdlib.h>

enum { MAX_CHANGES = 1024 };

/* A Colour has its blue in the first byte, and the browser wants the red there. */
static void convert(const Canvas *canvas, PixelRect box, uint32_t *rgba)
{
    for (int y = box.top; y < box.bottom; y++) {
        const Colour *restrict from = canvas_row(canvas, y);
        uint32_t *restrict to = rgba + (ptrdiff_t)y * canvas->width;
        for (int x = box.left; x < box.right; x++)
            to[x] =
                0xFF000000 | (from[x] & 0xFF) << 16 | (from[x] & 0xFF00) | (from[x] >> 16 & 0xFF);
    }
}

/* One call to the browser for all the changes costs less than one for each. */
bool web_show_canvas(Canvas *canvas)
{
    static Canvas shown;
    PixelRect boxes[MAX_CHANGES];
    const bool resized = shown.width != canvas->width || shown.height != canvas->height;
    if (!canvas_resize(&shown, canvas->width, canvas->height, 1))
        return false;
    size_t count = canvas_take_changes(canvas, boxes, MAX_CHANGES);
    if (resized) {
        boxes[0] = shown.clip;
        count = 1;
    }
    PixelRect all = {canvas->width, canvas->height, 0, 0};
    for (const PixelRect *box = boxes; box < boxes + count; box++) {
        convert(canvas, *box, shown.pixels);
        all = (PixelRect){MIN(all.left, box->left), MIN(all.top, box->top),
                          MAX(all.right, box->right), MAX(all.bottom, box->bottom)};
    }
    if (count > 0)
        browser_show_pixels(shown.pixels, canvas->width, canvas->height, all.left, all.top,
                            all.right - all.left, all.bottom - all.top);
    return true;
}

bool png_save(const Canvas *canvas, const char *path, Diagnostic *error)
{
    uint32_t *rgba = calloc((size_t)canvas->width * (size_t)canvas->height, sizeof *rgba);
    if (!rgba)
        return FAIL_NO_MEMORY(error);
    convert(canvas, (PixelRect){0, 0, canvas->width, canvas->height}, rgba);
    browser_download_picture(path_name(path), rgba, canvas->width, canvas->height);
    free(rgba);
    return true;
}
