#include "ui/model/inner_player.h"

/* In steps a second. Up to the first an inner run is acted out; past the second it is left out. */
#define FASTEST_ACTED 4.0
#define FASTEST_OPENED 30.0

#define BEATS_PER_ACT 5.0 /* a step that is acted out inside lasts as long as so many others */
#define ACTING_SHARE 0.6  /* of that time; the rest is for reading the outcome */
#define CATCH_UP_SECONDS 0.005

void inner_player_close(InnerPlayer *inside)
{
    player_close(&inside->player);
    *inside = (InnerPlayer){.entry = inside->entry};
}

static bool is_midway(const InnerPlayer *inside)
{
    return inner_player_has_steps(inside) &&
           player_playback(&inside->player).run->progress == PROGRESS_PAUSED;
}

bool inner_player_has_transport(const InnerPlayer *inside)
{
    return inside->entered && is_midway(inside);
}

void inner_player_reopen(InnerPlayer *inside)
{
    if (inside->entered)
        inside->entry = is_midway(inside) ? player_position(&inside->player).step : ENDLESS;
    inner_player_close(inside);
}

void inner_player_enter(InnerPlayer *inside, Player *outer, Position goal)
{
    player_seek(outer, AT_STEP(player_position(outer).step));
    player_seek(&inside->player, goal);
    inside->entered = true;
}

static void open_inner(InnerPlayer *inside, View *view, Player *outer)
{
    const Run *run = player_playback(outer).run;
    const InnerRun inner = view->class->start_inner(view, run);
    inside->asked = true;
    inside->outer_step = run->position.step;
    inside->outcome_only = inner.outcome_only;
    if (inner.run && player_open(&inside->player, inner.run, 0) && inside->entry > 0 &&
        !inner.outcome_only)
        inner_player_enter(inside, outer, AT_STEP(inside->entry));
}

static bool is_acted_out(const InnerPlayer *inside, const Player *outer)
{
    return inner_player_has_steps(inside) && !outer->leaving &&
           player_playback(outer).speed <= FASTEST_ACTED;
}

static void keep_pace(InnerPlayer *inside, const Player *outer)
{
    Player *player = &inside->player;
    const double share = is_acted_out(inside, outer) ? outer->phase / ACTING_SHARE : 1;
    const double length = player_knows_end(player) ? (double)player_extent(player) : 0;
    player_seek(player, share < 1 ? AT_STEP((uint64_t)(share * length) + 1) : AT_END);
}

/* Call whenever the outer run may have moved, before anything looks at the inner one. */
static void follow(InnerPlayer *inside, View *view, Player *outer, double elapsed, double budget)
{
    const bool wanted = view->class->start_inner && !outer->seeking &&
                        player_playback(outer).speed <= FASTEST_OPENED;
    if (!wanted || inside->outer_step != player_position(outer).step)
        inner_player_close(inside);
    if (!wanted)
        return;
    if (!inside->asked)
        open_inner(inside, view, outer);
    inside->entry = 0;
    if (!inside->player.timeline)
        return;
    if (!inside->entered)
        keep_pace(inside, outer);
    player_update(&inside->player, elapsed, budget);
}

void inner_player_update(InnerPlayer *inside, View *view, Player *outer, double elapsed,
                         double budget)
{
    const bool slowed = outer->playing && is_acted_out(inside, outer);
    player_update(outer, slowed ? elapsed / BEATS_PER_ACT : elapsed, budget);
    follow(inside, view, outer, elapsed, budget);
}

void inner_player_settle(InnerPlayer *inside, View *view, Player *outer)
{
    player_settle(outer);
    follow(inside, view, outer, 0, 0);
    player_settle(outer);
    if (inside->player.timeline)
        player_settle(&inside->player);
}

/* Past either end of an inner run, the arrows go on to the next outer step, or the one before. */
static bool take_step(InnerPlayer *inside, Player *outer, int64_t steps)
{
    Player *player = &inside->player;
    if (steps > 0 ? !is_midway(inside)
                  : !inner_player_has_steps(inside) || player_position(player).step <= 1) {
        inside->entry = steps > 0 ? 1 : 0;
        return false;
    }
    if (!inside->entered)
        inner_player_enter(inside, outer, AT_STEP(player_position(player).step));
    const int64_t to_first = 1 - (int64_t)player_position(player).step;
    player_step(player, MAX(steps, to_first));
    return true;
}

static bool take_play(InnerPlayer *inside, Player *outer)
{
    if (!is_midway(inside)) {
        inside->entered = false;
        return false;
    }
    if (inside->entered)
        player_toggle(&inside->player);
    else
        inner_player_enter(inside, outer, AT_STEP(player_position(&inside->player).step));
    return true;
}

bool inner_player_handle(InnerPlayer *inside, View *view, Player *outer, Action action)
{
    if (!view->class->start_inner)
        return false;
    switch (action.kind) {
    case ACTION_STEP:
        /* Keys can come faster than frames, and this one depends on where the last one led. */
        inner_player_update(inside, view, outer, 0, CATCH_UP_SECONDS);
        return take_step(inside, outer, action.value);
    case ACTION_PLAY:
        return take_play(inside, outer);
    case ACTION_SPEED:
        if (inner_player_has_transport(inside))
            player_change_speed(&inside->player, action.value);
        return inner_player_has_transport(inside);
    case ACTION_ROW:
    case ACTION_GO_TO_ROW:
    case ACTION_GO_TO_START:
    case ACTION_GO_TO_END:
    case ACTION_SCRUB:
    case ACTION_MISTAKE: {
        const bool finishes =
            action.kind == ACTION_ROW && action.value == 1 && inner_player_has_transport(inside);
        inside->entered = false;
        inside->entry = 0;
        return finishes;
    }
    default:
        return false;
    }
}

bool inner_player_is_busy(const InnerPlayer *inside)
{
    return inside->player.timeline && player_is_busy(&inside->player);
}

PlaybackState inner_player_playback(const InnerPlayer *inside, const Player *outer)
{
    PlaybackState playback = player_playback(outer);
    playback.inner = inside->player.timeline ? player_playback(&inside->player).run : NULL;
    playback.in_inner_run = inside->entered;
    return playback;
}
