#include "render/export/png.h"

#include "core/base/files/save.h"

#include <png.h>
#include <stdlib.h>

void png_add(Buffer *out, const Canvas *canvas)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)canvas->width,
        .height = (png_uint_32)canvas->height,
        .format = PNG_FORMAT_RGB,
    };
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *rgb = malloc(count * 3);
    char *png = buffer_reserve(out, size);
    for (size_t i = 0; rgb && i < count; i++)
        for (size_t channel = 0; channel < 3; channel++)
            rgb[3 * i + channel] = (uint8_t)(canvas->pixels[i] >> (16 - 8 * channel));
    if (rgb && png && png_image_write_to_memory(&image, png, &size, 0, rgb, 0, NULL))
        out->length += size;
    else
        out->failed = true;
    free(rgb);
}

bool png_save(const Canvas *canvas, const char *path, Diagnostic *error)
{
    Buffer png = {0};
    png_add(&png, canvas);
    const bool saved =
        png.failed ? FAIL_NO_MEMORY(error) : save_file(path, buffer_text(&png), error);
    buffer_free(&png);
    return saved;
}
