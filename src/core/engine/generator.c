#include "core/engine/generator.h"

bool generator_run(const Generator *generator, Recipe recipe, Buffer *out, Diagnostic *error)
{
    for (size_t i = 0; i < GENERATOR_MAX_SIZES; i++)
        if (recipe.sizes[i] == 0)
            recipe.sizes[i] = generator->sizes[i].by_default;
    /* If a sink failed, its owner reports that. Without a sink, a failure means no memory. */
    return generator->make(&recipe, out, error) &&
           (!out->failed || out->sink || FAIL_NO_MEMORY(error));
}
