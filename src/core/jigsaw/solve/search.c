#include "core/jigsaw/solve/search.h"

#include "core/base/array.h"
#include "core/base/hash_index.h"
#include "core/base/random.h"

#include <stdlib.h>

/* What cannot affect a later step is 0, so that equal states have equal bytes. */
typedef struct PackedThread {
    uint8_t state;
    uint8_t visited; /* cells that it has left behind */
    uint8_t piece_plus_one;
    uint8_t count_read;
} PackedThread;

typedef struct PackedState {
    uint8_t grid[JIGSAW_SEARCH_PIECES];
    uint16_t locks; /* a bit for each cell */
    uint16_t placed;
    PackedThread threads[JIGSAW_SEARCH_THREADS];
} PackedState;

typedef struct Node {
    PackedState state;
    uint32_t parent; /* NONE for the first */
    uint8_t thread;  /* whose step led here */
} Node;

typedef struct Searcher {
    JigsawSimulation simulation;
    JigsawWorker workers[JIGSAW_SEARCH_THREADS];
    uint16_t waiting_holders[JIGSAW_SEARCH_PIECES];
    JigsawCell grid[JIGSAW_SEARCH_PIECES];
    atomic_bool locks[JIGSAW_SEARCH_PIECES];
    JigsawVisitOrder orders[JIGSAW_SEARCH_THREADS][JIGSAW_SEARCH_PIECES + 1]; /* by `visited` */
    Node *nodes; /* in the order in which they were found, so this is the queue too */
    uint32_t count;
    uint32_t capacity;
    HashIndex seen;
    JigsawStateGraph *graph; /* NULL if the steps between the states are not kept */
} Searcher;

const char *jigsaw_fault_name(JigsawFault fault)
{
    static const char *const names[] = {"hole", "lost update", "deadlock"};
    return names[fault];
}

static PackedThread pack_thread(const JigsawWorker *worker, JigsawGuard guard)
{
    const JigsawVisitOrder *order = &worker->order;
    if (jigsaw_state_is_final(worker->state))
        return (PackedThread){.state = JIGSAW_DONE};
    const bool is_between_cells = worker->state == jigsaw_first_state(guard);
    return (PackedThread){(uint8_t)worker->state,
                          (uint8_t)(order->line * order->line_length + order->offset + order->over),
                          is_between_cells ? 0 : (uint8_t)(worker->piece + 1),
                          (uint8_t)worker->count_read};
}

static PackedState pack(const Searcher *searcher)
{
    const JigsawBoard *board = &searcher->simulation.board;
    PackedState state = {.placed = (uint16_t)board->placed};
    for (uint32_t cell = 0; cell < board->jigsaw->count; cell++) {
        state.grid[cell] = (uint8_t)searcher->grid[cell];
        state.locks |= (uint16_t)(searcher->locks[cell] << cell);
    }
    for (uint32_t thread = 0; thread < searcher->simulation.thread_count; thread++)
        state.threads[thread] = pack_thread(&searcher->workers[thread], board->guard);
    return state;
}

static void unpack(Searcher *searcher, const PackedState *state)
{
    JigsawBoard *board = &searcher->simulation.board;
    atomic_store_explicit(&board->placed, state->placed, memory_order_relaxed);
    for (uint32_t cell = 0; cell < board->jigsaw->count; cell++) {
        atomic_store_explicit(&searcher->grid[cell], state->grid[cell], memory_order_relaxed);
        atomic_store_explicit(&searcher->locks[cell], state->locks >> cell & 1,
                              memory_order_relaxed);
    }
    for (uint32_t thread = 0; thread < searcher->simulation.thread_count; thread++) {
        const PackedThread packed = state->threads[thread];
        searcher->workers[thread] =
            (JigsawWorker){searcher->orders[thread][packed.visited], packed.state,
                           packed.piece_plus_one - 1U, packed.count_read, (uint16_t)thread};
        jigsaw_simulation_note_wait(&searcher->simulation, &searcher->workers[thread]);
    }
}

static bool has_hole(const Searcher *searcher)
{
    for (uint32_t thread = 0; thread < searcher->simulation.thread_count; thread++)
        if (!jigsaw_state_is_final(searcher->workers[thread].state))
            return false;
    for (uint32_t cell = 0; cell < searcher->simulation.board.jigsaw->count; cell++)
        if (jigsaw_cell_piece(&searcher->grid[cell]) == NONE)
            return true;
    return false;
}

/* For the step that has just been taken. */
static bool find_fault(const Searcher *searcher, JigsawEventKind kind, JigsawFault *fault)
{
    *fault = kind == JIGSAW_DEADLOCKED        ? JIGSAW_DEADLOCK
             : kind == JIGSAW_OVERWROTE_COUNT ? JIGSAW_LOST_UPDATE
                                              : JIGSAW_HOLE;
    return *fault != JIGSAW_HOLE || has_hole(searcher);
}

/* Keeps a step in the graph, if there is one. States come in the order of their numbers. */
static void add_edge(JigsawStateGraph *graph, uint32_t from, uint32_t thread, uint32_t to)
{
    if (!graph || from == NONE)
        return;
    graph->states[from].next[thread] = (uint16_t)to;
    if (to == graph->count)
        graph->states[graph->count++] = (JigsawGraphState){
            (uint16_t)(graph->states[from].depth + 1), (uint16_t)from, (uint8_t)thread, {0}};
}

/* A word at a time, since this is done for every step of a search. */
static uint64_t hash_of(const PackedState *state)
{
    uint64_t words[(sizeof *state + sizeof(uint64_t) - 1) / sizeof(uint64_t)] = {0};
    memcpy(words, state, sizeof *state);
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        hash += random_mix(words[i] + i) * (2 * i + 1);
    return hash;
}

/* Adds the simulation's state, unless it has been seen. False when out of memory. */
static bool add_state(Searcher *searcher, uint32_t parent, uint32_t thread)
{
    const PackedState state = pack(searcher);
    HashProbe probe = hash_index_probe(&searcher->seen, hash_of(&state));
    for (uint32_t item = 0; hash_index_next(&searcher->seen, &probe, &item);) {
        if (memcmp(&searcher->nodes[item].state, &state, sizeof state) == 0) {
            add_edge(searcher->graph, parent, thread, item);
            return true;
        }
    }
    Node *nodes =
        array_grow(searcher->nodes, &searcher->capacity, searcher->count + 1, sizeof *nodes);
    if (!nodes)
        return false;
    searcher->nodes = nodes;
    nodes[searcher->count] = (Node){state, parent, (uint8_t)thread};
    add_edge(searcher->graph, parent, thread, searcher->count);
    return hash_index_add(&searcher->seen, &probe, searcher->count++);
}

/* Writes the steps to a node, and then one of `thread`. */
static void write_steps(const Node *nodes, uint32_t last, uint32_t thread, JigsawSearch *search)
{
    uint32_t step = 0;
    for (uint32_t node = last; nodes[node].parent != NONE; node = nodes[node].parent)
        step++;
    search->length = step + 1;
    search->threads[step] = (uint8_t)thread;
    for (uint32_t node = last; step > 0; node = nodes[node].parent)
        search->threads[--step] = nodes[node].thread;
}

static JigsawSearchOutcome explore(Searcher *searcher, JigsawSearch *search)
{
    const uint32_t most = searcher->graph ? JIGSAW_GRAPH_STATES : JIGSAW_SEARCH_STATES;
    for (uint32_t node = 0; node < searcher->count; node++) {
        for (uint32_t thread = 0; thread < searcher->simulation.thread_count; thread++) {
            if (searcher->count >= most)
                return JIGSAW_SEARCH_TOO_LARGE;
            unpack(searcher, &searcher->nodes[node].state);
            const JigsawEventKind kind = jigsaw_simulation_step(&searcher->simulation, thread).kind;
            if (kind == JIGSAW_NOTHING || kind == JIGSAW_STILL_BLOCKED)
                continue;
            if (find_fault(searcher, kind, &search->fault)) {
                write_steps(searcher->nodes, node, thread, search);
                add_edge(searcher->graph, node, thread, searcher->count);
                return JIGSAW_SEARCH_FOUND;
            }
            if (!add_state(searcher, node, thread))
                return JIGSAW_SEARCH_NO_MEMORY;
        }
    }
    return JIGSAW_SEARCH_ALL_GOOD;
}

static void start(Searcher *searcher, const JigsawSchedule *schedule, size_t made)
{
    JigsawSimulation *simulation = &searcher->simulation;
    simulation->workers = searcher->workers;
    simulation->waiting_holders = searcher->waiting_holders;
    simulation->board.grid = searcher->grid;
    simulation->board.locks = searcher->locks;
    jigsaw_schedule_simulate(schedule, simulation);
    for (uint32_t thread = 0; thread < simulation->thread_count; thread++) {
        JigsawVisitOrder order = searcher->workers[thread].order;
        for (uint32_t visited = 0; visited <= schedule->jigsaw->count; visited++) {
            searcher->orders[thread][visited] = order;
            jigsaw_visit_next(&order);
        }
    }
    for (size_t i = 0; i < made; i++)
        jigsaw_simulation_step(simulation, schedule->choices[i].thread);
}

static JigsawSearch run_search(const JigsawSchedule *schedule, size_t made, JigsawStateGraph *graph)
{
    JigsawSearch search = {.outcome = JIGSAW_SEARCH_TOO_LARGE};
    if (schedule->jigsaw->count > JIGSAW_SEARCH_PIECES ||
        schedule->setup.threads.count > JIGSAW_SEARCH_THREADS)
        return search;
    Searcher searcher = {.graph = graph};
    start(&searcher, schedule, made);
    search.outcome = hash_index_create(&searcher.seen, 0) && add_state(&searcher, NONE, 0)
                         ? explore(&searcher, &search)
                         : JIGSAW_SEARCH_NO_MEMORY;
    search.states = searcher.count;
    hash_index_free(&searcher.seen);
    free(searcher.nodes);
    return search;
}

JigsawSearch jigsaw_search(const JigsawSchedule *schedule, size_t made)
{
    return run_search(schedule, made, NULL);
}

/* In topological order. Every step takes a thread further, so the graph has no cycle. */
static uint64_t count_schedules(const JigsawStateGraph *graph)
{
    uint16_t edges_in[JIGSAW_GRAPH_STATES] = {0};
    for (uint32_t state = 0; state < graph->count; state++)
        for (size_t thread = 0; thread < JIGSAW_SEARCH_THREADS; thread++)
            edges_in[graph->states[state].next[thread]]++;
    uint64_t paths[JIGSAW_GRAPH_STATES] = {1};
    uint16_t queue[JIGSAW_GRAPH_STATES] = {0};
    uint64_t total = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        bool is_end = true;
        for (size_t thread = 0; thread < JIGSAW_SEARCH_THREADS; thread++) {
            const uint16_t next = graph->states[queue[head]].next[thread];
            if (next == 0)
                continue;
            is_end = false;
            paths[next] += paths[queue[head]];
            if (--edges_in[next] == 0)
                queue[tail++] = next;
        }
        total += is_end ? paths[queue[head]] : 0;
    }
    return total;
}

void jigsaw_search_graph(const JigsawSchedule *schedule, JigsawStateGraph *graph)
{
    *graph = (JigsawStateGraph){.count = 1};
    graph->search = run_search(schedule, 0, graph);
    if (graph->search.outcome == JIGSAW_SEARCH_ALL_GOOD)
        graph->schedules = count_schedules(graph);
    else if (graph->search.outcome != JIGSAW_SEARCH_FOUND)
        graph->count = 0;
}

bool jigsaw_search_choose(const JigsawSearch *search, JigsawSchedule *schedule, uint64_t step)
{
    for (uint32_t i = 0; i < search->length; i++)
        if (!jigsaw_schedule_choose(schedule, (JigsawChoice){step + i, search->threads[i]}))
            return false;
    return true;
}

Phrase jigsaw_describe_search(const JigsawSearch *search)
{
    const Phrase states = phrase_count(search->states, "state");
    switch (search->outcome) {
    case JIGSAW_SEARCH_FOUND:
        return phrase("The shortest bad schedule: a %s in %s.", jigsaw_fault_name(search->fault),
                      phrase_count(search->length, "step").text);
    case JIGSAW_SEARCH_ALL_GOOD:
        return phrase("None of %s is bad: no hole, no lost update, no deadlock.", states.text);
    case JIGSAW_SEARCH_TOO_LARGE:
        if (search->states > 0)
            return phrase("Too large: the search gave up after %s. Try fewer threads or pieces.",
                          states.text);
        return phrase("Too large: the search takes up to %d pieces and %d threads.",
                      JIGSAW_SEARCH_PIECES, JIGSAW_SEARCH_THREADS);
    default:
        return phrase("There is not enough memory to search all schedules.");
    }
}
