#include "ui/model/session/inner_player.h"

#include "core/base/clock.h"

/* In outer steps a second: up to what speed an inner run is animated, and is run at all. */
#define FASTEST_ANIMATED 4.0
#define FASTEST_OPENED 30.0

/* An outer step with an animated inner run lasts 5 times as long. The run takes 0.6 of that. */
#define SLOWDOWN 5.0
#define ANIMATED_SHARE 0.6
#define CATCH_UP_SECONDS 0.005

void inner_player_close(InnerPlayer *inner)
{
    player_close(&inner->player);
    *inner = (InnerPlayer){.entry = inner->entry, .entry_speed = inner->entry_speed};
}

static bool is_midway(const InnerPlayer *inner)
{
    return inner_player_has_steps(inner) &&
           player_playback(&inner->player).run->progress == PROGRESS_PAUSED;
}

bool inner_player_has_transport(const InnerPlayer *inner)
{
    return inner->entered && is_midway(inner);
}

void inner_player_reopen(InnerPlayer *inner)
{
    if (inner->entered)
        inner->entry = is_midway(inner) ? player_position(&inner->player).step : ENDLESS;
    inner_player_close(inner);
}

void inner_player_enter(InnerPlayer *inner, Player *outer, Position goal)
{
    player_seek(outer, AT_STEP(player_position(outer).step));
    player_seek(&inner->player, goal);
    inner->entered = true;
}

static void open_inner(InnerPlayer *inner, View *view, Player *outer)
{
    const Run *run = player_playback(outer).run;
    const InnerRun started = view->class->start_inner(view, run);
    inner->asked = true;
    inner->outer_step = run->position.step;
    inner->outcome_only = started.outcome_only;
    if (started.run && player_open(&inner->player, started.run, 0) && inner->entry > 0 &&
        !started.outcome_only)
        inner_player_enter(inner, outer, AT_STEP(inner->entry));
    if (inner->entry_speed > 0)
        player_set_speed(&inner->player, inner->entry_speed - 1);
    inner->entry_speed = 0;
}

static bool is_animated(const InnerPlayer *inner, const Player *outer)
{
    return inner_player_has_steps(inner) && !outer->leaving && !outer->less_motion &&
           player_playback(outer).speed <= FASTEST_ANIMATED;
}

static void follow_outer_step(InnerPlayer *inner, const Player *outer)
{
    Player *player = &inner->player;
    const double share = is_animated(inner, outer) ? outer->phase / ANIMATED_SHARE : 1;
    const double length = player_knows_end(player) ? (double)player_extent(player) : 0;
    player_seek(player, share < 1 ? AT_STEP((uint64_t)(share * length) + 1) : AT_END);
}

/* Call whenever the outer run may have moved, before anything looks at the inner one. */
static void follow(InnerPlayer *inner, View *view, Player *outer, double elapsed, double budget)
{
    const bool wanted = view->class->start_inner && !outer->seeking &&
                        player_playback(outer).speed <= FASTEST_OPENED;
    if (!wanted || inner->outer_step != player_position(outer).step)
        inner_player_close(inner);
    if (!wanted)
        return;
    if (!inner->asked)
        open_inner(inner, view, outer);
    inner->entry = 0;
    if (!inner->player.timeline)
        return;
    if (!inner->entered)
        follow_outer_step(inner, outer);
    player_update(&inner->player, elapsed, budget);
}

void inner_player_update(InnerPlayer *inner, View *view, Player *outer, double elapsed,
                         double budget)
{
    const bool slowed = outer->playing && is_animated(inner, outer);
    const double deadline = clock_seconds() + budget;
    player_update(outer, slowed ? elapsed / SLOWDOWN : elapsed, budget);
    follow(inner, view, outer, elapsed, fmax(deadline - clock_seconds(), budget / 4));
}

void inner_player_finish(InnerPlayer *inner, View *view, Player *outer)
{
    player_finish(outer);
    follow(inner, view, outer, 0, 0);
    player_finish(outer);
    if (inner->player.timeline)
        player_finish(&inner->player);
}

/* Past either end of an inner run, the arrows go on to the next outer step, or the one before. */
static bool take_step(InnerPlayer *inner, Player *outer, int64_t steps)
{
    Player *player = &inner->player;
    if (steps > 0 ? !is_midway(inner)
                  : !inner_player_has_steps(inner) || player_position(player).step <= 1) {
        inner->entry = steps > 0 ? 1 : 0;
        return false;
    }
    if (!inner->entered)
        inner_player_enter(inner, outer, AT_STEP(player_position(player).step));
    const int64_t to_first = 1 - (int64_t)player_position(player).step;
    player_step(player, MAX(steps, to_first));
    return true;
}

static bool take_play(InnerPlayer *inner, Player *outer)
{
    if (!is_midway(inner)) {
        inner->entered = false;
        return false;
    }
    if (inner->entered)
        player_toggle(&inner->player);
    else
        inner_player_enter(inner, outer, AT_STEP(player_position(&inner->player).step));
    return true;
}

bool inner_player_handle(InnerPlayer *inner, View *view, Player *outer, Action action)
{
    if (!view->class->start_inner)
        return false;
    switch (action.kind) {
    case ACTION_STEP:
        /* Keys can come faster than frames, so the last key's seek is finished first. */
        inner_player_update(inner, view, outer, 0, CATCH_UP_SECONDS);
        return take_step(inner, outer, action.value);
    case ACTION_PLAY:
        return take_play(inner, outer);
    case ACTION_SPEED:
        if (inner_player_has_transport(inner))
            player_change_speed(&inner->player, action.value);
        return inner_player_has_transport(inner);
    case ACTION_ROW:
    case ACTION_GO_TO_ROW:
    case ACTION_GO_TO_START:
    case ACTION_GO_TO_END:
    case ACTION_SCRUB:
    case ACTION_MISTAKE: {
        const bool finishes =
            action.kind == ACTION_ROW && action.value == 1 && inner_player_has_transport(inner);
        inner->entered = false;
        inner->entry = 0;
        return finishes;
    }
    default:
        return false;
    }
}

Playback inner_player_playback(const InnerPlayer *inner, const Player *outer)
{
    Playback playback = player_playback(outer);
    playback.inner = inner->player.timeline ? player_playback(&inner->player).run : NULL;
    playback.in_inner_run = inner->entered;
    return playback;
}
