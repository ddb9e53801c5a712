#include "support/counter.h"
#include "support/testing.h"
#include "ui/model/session/player.h"

static uint64_t work;

static Player open_player(uint64_t length)
{
    Player player;
    REQUIRE(player_open(&player, counter_start(length, &work), 0));
    player_finish(&player);
    return player;
}

static uint64_t settled_step(Player *player)
{
    player_finish(player);
    return player_position(player).step;
}

static void it_plays_by_the_clock_and_stops_at_the_end(void **state)
{
    (void)state;
    Player player = open_player(30);
    player_change_speed(&player, 2);
    assert_string_equal(player_speed_name(player.speed), "4×");
    player_toggle(&player);
    for (int frame = 0; frame < 130; frame++)
        player_update(&player, 1.0 / 64, 1);
    assert_int_equal(player_position(&player).step, 9);
    player_update(&player, 60, 1);
    assert_int_equal(player_position(&player).step, 30);
    assert_false(player_is_busy(&player));
    player_toggle(&player);
    assert_int_equal(settled_step(&player), 0);
    player_close(&player);
}

static void keys_that_outrun_frames_all_count(void **state)
{
    (void)state;
    Player player = open_player(100);
    for (int i = 0; i < 3; i++)
        player_step_rows(&player, 1);
    assert_int_equal(settled_step(&player), 30);
    for (int i = 0; i < 4; i++)
        player_step(&player, 1);
    assert_int_equal(settled_step(&player), 34);
    player_step_rows(&player, -1);
    assert_int_equal(settled_step(&player), 30);
    player_step_rows(&player, -9);
    assert_int_equal(settled_step(&player), 0);
    player_close(&player);
}

static void a_seek_to_an_end_that_never_comes_can_be_stopped(void **state)
{
    (void)state;
    Player player = open_player(ENDLESS);
    assert_false(player_knows_end(&player));
    player_seek(&player, AT_END);
    player_update(&player, 0, 0);
    assert_true(player_playback(&player).seeking);
    while (player_position(&player).step < player_extent(&player)) {
        assert_false(player_playback(&player).exploring);
        player_update(&player, 0, 0);
    }
    assert_true(player_playback(&player).exploring);
    const uint64_t reached = player_position(&player).step;
    player_toggle(&player);
    assert_true(reached > 0);
    assert_int_equal(settled_step(&player), reached);
    player_close(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_by_the_clock_and_stops_at_the_end),
        cmocka_unit_test(keys_that_outrun_frames_all_count),
        cmocka_unit_test(a_seek_to_an_end_that_never_comes_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
