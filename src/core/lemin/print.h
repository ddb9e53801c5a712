/* Writes a plan out: its moves for the answer, and its routes for people. */
#ifndef VIVARIUM_LEMIN_PRINT_H
#define VIVARIUM_LEMIN_PRINT_H

#include "core/base/buffer.h"
#include "core/lemin/plan.h"

/* A line per turn. Streams, and stops early if the output fails. */
void lemin_plan_print(const LeminPlan *plan, char ant_letter, Buffer *output);

/* A line per route: its length, its ants and its rooms. */
void lemin_plan_print_routes(const LeminPlan *plan, Buffer *output);

#endif
