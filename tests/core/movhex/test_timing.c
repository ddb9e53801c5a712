/* The three questions about a slow Movhex, on a stopwatch that counts work and adds noise. */
#include "support/testing.h"

#include "core/base/random.h"
#include "core/movhex/judge/judge.h"

typedef struct Student {
    bool has_cache;
    bool stops_at_goal;
    bool keeps_to_radius;
    double seconds; /* for one pass over the map */
    double start_up;
    uint64_t *noise;
} Student;

static double share_of_map(const Student *student, const MovhexCommand *command)
{
    const int64_t *numbers = command->numbers;
    if (command->verb == MOVHEX_CHANGE_COST)
        return student->keeps_to_radius && numbers[3] < 10 ? 0.01 : 1;
    const bool is_repeated = memcmp(command[-1].numbers, numbers, sizeof command->numbers) == 0;
    if (student->has_cache && is_repeated)
        return 0.001;
    return student->stops_at_goal && numbers[2] - numbers[0] < 10 ? 0.1 : 1;
}

/* A run takes up to a third longer than it needs, and 10 ms more. */
static bool time_student(const void *context, Text input, double *seconds)
{
    const Student *student = context;
    MovhexCommandList list = {0};
    REQUIRE(movhex_list_parse(&list, input, IGNORED_ERROR));
    assert_int_equal(movhex_judge.find_demand(input, NULL).kind, DEMAND_SOLVE);
    *seconds = student->start_up;
    for (uint32_t i = 1; i < list.count; i++)
        *seconds += student->seconds * share_of_map(student, &list.commands[i]);
    movhex_list_free(&list);
    *seconds += (*seconds / 3 + 0.01) * (double)(random_mix(++*student->noise) % 100) / 100;
    return *seconds < 5;
}

static Timings ask(Student student)
{
    static uint64_t noise;
    Timings timings = {0};
    student.noise = &noise;
    movhex_ask_timings((Stopwatch){time_student, &student}, &timings);
    return timings;
}

static void each_question_finds_its_own_fault_and_no_other(void **state)
{
    (void)state;
    for (unsigned i = 0; i < 64; i++) {
        const Timings timings = ask((Student){i & 1, i & 2, i & 4, .seconds = i & 8 ? 0.002 : 0.01,
                                              .start_up = i & 16 ? 0.05 : 0});
        assert_int_equal(timings.count, 3);
        for (unsigned question = 0; question < 3; question++)
            assert_int_equal(timings.answers[question].is_slow, !(i >> question & 1));
    }
}

static void what_cannot_be_measured_is_not_answered(void **state)
{
    (void)state;
    assert_int_equal(ask((Student){.seconds = 1e-6}).count, 0);
    assert_int_equal(ask((Student){.seconds = 1e-6, .start_up = 2}).count, 0);
    assert_int_equal(ask((Student){.seconds = 10}).count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_question_finds_its_own_fault_and_no_other),
        cmocka_unit_test(what_cannot_be_measured_is_not_answered),
    };
    return cmocka_run_group_tests_name("timing", tests, NULL, NULL);
}
