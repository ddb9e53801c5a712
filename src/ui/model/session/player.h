/* Plays a timeline in real time: speed, animated steps, and seeks that take many frames. */
#ifndef VIVARIUM_UI_MODEL_SESSION_PLAYER_H
#define VIVARIUM_UI_MODEL_SESSION_PLAYER_H

#include "core/engine/timeline.h"
#include "render/view.h"

/* Starts as {0}, which has no run. */
typedef struct Player {
    Timeline *timeline;
    uint64_t length; /* in steps, if the view knows it; else 0 */
    bool out_of_memory;

    bool playing;
    uint64_t pause_step; /* where playing stops by itself, or 0 */
    size_t speed;        /* an index into the list of speeds */
    bool speed_chosen;   /* if false, the speed follows the run's length */
    bool less_motion;    /* a step is shown as it ends, with no animation */
    bool starts_slow;    /* unless this is set */

    bool seeking;
    Position goal;
    bool animate_on_arrival;
    uint64_t end_search_steps; /* the steps that may still be spent looking for the end */

    double phase;             /* of the latest step, from 0 to 1 */
    double animation_seconds; /* how long a step made with a key takes */
    double since_step;        /* seconds since the last such step */
    Run *leaving;             /* the step that is being undone, while the phase runs back to 0 */
} Player;

/* Takes over the run, which may be NULL. False when out of memory. */
bool player_open(Player *player, Run *run, uint64_t length);
void player_close(Player *player);

/* Takes the speed of another player, which may be closed, if the user chose that speed. */
void player_copy_speed(Player *player, const Player *from);

/* Lets `elapsed` seconds pass, working for about `budget` seconds at most. */
void player_update(Player *player, double elapsed, double budget);

/* Finishes the seek, the search for the end and the animation, however long that takes. */
void player_finish(Player *player);

/* Whether more updates would change anything. */
bool player_is_busy(const Player *player);

/* Plays or pauses; or stops a seek. */
void player_toggle(Player *player);
void player_stop(Player *player);
void player_seek(Player *player, Position goal);
void player_step(Player *player, int64_t steps);
void player_step_rows(Player *player, int64_t rows);

/* Forgets the steps after the current one, which have changed, and takes one step at once. */
void player_branch(Player *player);
void player_change_speed(Player *player, int64_t levels);
void player_set_speed(Player *player, uint64_t level);

/* Sets a slow speed, whatever the run's length, unless the user has chosen one. */
void player_start_slow(Player *player);

Playback player_playback(const Player *player);
Position player_position(const Player *player);

/* The last step if it is known, and else the furthest that has been reached. */
uint64_t player_extent(const Player *player);
bool player_knows_end(const Player *player);

/* "4×", "16k×" or "max" */

/* NULL past the fastest level. */
const char *player_speed_name(size_t level);

#endif
