/* A map that may be unfinished: what its text holds so far, and the changes that can be made to it.
 */
#ifndef VIVARIUM_LEMIN_MAP_EDIT_H
#define VIVARIUM_LEMIN_MAP_EDIT_H

#include "core/base/text_edit.h"
#include "core/lemin/parse.h"
#include "core/lemin/plan.h"

/* Starts as {0}. Holds a pointer to its own farm. */
typedef struct Sketch {
    Text text;
    Farm farm;      /* its start and end may be NONE, and its ants 0 */
    Plan plan;      /* with no routes unless the farm can be crossed */
    Phrase missing; /* the first thing that it lacks; may be empty */
} Sketch;

typedef struct Coordinates {
    int32_t x;
    int32_t y;
} Coordinates;

/* The text is an editor's. False when out of memory, which leaves an empty farm. */
bool sketch_read(Sketch *sketch, Text text, const Rules *rules);
void sketch_free(Sketch *sketch);

/* Each changes the lines that it has to, and no others. */
void sketch_set_ants(const Sketch *sketch, int64_t ants, TextEdit *edit);
void sketch_add_room(const Sketch *sketch, Coordinates place, TextEdit *edit);
void sketch_move_room(const Sketch *sketch, uint32_t room, Coordinates place, TextEdit *edit);
void sketch_remove_room(const Sketch *sketch, uint32_t room, TextEdit *edit);
void sketch_toggle_link(const Sketch *sketch, uint32_t a, uint32_t b, TextEdit *edit);

/* Either may be NONE. */
void sketch_set_terminals(const Sketch *sketch, uint32_t start, uint32_t end, TextEdit *edit);

#endif
