#include "render/export/gif.h"

#include "core/base/buffer.h"
#include "core/base/files/save.h"

#include <stdlib.h>

struct Gif {
    GifPalette *palette;
    uint8_t *indices;
    void *encoder; /* from the first frame until the end */
    Buffer bytes;
};

#ifdef HAVE_CGIF
#include <cgif.h>

const bool gif_is_available = true;

static int write_bytes(void *context, const uint8_t *bytes, const size_t count)
{
    Buffer *buffer = context;
    buffer_add(buffer, (Text){(const char *)bytes, count});
    return buffer->failed ? -1 : 0;
}

static bool encode(Gif *gif, const Canvas *canvas, uint16_t hundredths)
{
    if (!gif->encoder) {
        uint8_t rgb[3 * PALETTE_COLOURS];
        gif->encoder = cgif_newgif(&(CGIF_Config){
            .pGlobalPalette = rgb,
            .numGlobalPaletteEntries = gif_palette_choose(gif->palette, rgb),
            .attrFlags = CGIF_ATTR_IS_ANIMATED,
            .width = (uint16_t)canvas->width,
            .height = (uint16_t)canvas->height,
            .numLoops = CGIF_INFINITE_LOOP,
            .pWriteFn = write_bytes,
            .pContext = &gif->bytes,
        });
    }
    gif_palette_apply(gif->palette, canvas, gif->indices);
    CGIF_FrameConfig frame = {
        .pImageData = gif->indices,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = hundredths,
    };
    return gif->encoder && cgif_addframe(gif->encoder, &frame) == CGIF_OK;
}

static bool end_encoding(Gif *gif)
{
    const bool ended = gif->encoder && cgif_close(gif->encoder) == CGIF_OK;
    gif->encoder = NULL;
    return ended;
}
#else
const bool gif_is_available = false;

static bool encode(Gif *gif, const Canvas *canvas, uint16_t hundredths)
{
    (void)gif, (void)canvas, (void)hundredths;
    return false;
}

static bool end_encoding(Gif *gif)
{
    (void)gif;
    return false;
}
#endif

Gif *gif_create(const Canvas *canvas, Diagnostic *error)
{
    if (!gif_is_available) {
        diagnostic_set(error, NOWHERE,
                       "cannot be written: GIFs need cgif (libcgif-dev, libcgif-devel, libcgif or "
                       "cgif); install it and run 'make re'");
        return NULL;
    }
    Gif *gif = calloc(1, sizeof *gif);
    if (gif) {
        gif->palette = gif_palette_create();
        gif->indices = calloc((size_t)canvas->width, (size_t)canvas->height);
        if (gif->palette && gif->indices)
            return gif;
    }
    gif_destroy(gif);
    *error = diagnostic_no_memory(NOWHERE);
    return NULL;
}

void gif_destroy(Gif *gif)
{
    if (!gif)
        return;
    end_encoding(gif);
    buffer_free(&gif->bytes);
    free(gif->indices);
    free(gif->palette);
    free(gif);
}

void gif_add_sample(Gif *gif, const Canvas *canvas)
{
    gif_palette_add_sample(gif->palette, canvas);
}

void gif_add(Gif *gif, const Canvas *canvas, uint16_t hundredths)
{
    gif->bytes.failed = gif->bytes.failed || !encode(gif, canvas, hundredths);
}

bool gif_save(Gif *gif, const char *path, Diagnostic *error)
{
    if (!end_encoding(gif) || gif->bytes.failed)
        return FAIL_NO_MEMORY(error);
    return save_file(path, buffer_text(&gif->bytes), error);
}
