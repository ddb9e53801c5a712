/* Writes a plan out: its moves for the answer, and its routes for people. */
#include "core/lemin/solve/plan.h"

#include <stdlib.h>

/* Each move ends in a space; the last one of a line has it replaced. */
static void print_move(const LeminMove *move, Text room, char ant_letter, Buffer *output)
{
    for (uint32_t ant = move->ant; ant < move->ant + move->ant_count; ant++) {
        char *const begin = buffer_reserve(output, sizeof "L- " + DECIMAL_MAX_DIGITS + room.length);
        if (!begin)
            return;
        *begin = ant_letter;
        char *out = buffer_put_decimal(begin + 1, ant);
        *out++ = '-';
        memcpy(out, room.data, room.length);
        out[room.length] = ' ';
        output->length += (size_t)(out - begin) + room.length + 1;
    }
}

void lemin_plan_print(const LeminPlan *plan, char ant_letter, Buffer *output)
{
    LeminMove *moves = malloc(plan->max_moves * sizeof *moves);
    output->failed |= !moves;
    for (uint32_t turn = 1; moves && turn <= plan->turns && !output->failed; turn++) {
        const uint32_t count = lemin_plan_moves(plan, turn, moves);
        for (uint32_t i = 0; i < count; i++)
            print_move(&moves[i], plan->farm->rooms[moves[i].to].name, ant_letter, output);
        if (!output->failed)
            output->data[output->length - 1] = '\n';
    }
    free(moves);
}

void lemin_plan_print_routes(const LeminPlan *plan, Buffer *output)
{
    for (uint32_t i = 0; i < plan->route_count; i++) {
        const LeminRoute *route = &plan->routes[i];
        buffer_add_format(output, "path %u: %s, %s:", i + 1,
                          phrase_count(route->length, "step").text,
                          phrase_count(route->ants, "ant").text);
        for (uint32_t step = 0; step <= route->length; step++)
            buffer_add_format(output, " %s", farm_name(plan->farm, route->rooms[step]).text);
        buffer_add_char(output, '\n');
    }
}
