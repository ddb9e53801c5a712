/* Writes a map back as it is read, tidied, in the dialect that the rules ask for. */
#ifndef VIVARIUM_LEMIN_ECHO_H
#define VIVARIUM_LEMIN_ECHO_H

#include "core/base/buffer.h"
#include "core/lemin/rules.h"

/* The parts of a map, in their order. */
typedef enum Section {
    SECTION_NONE,
    SECTION_ANTS,
    SECTION_ROOMS,
    SECTION_LINKS,
    SECTION_MOVES,
} Section;

typedef struct Echo {
    Buffer *output; /* NULL when no echo is wanted */
    const LeminRules *rules;
    Section section;
} Echo;

/* Writes whatever comes before a section, unless it has begun already. */
void echo_section(Echo *echo, Section section);

/* Writes a line of parts with a separator between them. The comment may be empty. */
void echo_line(const Echo *echo, const Text *parts, size_t count, char separator, Text comment);

#endif
