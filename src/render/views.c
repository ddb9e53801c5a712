/* The list of views: the one place in the shared drawing code that names a puzzle. */

#include "render/fillit/draw.h"
#include "render/jigsaw/draw.h"
#include "render/lemin/draw.h"
#include "render/movhex/draw.h"

const ViewClass *const view_classes[] = {
    &lemin_view, &fillit_view, &movhex_view, &jigsaw_view, NULL,
};
