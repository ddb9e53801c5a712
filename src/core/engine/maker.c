#include "core/engine/maker.h"

bool maker_make(const Maker *maker, Recipe recipe, Buffer *out, Diagnostic *error)
{
    for (size_t i = 0; i < MAKER_MOST_SIZES; i++)
        if (recipe.sizes[i] == 0)
            recipe.sizes[i] = maker->sizes[i].usual;
    /* A sink that has failed is for its owner to report. */
    return maker->make(&recipe, out, error) && (!out->failed || out->sink || FAIL_NO_MEMORY(error));
}
