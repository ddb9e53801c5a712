#include "render/export/png.h"

#include "core/base/save.h"

#include <png.h>
#include <stdlib.h>

bool png_save(const Canvas *canvas, const char *path, Diagnostic *error)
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
    char *png = malloc(size);
    for (size_t i = 0; rgb && i < count; i++)
        for (size_t channel = 0; channel < 3; channel++)
            rgb[3 * i + channel] = (uint8_t)(canvas->pixels[i] >> (16 - 8 * channel));
    const bool saved = rgb && png && png_image_write_to_memory(&image, png, &size, 0, rgb, 0, NULL)
                           ? save_file(path, (Text){png, size}, error)
                           : FAIL_NO_MEMORY(error);
    free(png);
    free(rgb);
    return saved;
}
