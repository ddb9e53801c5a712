/* Reads the "key: value" lines that lessons and the catalogue are made of. */
#ifndef VIVARIUM_BASE_FILES_FIELDS_H
#define VIVARIUM_BASE_FILES_FIELDS_H

#include "core/base/source.h"

typedef struct Field {
    Text key; /* the whole line, if it has no colon; "|" for a line of quoted text */
    Text value;
    LineColumn place;
} Field;

/* Moves past empty lines and comments to the next field. False at the end. */
bool fields_next(Scanner *scanner, Field *field);

static inline bool field_is(const Field *field, const char *key)
{
    return text_equal_any_case(field->key, text_of(key));
}

/* Reads the first field, which must be "vivarium FORMAT N", with N from 1 to `latest`. */
bool fields_read_version(Scanner *scanner, const char *format, int64_t latest, Diagnostic *error);

#endif
