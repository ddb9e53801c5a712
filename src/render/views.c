/* The list of views: the one place in the shared drawing code that names a puzzle. */
#include "render/view.h"

#include "render/fillit/table.h"
#include "render/jigsaw/workshop.h"
#include "render/lemin/anthill.h"
#include "render/movhex/heatmap.h"

const ViewClass *const view_classes[] = {
    &lemin_view, &fillit_view, &movhex_view, &jigsaw_view, NULL,
};
