/* The list of views: the one place in the shared drawing code that names a puzzle. */
#include "render/view.h"

#include "render/fillit/view.h"
#include "render/jigsaw/view.h"
#include "render/lemin/view.h"
#include "render/movhex/view.h"

const ViewClass *const view_classes[] = {
    &lemin_view, &fillit_view, &movhex_view, &jigsaw_view, NULL,
};
