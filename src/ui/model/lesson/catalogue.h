/* The samples and lessons that come with the program, as assets/catalogue lists them. */
#ifndef VIVARIUM_UI_MODEL_LESSON_CATALOGUE_H
#define VIVARIUM_UI_MODEL_LESSON_CATALOGUE_H

#include "core/base/diagnostic.h"
#include "ui/model/platform.h"

enum { MAX_SECTIONS = 8, MAX_SAMPLES_LISTED = 8, MAX_LESSONS = 16 };

typedef struct CatalogueEntry {
    Phrase file; /* for asset_path */
    Phrase note;
} CatalogueEntry;

/* What there is for one puzzle. */
typedef struct CatalogueSection {
    Phrase puzzle;
    Phrase about;
    CatalogueEntry picture; /* its note is the step to show */
    size_t first_lesson;    /* its lessons are in Catalogue.lessons */
    size_t lesson_count;
    CatalogueEntry samples[MAX_SAMPLES_LISTED];
    size_t sample_count;
} CatalogueSection;

typedef struct Catalogue {
    CatalogueSection sections[MAX_SECTIONS];
    size_t count;
    CatalogueEntry lessons[MAX_LESSONS];
    size_t lesson_count;
} Catalogue;

/* On failure the catalogue is empty. */
bool catalogue_load(Catalogue *catalogue, const Platform *platform, Diagnostic *error);

/* The index of the lesson whose file a path ends with, or else the count of the lessons. */
size_t catalogue_find_lesson(const Catalogue *catalogue, const char *path);

#endif
