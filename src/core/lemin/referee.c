#include "core/lemin/referee.h"

#include "core/lemin/route_trie.h"

#include <stdlib.h>

/* The ant that last entered a room or crossed a link, and when. Ant 0 is nobody. */
typedef struct Claim {
    uint32_t ant;
    uint32_t turn;
} Claim;

/* One word of a turn. */
typedef struct Order {
    Text word;
    Text room_name;
    uint32_t ant;     /* NONE if the word is malformed */
    uint32_t journey; /* NONE if there is no such ant */
    bool repeated;
} Order;

/* What the referee keeps beside each journey. */
typedef struct Ledger {
    uint32_t *node;        /* in the tree of trodden ways */
    uint32_t *named_in;    /* the latest turn with an order for the ant */
    uint32_t *latest_move; /* its index among the transcript's moves */
} Ledger;

typedef struct Referee {
    Transcript *transcript;
    const Farm *farm;
    Ledger ledger;
    Trodden trodden;
    Claim *rooms;
    Claim *links;
    Order *orders;
    uint32_t turn;
    uint32_t move_count;
    uint32_t on_the_way;
    bool out_of_memory;
} Referee;

static uint32_t journey_for(Referee *referee, uint32_t ant)
{
    Transcript *transcript = referee->transcript;
    HashProbe probe;
    uint32_t index = transcript_probe_ant(transcript, ant, &probe);
    if (index != NONE || referee->out_of_memory)
        return index;
    index = transcript->journey_count++;
    transcript->journeys[index] =
        (Journey){.ant = ant, .route = NONE, .room = referee->farm->start};
    referee->out_of_memory |= !hash_index_add(&transcript->journey_index, &probe, index);
    return index;
}

static Order read_order(Referee *referee, Text word)
{
    Order order = {.word = word, .ant = NONE, .journey = NONE};
    const size_t dash = text_find(word, '-', 0);
    if (word.data[0] != referee->transcript->ant_letter || dash + 1 >= word.length)
        return order;
    const Text number = text_from(text_before(word, dash), 1);
    if (!text_is_integer(number) || !char_is_digit(number.data[0]))
        return order;
    int64_t ant = 0;
    order.room_name = text_from(word, dash + 1);
    order.ant = text_to_integer(number, 0, FARM_MAX_ANTS, &ant) ? (uint32_t)ant : 0;
    if (order.ant >= 1 && order.ant <= referee->farm->ants)
        order.journey = journey_for(referee, order.ant);
    if (order.journey != NONE) {
        order.repeated = referee->ledger.named_in[order.journey] == referee->turn;
        referee->ledger.named_in[order.journey] = referee->turn;
    }
    return order;
}

/* Records a mistake unless there has been one. */
static void blame(const Referee *referee, MistakeKind kind, const Order *order, Claim other)
{
    Transcript *transcript = referee->transcript;
    if (transcript->mistake.kind != MISTAKE_NONE)
        return;
    const Turn *turn = &transcript->turns[referee->turn - 1];
    transcript->mistake = (Mistake){
        .kind = kind,
        .turn = referee->turn,
        .place = {turn->line, (uint32_t)(order->word.data - turn->text.data) + 1},
        .word = order->word,
        .room_name = order->room_name,
        .letter = transcript->ant_letter,
        .ant = order->ant,
        .from = order->journey != NONE ? transcript->journeys[order->journey].room : NONE,
        .to = order->room_name.length > 0 ? farm_find_room(referee->farm, order->room_name) : NONE,
        .other_ant = other.ant > 0 ? other.ant : NONE,
        .other_stayed = other.ant > 0 && other.turn < referee->turn,
        .stranded = NONE,
    };
}

static void check_move(Referee *referee, const Order *order, uint32_t from, uint32_t to)
{
    const Farm *farm = referee->farm;
    const Claim mine = {order->ant, referee->turn};
    const uint32_t link = farm_find_link(farm, from, to);
    if (from == farm->end)
        blame(referee, MISTAKE_LEAVES_END, order, (Claim){0});
    if (link == NONE) {
        blame(referee, MISTAKE_NO_LINK, order, (Claim){0});
        return;
    }
    if (referee->rooms[to].ant != 0)
        blame(referee, MISTAKE_SHARED_ROOM, order, referee->rooms[to]);
    if (referee->links[link].turn == referee->turn) {
        referee->transcript->shares_a_link = true;
        if (farm->one_per_link)
            blame(referee, MISTAKE_SHARED_LINK, order, referee->links[link]);
    }
    referee->links[link] = mine;
    if (!farm_is_terminal(farm, to))
        referee->rooms[to] = mine;
}

static void carry_out(Referee *referee, const Order *order)
{
    Transcript *transcript = referee->transcript;
    const Farm *farm = referee->farm;
    const uint32_t to = order->journey != NONE ? farm_find_room(farm, order->room_name) : NONE;
    if (to == NONE) {
        blame(referee, order->journey == NONE ? MISTAKE_NO_SUCH_ANT : MISTAKE_NO_SUCH_ROOM, order,
              (Claim){0});
        return;
    }
    Journey *journey = &transcript->journeys[order->journey];
    check_move(referee, order, journey->room, to);

    /* An ant that moves twice in a turn is shown as making one leap. */
    uint32_t *move = &referee->ledger.latest_move[order->journey];
    if (journey->last_turn != referee->turn) {
        *move = referee->move_count++;
        transcript->moves[*move] = (Move){.ant = order->ant, .herd = 1, .from = journey->room};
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
            !trodden_step(&referee->trodden, &referee->ledger.node[order->journey], to);
}

static int compare_ants(const void *a, const void *b)
{
    return COMPARE(((const Move *)a)->ant, ((const Move *)b)->ant);
}

/* All the ants that move leave their rooms before any arrives, so one may follow another. */
static void play_turn(Referee *referee, Turn *turn)
{
    Transcript *transcript = referee->transcript;
    size_t count = 0;
    for (Text rest = turn->text, word; text_next_word(&rest, &word); count++) {
        const Order *order = &referee->orders[count];
        referee->orders[count] = read_order(referee, word);
        if (order->ant == NONE || order->repeated)
            blame(referee, order->repeated ? MISTAKE_MOVES_TWICE : MISTAKE_MALFORMED, order,
                  (Claim){0});
        if (order->journey != NONE)
            referee->rooms[transcript->journeys[order->journey].room].ant = 0;
    }
    const uint32_t on_the_way = referee->on_the_way;
    turn->first_move = referee->move_count;
    for (size_t i = 0; i < count; i++)
        carry_out(referee, &referee->orders[i]);
    turn->move_count = referee->move_count - turn->first_move;
    transcript->max_walkers = MAX(transcript->max_walkers, on_the_way + turn->move_count);
    qsort(transcript->moves + turn->first_move, turn->move_count, sizeof(Move), compare_ants);
}

static void check_arrivals(const Referee *referee)
{
    Transcript *transcript = referee->transcript;
    const Farm *farm = referee->farm;
    uint32_t stranded = farm->ants;
    for (uint32_t i = 0; i < transcript->journey_count; i++)
        stranded -= transcript->journeys[i].room == farm->end ? 1 : 0;
    if (stranded == 0 || transcript->mistake.kind != MISTAKE_NONE)
        return;
    Order order = {.word = text_before(transcript->turns[referee->turn - 1].text, 0)};
    do {
        HashProbe probe;
        order.journey = transcript_probe_ant(transcript, ++order.ant, &probe);
    } while (order.journey != NONE && transcript->journeys[order.journey].room == farm->end);
    blame(referee, MISTAKE_STRANDED, &order, (Claim){0});
    transcript->mistake.stranded = stranded;
    if (order.journey == NONE)
        transcript->mistake.from = farm->start;
}

static bool prepare(Referee *referee, size_t max_moves, Arena *scratch)
{
    Transcript *transcript = referee->transcript;
    const size_t max_ants = MIN(max_moves, referee->farm->ants);
    transcript->moves = ARENA_ARRAY(&transcript->arena, Move, max_moves);
    transcript->journeys = ARENA_ARRAY(&transcript->arena, Journey, max_ants);
    referee->ledger.node = ARENA_ARRAY(scratch, uint32_t, max_ants);
    referee->ledger.named_in = ARENA_ARRAY(scratch, uint32_t, max_ants);
    referee->ledger.latest_move = ARENA_ARRAY(scratch, uint32_t, max_ants);
    referee->rooms = ARENA_ARRAY(scratch, Claim, referee->farm->room_count);
    referee->links = ARENA_ARRAY(scratch, Claim, referee->farm->link_count);
    referee->orders = ARENA_ARRAY(scratch, Order, max_moves);
    referee->trodden.nodes = ARENA_ARRAY(scratch, Footprint, max_moves + 1);
    if (scratch->failed || transcript->arena.failed)
        return false;
    referee->trodden.nodes[referee->trodden.count++] =
        (Footprint){NONE, referee->farm->start, 0, 0};
    return hash_index_create(&transcript->journey_index, 0) &&
           hash_index_create(&referee->trodden.children, 0);
}

bool referee_play(Transcript *transcript, size_t max_moves)
{
    Arena scratch = {0};
    Referee referee = {.transcript = transcript, .farm = &transcript->farm};
    referee.out_of_memory = !prepare(&referee, max_moves, &scratch);
    while (!referee.out_of_memory && referee.turn < transcript->turn_count)
        play_turn(&referee, &transcript->turns[referee.turn++]);
    const bool played = !referee.out_of_memory &&
                        trodden_list_routes(&referee.trodden, referee.ledger.node, transcript);
    if (played)
        check_arrivals(&referee);
    hash_index_free(&referee.trodden.children);
    arena_free(&scratch);
    return played;
}
