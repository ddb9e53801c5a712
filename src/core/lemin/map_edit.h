/* A map that may be unfinished or wrong: what its text holds, and the edits to that text. */
#ifndef VIVARIUM_LEMIN_MAP_EDIT_H
#define VIVARIUM_LEMIN_MAP_EDIT_H

#include "core/base/text_edit.h"
#include "core/lemin/parse.h"
#include "core/lemin/solve/plan.h"

/* Starts as {0}. Holds a pointer to its own farm. */
typedef struct LeminEditableMap {
    Text text;
    Farm farm;         /* its start and end may be NONE, and its ants 0 */
    LeminPlan plan;    /* with no routes unless the farm can be crossed */
    Phrase missing;    /* why the farm cannot be solved yet; may be empty */
    bool has_bad_line; /* a line was skipped; `missing`, if it is set, names that line */
} LeminEditableMap;

typedef struct LeminCoordinates {
    int32_t x;
    int32_t y;
} LeminCoordinates;

/* The text is normalised, and ends with a newline. False only when out of memory. */
bool lemin_map_read(LeminEditableMap *map, Text text, const LeminRules *rules);
void lemin_map_free(LeminEditableMap *map);

/* Each edit changes the lines that it has to, and no others. */
void lemin_map_set_ants(const LeminEditableMap *map, int64_t ants, TextEdit *edit);
void lemin_map_add_room(const LeminEditableMap *map, LeminCoordinates at, TextEdit *edit);
void lemin_map_move_room(const LeminEditableMap *map, uint32_t room, LeminCoordinates at,
                         TextEdit *edit);
void lemin_map_remove_room(const LeminEditableMap *map, uint32_t room, TextEdit *edit);
void lemin_map_toggle_link(const LeminEditableMap *map, uint32_t a, uint32_t b, TextEdit *edit);

/* Making the end the start, or the other way round, swaps the two. */
void lemin_map_set_terminal(const LeminEditableMap *map, uint32_t room, bool is_start,
                            TextEdit *edit);

#endif
