/*
 * Solvers with one fault each, for the judge to catch: `faulty FAULT [ARGUMENT]`. They borrow the
 * real parsers and searches, and go wrong in the ways that students' programs do.
 */
#include "cli/common/command.h"
#include "core/fillit/fillit.h"
#include "core/jigsaw/judge/judge.h"
#include "core/lemin/judge/shown_moves.h"
#include "core/lemin/solve/search.h"
#include "core/movhex/command_list.h"
#include "core/movhex/solve/search.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static const char *fault;

static bool is(const char *name)
{
    return strcmp(fault, name) == 0;
}

/* All the ants walk the shortest path together. */
static bool crowd(Text input, Buffer *out)
{
    LeminShownMoves shown;
    Diagnostic error;
    if (!lemin_shown_open(&shown, input, &lemin_rules_default, &lemin_greedy, &error))
        return false;
    buffer_add(out, input);
    for (uint32_t step = 1; step <= shown.routes[0].length; step++)
        for (uint32_t ant = 1; ant <= shown.farm->ants; ant++)
            buffer_add_format(out, "L%u-%s%c", ant,
                              farm_name(shown.farm, shown.routes[0].rooms[step]).text,
                              ant < shown.farm->ants ? ' ' : '\n');
    lemin_shown_close(&shown);
    return true;
}

/* The first ant turns back past the second. Another bug sends all over a link to the end at once.
 */
static bool swap_ants(Text input, Buffer *out)
{
    LeminShownMoves shown;
    Diagnostic error;
    if (!lemin_shown_open(&shown, input, &lemin_rules_default, &lemin_optimal, &error))
        return false;
    const Phrase start = farm_name(shown.farm, shown.farm->start);
    const Phrase next = farm_name(shown.farm, shown.routes[0].rooms[1]);
    if (shown.farm->direct)
        buffer_add_format(out, "P1-%s P2-%s\n", next.text, next.text);
    else
        buffer_add_format(out, "P1-%s\nP1-%s P2-%s\n", next.text, start.text, next.text);
    lemin_shown_close(&shown);
    return true;
}

/* "backwards" packs the last piece first. "roomy" has a spare row and column. "flipped" mirrors. */
static bool pack(Text input, Buffer *out)
{
    FillitProblem problem;
    Notes notes = {0};
    Diagnostic error;
    if (!fillit_parse(input, FILLIT_STRICT, &problem, &notes, &error))
        return false;
    FillitProblem taken = problem;
    const uint32_t last = problem.piece_count - 1;
    for (uint32_t piece = 0; is("backwards") && piece <= last; piece++)
        taken.shapes[piece] = problem.shapes[last - piece];
    Run *run = strategy_solve(&fillit_fast, &taken);
    FillitRun square = *fillit_run(run);
    square.problem = &problem;
    square.side += is("roomy");
    for (uint32_t piece = 0; is("backwards") && piece <= last; piece++)
        square.spots[piece] = fillit_run(run)->spots[last - piece];
    fillit_print_square(&square, out);
    for (uint32_t y = 0; is("flipped") && y < square.side; y++) {
        char *row = out->data + (size_t)y * (square.side + 1);
        for (uint32_t x = 0; x < square.side / 2; x++) {
            const char left = row[x];
            row[x] = row[square.side - 1 - x];
            row[square.side - 1 - x] = left;
        }
    }
    run_destroy(run);
    return true;
}

/* The cache is emptied by every change but the removal of a route. */
static MovhexAnswer remembered(const MovhexCommandList *list, uint32_t trip)
{
    MovhexAnswer answer = list->answers[trip];
    for (uint32_t i = trip; i-- > 0 && list->answers[i].reason >= MOVHEX_ROUTE_REMOVED;)
        if (list->commands[i].verb == MOVHEX_TRAVEL_COST &&
            memcmp(list->commands[i].numbers, list->commands[trip].numbers,
                   sizeof list->commands[i].numbers) == 0)
            answer = list->answers[i];
    return answer;
}

/* A change of cost, made hexagon by hexagon with C's own division, which rounds toward zero. */
static void truncate_change(MovhexTerrain *terrain, const MovhexCommand *command)
{
    const int64_t *numbers = command->numbers;
    const MovhexAxial centre = movhex_axial((MovhexHex){(int32_t)numbers[0], (int32_t)numbers[1]});
    for (int32_t i = 0; i < terrain->columns * terrain->rows; i++) {
        const MovhexHex hex = {i % terrain->columns, i / terrain->columns};
        const int64_t nearness = MAX(numbers[3] - movhex_steps(centre, movhex_axial(hex)), 0);
        const MovhexCommand one = {MOVHEX_CHANGE_COST,
                                   {hex.x, hex.y, numbers[2] * nearness / numbers[3], 1}};
        MovhexReason reason = MOVHEX_NO_MAP;
        movhex_terrain_apply(terrain, &one, &reason);
    }
}

static MovhexAnswer truncated(MovhexTerrain *terrain, const MovhexCommand *command,
                              MovhexAnswer answer)
{
    if (answer.reason == MOVHEX_COSTS_CHANGED) {
        truncate_change(terrain, command);
    } else if (command->verb != MOVHEX_TRAVEL_COST) {
        movhex_terrain_apply(terrain, command, &answer.reason);
    } else {
        const MovhexTrip trip = {terrain, *command, MOVHEX_WEIGHT_1};
        Run *run = strategy_solve(&movhex_dijkstra, &trip);
        answer = movhex_search_of(run)->answer;
        run_destroy(run);
    }
    return answer;
}

static bool travel(Text input, Buffer *out)
{
    MovhexCommandList list = {0};
    MovhexTerrain terrain = {.vector = movhex_options(&movhex_fast).vector};
    Diagnostic error;
    const bool read = movhex_list_parse(&list, input, &error) && movhex_list_answer(&list, &error);
    for (uint32_t i = 0; read && i < list.count; i++) {
        MovhexAnswer answer = list.answers[i];
        if (is("stale") && list.commands[i].verb == MOVHEX_TRAVEL_COST)
            answer = remembered(&list, i);
        if (is("truncating"))
            answer = truncated(&terrain, &list.commands[i], answer);
        if (is("sixth-route") && answer.reason == MOVHEX_ROUTES_FULL)
            answer.reason = MOVHEX_ROUTE_ADDED;
        movhex_answer_print(out, list.commands[i].verb, answer);
    }
    movhex_terrain_free(&terrain);
    movhex_list_free(&list);
    return read;
}

/* "by-name" trusts the names. "racy" fills two cells with one piece. "short" drops the last row. */
static bool assemble(Text input, Buffer *out)
{
    Jigsaw jigsaw;
    JigsawAttempt attempt;
    Diagnostic error;
    if (!jigsaw_parse(&jigsaw, input, (Threads){.count = 1}, &error))
        return false;
    const bool solved = jigsaw_solve_alone(&jigsaw, &attempt, &error);
    const uint32_t count = jigsaw.count - (is("short") && jigsaw.rows > 2 ? jigsaw.columns : 0);
    for (uint32_t cell = 0; solved && cell < count; cell++) {
        const uint32_t piece = jigsaw_cell_piece(&attempt.grid[is("racy") && cell == 7 ? 6 : cell]);
        if (is("by-name"))
            buffer_add_format(out, "%02ux%02u", cell % jigsaw.columns, cell / jigsaw.columns);
        else
            buffer_add(out, jigsaw_piece_name(&jigsaw, piece));
        buffer_add(out, (cell + 1) % jigsaw.columns == 0 ? TEXT(" \n") : TEXT(" "));
    }
    jigsaw_attempt_free(&attempt);
    jigsaw_free(&jigsaw);
    return solved;
}

/* Starts a child that leaves the group, says so on descriptor 9, and then neither ever ends. */
static _Noreturn void hang(void)
{
    if (fork() == 0) {
#ifdef __linux__
        setsid();
#endif
        dprintf(9, "hanging\n");
    }
    for (;;)
        pause();
}

static void fill_memory(void)
{
    enum { BYTES = 200 << 20, PAGE_BYTES = 4096 };
    static volatile char memory[BYTES];
    for (size_t i = 0; i < BYTES; i += PAGE_BYTES)
        memory[i]++;
}

int main(int argc, char **argv)
{
    fault = argc > 1 ? argv[1] : "";
    if (is("crash"))
        raise(SIGABRT);
    if (is("hang"))
        hang();
    if (is("hungry"))
        fill_memory();
    const bool packs = is("backwards") || is("roomy") || is("flipped");
    Buffer input = {0};
    Buffer out = command_output();
    Diagnostic error;
    bool solved = command_read(packs ? argv[2] : "-", &input, &error);
    const Text text = buffer_text(&input);
    if (is("crowd"))
        solved = solved && crowd(text, &out);
    else if (is("swapping"))
        solved = solved && swap_ants(text, &out);
    else if (packs)
        solved = solved && pack(text, &out);
    else if (is("stale") || is("truncating") || is("sixth-route") || is("hungry"))
        solved = solved && travel(text, &out);
    else
        solved = solved && assemble(text, &out);
    if (!solved)
        buffer_add(&out, TEXT("error\n"));
    buffer_free(&input);
    return command_finish(&(Command){.name = "faulty"}, &out, !solved);
}
