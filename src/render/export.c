#include "render/export.h"

#include "core/base/buffer.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_png(const Canvas *canvas, FILE *file)
{
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    uint8_t *rgb = malloc(count * 3);
    if (!rgb)
        return false;
    for (size_t i = 0; i < count; i++)
        for (size_t channel = 0; channel < 3; channel++)
            rgb[3 * i + channel] = (uint8_t)(canvas->pixels[i] >> (16 - 8 * channel));
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)canvas->width,
        .height = (png_uint_32)canvas->height,
        .format = PNG_FORMAT_RGB,
    };
    const bool written = png_image_write_to_stdio(&image, file, 0, rgb, 0, NULL);
    free(rgb);
    return written;
}

static bool write_file(const Canvas *canvas, const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (!file)
        return false;
    const bool written = write_png(canvas, file);
    return fclose(file) == 0 && written;
}

bool export_png(const Canvas *canvas, const char *path, Diagnostic *error)
{
    /* Only a plain file can be replaced by a rename; a device or a link is written through. */
    struct stat status;
    const bool in_place = lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
    Buffer draft = {0};
    buffer_add_format(&draft, "%s.%ld.part", path, (long)getpid());
    if (draft.failed)
        return FAIL_NO_MEMORY(error);
    const bool saved = in_place
                           ? write_file(canvas, path, "wb")
                           : write_file(canvas, draft.data, "wbx") && rename(draft.data, path) == 0;
    if (!saved) {
        diagnostic_set(error, NOWHERE, "cannot be written: %s", strerror(errno));
        unlink(draft.data);
    }
    buffer_free(&draft);
    return saved;
}
