/* Writes JSON to a buffer, and places its commas, brackets and quotes. */
#ifndef VIVARIUM_BASE_JSON_H
#define VIVARIUM_BASE_JSON_H

#include "core/base/buffer.h"

/* The caller fills in the first two fields. */
typedef struct Json {
    Buffer *out;  /* with NULL, nothing is written */
    bool compact; /* no spaces, and a line for each item of an array */

    bool needs_comma;
    uint32_t in_array; /* a bit for each open object or array; the lowest is the innermost */
} Json;

/* For more members of an object that another writer begins and ends. */
static inline Json json_more_members(Buffer *out)
{
    return (Json){out, .needs_comma = true};
}

/* A key needs no escaping. It is NULL for an item of an array, and for the outermost value. */
void json_begin_object(Json *json, const char *key);
void json_begin_array(Json *json, const char *key);
void json_end(Json *json);

/* A number, true, false or null. */
void json_literal(Json *json, const char *key, const char *format, ...) PRINTF_LIKE(3);

/* NONE, NULL and an empty text become null. Bytes that are not UTF-8 become U+FFFD. */
void json_count(Json *json, const char *key, uint32_t count);
void json_text(Json *json, const char *key, Text text);
void json_string(Json *json, const char *key, const char *string);

#endif
