/* Plays a transcript's turns by the rules. */
#include "core/lemin/judge/rules.h"
#include "core/lemin/judge/transcript.h"

#include <stdlib.h>

/* The ant that last entered a room or crossed a link, and when. Ant 0 is nobody. */
typedef struct Claim {
    uint32_t ant;
    uint32_t turn;
} Claim;

/* The moves of one turn form chains of rooms. Each end of a chain knows the other end. */
typedef struct ChainEnd {
    uint32_t other;
    uint32_t turn; /* in any other turn, the room is in no chain */
} ChainEnd;

/* One word of a turn. */
typedef struct MoveToken {
    Text word;
    Text room_name;
    uint32_t ant;     /* NONE if the word is malformed */
    uint32_t journey; /* NONE if there is no such ant */
    bool repeated;
} MoveToken;

typedef struct TrieNode {
    uint32_t parent;
    uint32_t room;
    uint32_t depth;
    uint32_t ants; /* whose journeys end here; counted last */
} TrieNode;

/* The routes that ants have taken, as a trie: ants that passed the same rooms share a node. */
typedef struct RouteTrie {
    TrieNode *nodes; /* node 0 is the root; there is space for one more per move */
    uint32_t count;
    HashIndex children;
} RouteTrie;

typedef struct Referee {
    Transcript *transcript;
    const Farm *farm;
    uint32_t *trie_node;   /* of each journey: where it ends so far */
    uint32_t *named_in;    /* of each journey: the latest turn with a token for its ant */
    uint32_t *latest_move; /* of each journey: an index among the transcript's moves */
    RouteTrie trie;
    Claim *rooms;
    Claim *links;
    ChainEnd *chain_ends; /* of each room */
    MoveToken *tokens;
    uint32_t turn;
    uint32_t move_count;
    uint32_t on_the_way;
    bool ring_noted;
    bool out_of_memory;
} Referee;

/* Moves from a node to its child in `room`. False when out of memory. */
static bool trie_step(RouteTrie *trie, uint32_t *node, uint32_t room)
{
    const uint32_t parent = *node;
    HashProbe probe = hash_index_probe(&trie->children, (uint64_t)parent << 32 | room);
    while (hash_index_next(&trie->children, &probe, node))
        if (trie->nodes[*node].parent == parent && trie->nodes[*node].room == room)
            return true;
    *node = trie->count++;
    trie->nodes[*node] = (TrieNode){parent, room, trie->nodes[parent].depth + 1, 0};
    return hash_index_add(&trie->children, &probe, *node);
}

/* Writes a node's rooms out. The cell before them holds the node, which survives the sorting. */
static LeminRoute write_route(const RouteTrie *trie, uint32_t end, uint32_t *cells)
{
    const LeminRoute route = {cells + 1, trie->nodes[end].depth, trie->nodes[end].ants};
    cells[0] = end;
    for (uint32_t node = end; node != NONE; node = trie->nodes[node].parent)
        route.rooms[trie->nodes[node].depth] = trie->nodes[node].room;
    return route;
}

/* Makes the transcript's routes from `ends`, the last node of each journey. */
static bool trie_list_routes(RouteTrie *trie, const uint32_t *ends, Transcript *transcript)
{
    TrieNode *nodes = trie->nodes;
    size_t route_count = 0;
    size_t cell_count = 0;
    for (uint32_t i = 0; i < transcript->journey_count; i++) {
        if (nodes[ends[i]].ants++ == 0) {
            route_count++;
            cell_count += nodes[ends[i]].depth + 2;
        }
    }
    LeminRoute *routes = transcript->routes =
        ARENA_ARRAY(&transcript->arena, LeminRoute, route_count);
    uint32_t *cells = ARENA_ARRAY(&transcript->arena, uint32_t, cell_count);
    if (!routes || !cells)
        return false;
    for (uint32_t node = 0; node < trie->count; node++) {
        if (nodes[node].ants > 0) {
            routes[transcript->route_count++] = write_route(trie, node, cells);
            cells += nodes[node].depth + 2;
        }
    }
    lemin_routes_sort(routes, transcript->route_count);

    /* The routes have the counts now, so each node's `ants` can hold the index of its route. */
    for (uint32_t i = 0; i < transcript->route_count; i++)
        nodes[routes[i].rooms[-1]].ants = i;
    for (uint32_t i = 0; i < transcript->journey_count; i++)
        transcript->journeys[i].route = nodes[ends[i]].ants;
    return true;
}

uint32_t transcript_probe_ant(const Transcript *transcript, uint32_t ant, HashProbe *probe)
{
    *probe = hash_index_probe(&transcript->journey_index, ant);
    for (uint32_t index = 0; hash_index_next(&transcript->journey_index, probe, &index);)
        if (transcript->journeys[index].ant == ant)
            return index;
    return NONE;
}

static uint32_t journey_for(Referee *referee, uint32_t ant)
{
    Transcript *transcript = referee->transcript;
    HashProbe probe;
    uint32_t index = transcript_probe_ant(transcript, ant, &probe);
    if (index != NONE || referee->out_of_memory)
        return index;
    index = transcript->journey_count++;
    transcript->journeys[index] =
        (LeminJourney){.ant = ant, .route = NONE, .room = referee->farm->start};
    referee->out_of_memory |= !hash_index_add(&transcript->journey_index, &probe, index);
    return index;
}

static MoveToken read_token(Referee *referee, Text word)
{
    MoveToken token = {.word = word, .ant = NONE, .journey = NONE};
    const size_t dash = text_find(word, '-', 0);
    if (word.data[0] != referee->transcript->ant_letter || dash + 1 >= word.length)
        return token;
    const Text number = text_from(text_before(word, dash), 1);
    if (!text_is_integer(number) || !char_is_digit(number.data[0]))
        return token;
    int64_t ant = 0;
    token.room_name = text_from(word, dash + 1);
    token.ant = text_to_integer(number, 0, FARM_MAX_ANTS, &ant) ? (uint32_t)ant : 0;
    if (referee->transcript->ant_zero != NONE && text_equal(number, TEXT("0")))
        token.ant = referee->transcript->ant_zero;
    if (token.ant >= 1 && token.ant <= referee->farm->ants)
        token.journey = journey_for(referee, token.ant);
    if (token.journey != NONE) {
        token.repeated = referee->named_in[token.journey] == referee->turn;
        referee->named_in[token.journey] = referee->turn;
    }
    return token;
}

/* Only the first mistake is recorded. */
static void record_mistake(const Referee *referee, LeminMistakeKind kind, const MoveToken *token,
                           Claim other)
{
    Transcript *transcript = referee->transcript;
    if (transcript->mistake.kind != LEMIN_MISTAKE_NONE)
        return;
    const LeminTurn *turn = &transcript->turns[referee->turn - 1];
    transcript->mistake = (LeminMistake){
        .kind = kind,
        .turn = referee->turn,
        .place = {turn->line, (uint32_t)(token->word.data - turn->text.data) + 1},
        .word = token->word,
        .room_name = token->room_name,
        .letter = transcript->ant_letter,
        .ant = token->ant,
        .from = token->journey != NONE ? transcript->journeys[token->journey].room : NONE,
        .to = token->room_name.length > 0 ? farm_find_room(referee->farm, token->room_name) : NONE,
        .other_ant = other.ant > 0 ? other.ant : NONE,
        .other_stayed = other.ant > 0 && other.turn < referee->turn,
        .stranded = NONE,
        .ant_zero = transcript->ant_zero,
        .map_end = NONE,
    };
}

static uint32_t other_chain_end(const Referee *referee, uint32_t room)
{
    const ChainEnd end = referee->chain_ends[room];
    return end.turn == referee->turn ? end.other : room;
}

/* Where no school is named, a swap gets only a note. */
static bool forbids_swaps(const Referee *referee)
{
    const LeminSchool school = referee->transcript->rules->school;
    return school != SCHOOL_ANY && lemin_rule_source(school, LEMIN_RULE_NO_SWAPS);
}

/* The start and the end always have space, so a ring through one of them is no ring. */
static void check_ring(Referee *referee, const MoveToken *token, uint32_t from, uint32_t to,
                       uint32_t link)
{
    Transcript *transcript = referee->transcript;
    if (farm_is_terminal(referee->farm, from) || farm_is_terminal(referee->farm, to))
        return;
    const uint32_t first = other_chain_end(referee, from);
    const uint32_t last = other_chain_end(referee, to);
    referee->chain_ends[first] = (ChainEnd){last, referee->turn};
    referee->chain_ends[last] = (ChainEnd){first, referee->turn};
    if (first != to || transcript->mistake.kind != LEMIN_MISTAKE_NONE)
        return;
    const LeminMistakeKind kind =
        referee->links[link].turn == referee->turn ? LEMIN_MISTAKE_SWAP : LEMIN_MISTAKE_RING;
    if (forbids_swaps(referee))
        record_mistake(referee, kind, token, referee->rooms[from]);
    else if (!referee->ring_noted)
        notes_add(&transcript->notes, (LineColumn){transcript->turns[referee->turn - 1].line, 0},
                  "%s in turn %u, at %s, which no school allows", lemin_mistake_name(kind),
                  referee->turn, phrase_name(token->word).text);
    referee->ring_noted = true;
}

static void check_move(Referee *referee, const MoveToken *token, uint32_t from, uint32_t to)
{
    const Farm *farm = referee->farm;
    const Claim mine = {token->ant, referee->turn};
    const uint32_t link = farm_find_link(farm, from, to);
    if (from == farm->end)
        record_mistake(referee, LEMIN_MISTAKE_LEAVES_END, token, (Claim){0});
    if (link == NONE) {
        record_mistake(referee, LEMIN_MISTAKE_NO_LINK, token, (Claim){0});
        return;
    }
    if (referee->rooms[to].ant != 0)
        record_mistake(referee, LEMIN_MISTAKE_SHARED_ROOM, token, referee->rooms[to]);
    check_ring(referee, token, from, to, link);
    if (referee->links[link].turn == referee->turn) {
        referee->transcript->shares_a_link = true;
        /* Two ants that go the same way would share a room, unless they go straight to the end. */
        const bool same_way = farm_is_terminal(farm, from) && farm_is_terminal(farm, to);
        if (same_way ? lemin_rule_source(referee->transcript->rules->school,
                                         LEMIN_RULE_ONE_PER_LINK) != NULL
                     : forbids_swaps(referee))
            record_mistake(referee, same_way ? LEMIN_MISTAKE_SHARED_LINK : LEMIN_MISTAKE_SWAP,
                           token, referee->links[link]);
    }
    referee->links[link] = mine;
    if (!farm_is_terminal(farm, to))
        referee->rooms[to] = mine;
}

static void apply_move(Referee *referee, const MoveToken *token)
{
    Transcript *transcript = referee->transcript;
    const Farm *farm = referee->farm;
    const uint32_t to = token->journey != NONE ? farm_find_room(farm, token->room_name) : NONE;
    if (to == NONE) {
        record_mistake(referee,
                       token->journey == NONE ? LEMIN_MISTAKE_NO_SUCH_ANT
                                              : LEMIN_MISTAKE_NO_SUCH_ROOM,
                       token, (Claim){0});
        return;
    }
    LeminJourney *journey = &transcript->journeys[token->journey];
    check_move(referee, token, journey->room, to);

    /* An ant that moves twice in a turn is shown as making one long move. */
    uint32_t *move = &referee->latest_move[token->journey];
    if (journey->last_turn != referee->turn) {
        *move = referee->move_count++;
        transcript->moves[*move] =
            (LeminMove){.ant = token->ant, .ant_count = 1, .from = journey->room};
    }
    transcript->moves[*move].to = to;
    referee->on_the_way += farm_is_terminal(farm, journey->room) ? 1 : 0;
    referee->on_the_way -= farm_is_terminal(farm, to) ? 1 : 0;
    journey->room = to;
    journey->last_turn = referee->turn;
    if (journey->first_turn == 0)
        journey->first_turn = referee->turn;
    if (!referee->out_of_memory)
        referee->out_of_memory =
            !trie_step(&referee->trie, &referee->trie_node[token->journey], to);
}

static int compare_ants(const void *a, const void *b)
{
    return COMPARE(((const LeminMove *)a)->ant, ((const LeminMove *)b)->ant);
}

/* All the ants that move leave their rooms before any arrives, so one may follow another. */
static void play_turn(Referee *referee, LeminTurn *turn)
{
    Transcript *transcript = referee->transcript;
    size_t count = 0;
    for (Text rest = turn->text, word; text_next_word(&rest, &word); count++) {
        const MoveToken *token = &referee->tokens[count];
        referee->tokens[count] = read_token(referee, word);
        if (token->ant == NONE || token->repeated)
            record_mistake(referee,
                           token->repeated ? LEMIN_MISTAKE_MOVES_TWICE : LEMIN_MISTAKE_MALFORMED,
                           token, (Claim){0});
        if (token->journey != NONE)
            referee->rooms[transcript->journeys[token->journey].room].ant = 0;
    }
    const uint32_t on_the_way = referee->on_the_way;
    turn->first_move = referee->move_count;
    for (size_t i = 0; i < count; i++)
        apply_move(referee, &referee->tokens[i]);
    turn->move_count = referee->move_count - turn->first_move;
    transcript->max_active = MAX(transcript->max_active, on_the_way + turn->move_count);
    qsort(transcript->moves + turn->first_move, turn->move_count, sizeof(LeminMove), compare_ants);
}

static void check_arrivals(const Referee *referee)
{
    Transcript *transcript = referee->transcript;
    const Farm *farm = referee->farm;
    uint32_t stranded = farm->ants;
    for (uint32_t i = 0; i < transcript->journey_count; i++)
        stranded -= transcript->journeys[i].room == farm->end ? 1 : 0;
    if (stranded == 0 || transcript->mistake.kind != LEMIN_MISTAKE_NONE)
        return;
    MoveToken token = {.word = text_before(transcript->turns[referee->turn - 1].text, 0)};
    do {
        HashProbe probe;
        token.journey = transcript_probe_ant(transcript, ++token.ant, &probe);
    } while (token.journey != NONE && transcript->journeys[token.journey].room == farm->end);
    record_mistake(referee, LEMIN_MISTAKE_STRANDED, &token, (Claim){0});
    transcript->mistake.stranded = stranded;
    if (token.journey == NONE)
        transcript->mistake.from = farm->start;
}

static bool prepare(Referee *referee, size_t max_moves, Arena *scratch)
{
    Transcript *transcript = referee->transcript;
    const size_t max_ants = MIN(max_moves, referee->farm->ants);
    transcript->moves = ARENA_ARRAY(&transcript->arena, LeminMove, max_moves);
    transcript->journeys = ARENA_ARRAY(&transcript->arena, LeminJourney, max_ants);
    referee->trie_node = ARENA_ARRAY(scratch, uint32_t, max_ants);
    referee->named_in = ARENA_ARRAY(scratch, uint32_t, max_ants);
    referee->latest_move = ARENA_ARRAY(scratch, uint32_t, max_ants);
    referee->rooms = ARENA_ARRAY(scratch, Claim, referee->farm->room_count);
    referee->links = ARENA_ARRAY(scratch, Claim, referee->farm->link_count);
    referee->chain_ends = ARENA_ARRAY(scratch, ChainEnd, referee->farm->room_count);
    referee->tokens = ARENA_ARRAY(scratch, MoveToken, max_moves);
    referee->trie.nodes = ARENA_ARRAY(scratch, TrieNode, max_moves + 1);
    if (scratch->failed || transcript->arena.failed)
        return false;
    referee->trie.nodes[referee->trie.count++] = (TrieNode){NONE, referee->farm->start, 0, 0};
    return hash_index_create(&transcript->journey_index, 0) &&
           hash_index_create(&referee->trie.children, 0);
}

bool referee_play(Transcript *transcript, size_t max_moves)
{
    Arena scratch = {0};
    Referee referee = {.transcript = transcript, .farm = &transcript->farm};
    referee.out_of_memory = !prepare(&referee, max_moves, &scratch);
    while (!referee.out_of_memory && referee.turn < transcript->turn_count)
        play_turn(&referee, &transcript->turns[referee.turn++]);
    const bool played =
        !referee.out_of_memory && trie_list_routes(&referee.trie, referee.trie_node, transcript);
    if (played)
        check_arrivals(&referee);
    hash_index_free(&referee.trie.children);
    arena_free(&scratch);
    return played;
}
