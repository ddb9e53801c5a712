/* The loader's thread against the window's. It is worth most under `make sanitize-threads`. */
#include "core/base/random.h"
#include "support/testing.h"
#include "ui/model/session/session.h"

#include <sched.h>
#include <stdatomic.h>

static atomic_uint wakes;

static void wake(void)
{
    wakes++;
}

static const Platform platform = {.has_threads = true, .wake = wake};

static const char *const paths[] = {"maps/diamond",       "maps/lem-in/corridors",
                                    "maps/fillit/eleven", "maps/movhex/highlands.txt",
                                    "maps/jigsaw/24x16",  "maps/none"};

static void a_load_wakes_the_platform_once_and_gives_its_view(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Session session = {0};
        wakes = 0;
        session_open(&session, &platform, &(Destination){.path = paths[i]});
        while (!session_take_load(&session, false)) {
            const LoadProgress progress = load_progress(session.load);
            assert_true(progress.total == 0 || progress.bytes <= progress.total);
            sched_yield();
        }
        assert_int_equal(wakes, 1);
        assert_int_equal(session.view != NULL, strcmp(paths[i], "maps/none") != 0);
        session_close(&session);
    }
}

/* Loads are abandoned at every stage, while the view before them is still being played. */
static void the_last_of_many_loads_is_the_one_on_show(void **state)
{
    (void)state;
    Session session = {0};
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        const uint32_t choice = random_below(&random, 4);
        if (choice == 0 || i == 0)
            session_open(&session, &platform,
                         &(Destination){.path = paths[random_below(&random, COUNT_OF(paths))],
                                        .start.playing = true});
        else if (choice == 1)
            session_reload(&session);
        else if (session.view)
            session_handle(&session, (Action){ACTION_STRATEGY, CHOOSE_NEXT}, POINTER_AWAY);
        session_take_load(&session, random_below(&random, 3) == 0);
        if (session.view)
            session_update(&session, 0.1);
    }
    session_open(&session, &platform, &(Destination){.path = "maps/diamond"});
    assert_true(session_take_load(&session, true));
    REQUIRE(session.view);
    assert_int_equal(session_features(&session).length, 8);
    session_close(&session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_load_wakes_the_platform_once_and_gives_its_view),
        cmocka_unit_test(the_last_of_many_loads_is_the_one_on_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
