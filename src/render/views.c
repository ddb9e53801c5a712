/* The list of views: the one place in the shared drawing code that names a puzzle. */
#include "render/view.h"

#include "render/lemin/anthill.h"

const ViewClass *const view_classes[] = {
    &lemin_view,
    NULL,
};
