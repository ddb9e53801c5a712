/* The samples and lessons that come with the program, as assets/catalogue lists them. */
#ifndef VIVARIUM_UI_HOME_CATALOGUE_H
#define VIVARIUM_UI_HOME_CATALOGUE_H

#include "core/base/diagnostic.h"

enum { MAX_SHELVES = 8, MAX_SAMPLES_LISTED = 8 };

typedef struct Listing {
    Phrase file; /* for path_of_asset */
    Phrase note;
} Listing;

/* What there is for one puzzle. */
typedef struct Shelf {
    Phrase puzzle;
    Phrase about;
    Listing picture; /* its note is the step to show */
    Listing lesson;
    Listing samples[MAX_SAMPLES_LISTED];
    size_t sample_count;
} Shelf;

typedef struct Catalogue {
    Shelf shelves[MAX_SHELVES];
    size_t count;
} Catalogue;

/* On failure it is empty. */
bool catalogue_load(Catalogue *catalogue, Diagnostic *error);

#endif
