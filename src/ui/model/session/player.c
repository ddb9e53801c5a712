#include "ui/model/session/player.h"

#include "core/base/clock.h"

#define ANIMATION_SECONDS 0.28
#define SHOW_SECONDS 40.0     /* a run starts at the slowest speed that shows it all in this time */
#define FASTEST_ANIMATED 30.0 /* steps a second: a faster step lasts under two frames */
#define SLICE_SECONDS 0.0005  /* between looks at the clock */

enum { MEMORY_CAP = 48 << 20, END_SEARCH_STEPS = 4000000, FIRST_SLICE = 16, SLOW_SPEED = 2 };

static const struct {
    double steps_per_second;
    const char *name;
} speeds[] = {
    {1, "1×"},      {2, "2×"},        {4, "4×"},    {8, "8×"},    {16, "16×"},
    {64, "64×"},    {256, "256×"},    {1e3, "1k×"}, {4e3, "4k×"}, {16e3, "16k×"},
    {64e3, "64k×"}, {256e3, "256k×"}, {1e6, "1M×"}, {4e6, "4M×"}, {1e12, "max"},
};

static double rate(const Player *player)
{
    return speeds[player->speed].steps_per_second;
}

static void suit_speed(Player *player)
{
    if (player->speed_chosen || player->starts_slow)
        return;
    player->speed = player_knows_end(player) ? 0 : SLOW_SPEED;
    while (player_knows_end(player) && (double)player_extent(player) > rate(player) * SHOW_SECONDS)
        player->speed++;
}

bool player_open(Player *player, Run *run, uint64_t length)
{
    *player = (Player){
        .timeline = timeline_create(run, MEMORY_CAP),
        .length = length,
        .end_search_steps = length > 0 ? 0 : END_SEARCH_STEPS,
        .phase = 1,
        .animation_seconds = ANIMATION_SECONDS,
        .since_step = ANIMATION_SECONDS,
    };
    if (player->timeline)
        suit_speed(player);
    return player->timeline != NULL;
}

void player_copy_speed(Player *player, const Player *from)
{
    if (from->speed_chosen)
        player_set_speed(player, from->speed);
}

void player_close(Player *player)
{
    run_destroy(player->leaving);
    timeline_destroy(player->timeline);
    *player = (Player){0};
}

static bool is_at_end(const Player *player)
{
    return timeline_run(player->timeline)->progress != PROGRESS_PAUSED;
}

static void end_animation(Player *player)
{
    run_destroy(player->leaving);
    player->leaving = NULL;
    player->phase = 1;
}

/* The cost of a step varies a millionfold between runs, so slices grow until they can be timed. */
static uint64_t next_slice(uint64_t slice, double began)
{
    return clock_seconds() - began < SLICE_SECONDS && slice < ENDLESS / 2 ? slice * 2 : slice;
}

/* True when there is no further to go. */
static bool work_toward(Player *player, Position goal, double deadline)
{
    for (uint64_t slice = FIRST_SLICE;;) {
        const double began = clock_seconds();
        const Seek seek = timeline_seek(player->timeline, goal, slice);
        player->out_of_memory = seek == SEEK_OUT_OF_MEMORY;
        if (seek != SEEK_UNFINISHED || clock_seconds() >= deadline)
            return seek != SEEK_UNFINISHED;
        slice = next_slice(slice, began);
    }
}

static void search_for_end(Player *player, double deadline)
{
    for (uint64_t slice = FIRST_SLICE;
         player->end_search_steps > 0 && clock_seconds() < deadline;) {
        const double began = clock_seconds();
        const uint64_t steps = MIN(slice, player->end_search_steps);
        const bool going = timeline_find_end(player->timeline, steps) == SEEK_UNFINISHED;
        player->end_search_steps = going ? player->end_search_steps - steps : 0;
        slice = next_slice(slice, began);
        suit_speed(player);
    }
}

/* Steps that the engine has no time for are dropped, rather than owed to the next frame. */
static void play(Player *player, double elapsed, double deadline)
{
    player->phase += elapsed * rate(player);
    if (player->phase < 1)
        return;
    const uint64_t left =
        player->pause_step > 0 ? player->pause_step - player_position(player).step : ENDLESS;
    if (left == 0) {
        player->phase = 1;
        player_stop(player);
        return;
    }
    const uint64_t steps = MIN((uint64_t)player->phase, left);
    const uint64_t goal = player_position(player).step + steps;
    work_toward(player, AT_STEP(goal), deadline);
    const bool reached = player_position(player).step == goal;
    player->phase = reached ? fmod(player->phase, 1) : 1;
    player->playing = reached || !(is_at_end(player) || player->out_of_memory);
}

static void animate(Player *player, double elapsed)
{
    player->phase += (player->leaving ? -elapsed : elapsed) / player->animation_seconds;
    if (player->leaving ? player->phase <= 0 : player->phase >= 1)
        end_animation(player);
}

void player_update(Player *player, double elapsed, double budget)
{
    const double deadline = clock_seconds() + budget;
    player->since_step += elapsed;
    if (player->seeking) {
        const uint64_t from = player_position(player).step;
        player->seeking = !work_toward(player, player->goal, deadline);
        if (!player->seeking && player->animate_on_arrival && player_position(player).step > from)
            player->phase = 0;
    } else if (player->playing) {
        play(player, elapsed, deadline);
    } else {
        animate(player, elapsed);
    }
    search_for_end(player, deadline);
}

void player_finish(Player *player)
{
    while (player->seeking || player->end_search_steps > 0)
        player_update(player, 0, 1);
    end_animation(player);
}

bool player_is_busy(const Player *player)
{
    return player->playing || player->seeking || player->end_search_steps > 0 || player->leaving ||
           player->phase < 1;
}

void player_stop(Player *player)
{
    player->playing = player->seeking = false;
    player->pause_step = 0;
}

void player_seek(Player *player, Position goal)
{
    end_animation(player);
    player->playing = player->animate_on_arrival = false;
    player->pause_step = 0;
    player->seeking = true;
    player->goal = goal;
}

void player_toggle(Player *player)
{
    if (player->playing || player->seeking) {
        player_stop(player);
        return;
    }
    if (is_at_end(player))
        player_seek(player, AT_STEP(0));
    end_animation(player);
    player->playing = true;
}

static uint64_t moved_by(uint64_t from, int64_t by)
{
    return by < 0 ? from - MIN(from, (uint64_t)-by) : from + (uint64_t)by;
}

/* A held key repeats faster than the usual animation, so the animation is made shorter. */
static void seek_and_animate(Player *player, Position goal, bool forward, bool undoes_one_step)
{
    const Run *run = timeline_run(player->timeline);
    player_seek(player, goal);
    player->animation_seconds = CLAMP(player->since_step, 0.01, ANIMATION_SECONDS);
    player->since_step = 0;
    player->animate_on_arrival = forward;
    if (undoes_one_step && run->position.step > 0 && !player->less_motion)
        player->leaving = run->strategy->copy(run);
}

/* Keys can come faster than frames, so a step counts from the goal of the seek before it. */
void player_step(Player *player, int64_t steps)
{
    const bool pending = player->seeking && player->goal.step != ENDLESS;
    const uint64_t from = pending ? player->goal.step : player_position(player).step;
    seek_and_animate(player, AT_STEP(moved_by(from, steps)), steps > 0, steps == -1 && !pending);
}

void player_step_rows(Player *player, int64_t rows)
{
    const Run *run = timeline_run(player->timeline);
    const bool pending = player->seeking && player->goal.row != ENDLESS;
    const bool within_row = !pending && run->position.step > run->row_step;
    const uint64_t from = pending ? player->goal.row : run->position.row;
    const uint64_t row = moved_by(from, rows < 0 && within_row ? rows + 1 : rows);
    const bool rows_are_steps = run->position.step == run->position.row;
    seek_and_animate(player, AT_ROW(row), rows > 0, rows == -1 && rows_are_steps && !pending);
}

void player_branch(Player *player)
{
    player_stop(player);
    timeline_forget_future(player->timeline);
    player->end_search_steps = END_SEARCH_STEPS;
    player_step(player, 1);
    player_update(player, 0, 0);
}

void player_set_speed(Player *player, uint64_t level)
{
    player->speed = (size_t)MIN(level, COUNT_OF(speeds) - 1);
    player->speed_chosen = true;
}

void player_change_speed(Player *player, int64_t levels)
{
    player_set_speed(player, moved_by(player->speed, levels));
}

void player_start_slow(Player *player)
{
    if (!player->speed_chosen)
        player->speed = SLOW_SPEED;
    player->starts_slow = true;
}

Playback player_playback(const Player *player)
{
    const Run *run = timeline_run(player->timeline);
    const double speed = player->playing ? rate(player) : 0;
    /* Slow steps start and stop gently, with a rest between; quicker ones flow into each other. */
    double phase = player->phase;
    if (speed > FASTEST_ANIMATED || player->less_motion)
        phase = 1;
    else if (speed <= 2)
        phase = ease(phase / 0.8);
    const bool at_frontier =
        !player_knows_end(player) && run->position.step == player_extent(player);
    return (Playback){run,
                      player->leaving ? player->leaving : run,
                      phase,
                      speed,
                      .seeking = player->seeking,
                      .exploring = player->seeking && at_frontier};
}

Position player_position(const Player *player)
{
    return timeline_run(player->timeline)->position;
}

uint64_t player_extent(const Player *player)
{
    return player->length > 0 ? player->length : timeline_furthest(player->timeline).step;
}

bool player_knows_end(const Player *player)
{
    return player->length > 0 || timeline_knows_end(player->timeline);
}

const char *player_speed_name(size_t level)
{
    return level < COUNT_OF(speeds) ? speeds[level].name : NULL;
}
