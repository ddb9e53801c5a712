#include "support/contrast.h"

static double luminance(Colour colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (size_t channel = 0; channel < COUNT_OF(weights); channel++) {
        const double value = (colour >> 8 * channel & 0xFF) / 255.0;
        sum += weights[channel] *
               (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

double colour_contrast(Colour a, Colour b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

static Colour pixel_at(const Canvas *canvas, Point corner, int right, int down)
{
    const int x = CLAMP((int)lround(corner.x * canvas->scale) + right, 0, canvas->width - 1);
    const int y = CLAMP((int)lround(corner.y * canvas->scale) + down, 0, canvas->height - 1);
    return canvas_row(canvas, y)[x];
}

bool patches_differ(const Canvas *first, Rect a, const Canvas *second, Point b)
{
    const int width = (int)(a.w * first->scale);
    const int height = (int)(a.h * first->scale);
    const Point corner = {b.x - a.w / 2, b.y - a.h / 2};
    int different = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            different += colour_contrast(pixel_at(first, (Point){a.x, a.y}, x, y),
                                         pixel_at(second, corner, x, y)) >= 3;
    return different > 0 && different * 25 >= width * height;
}
