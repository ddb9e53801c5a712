/* The script that `make run` and `make test` install packages with. */
#include "support/testing.h"

#define WITH(variables) "export " variables "; . tests/support/fake-apt.sh; "

static void it_waits_for_another_apt_and_says_so(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {WITH("LOCKED=3") "set_up test", 0, "Another program is using apt. Waiting", ""},
        {WITH("LOCKED=3") "set_up test | grep installed:", 0, "libcmocka-dev", ""},
        {WITH("LOCKED=0") "set_up test | grep -c Waiting", 1, "0", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void only_a_required_package_stops_it(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {WITH("UNKNOWN=libclang-rt-dev") "set_up lint", 0, "libfribidi-dev mandoc\n",
         "Going on without libclang-rt-dev"},
        {WITH("UNKNOWN=libcgif-dev") "set_up run test", 0, "xdotool xvfb\n", "without libcgif-dev"},
        {WITH("UNKNOWN=libcmocka-dev") "set_up test", 100, "Installing", "Unable to locate"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_waits_for_another_apt_and_says_so),
        cmocka_unit_test(only_a_required_package_stops_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
