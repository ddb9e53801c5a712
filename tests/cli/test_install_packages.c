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
        {WITH("UNKNOWN=libclang-rt-dev-wasm32") "set_up web", 0, "lld nodejs npm",
         "Going on without libclang-rt-dev-wasm32"},
        {WITH("UNKNOWN=libcmocka-dev") "set_up test", 100, "Installing", "Unable to locate"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void it_finds_the_clang_tidy_of_homebrew(void **state)
{
    (void)state;
#define WITH_BREW                                                                                  \
    WITH("LOCKED=0")                                                                               \
    "printf '#!/bin/sh\\necho \"$@\" >>installed; echo .' >brew; chmod +x brew; rm apt-get; "
#define WITH_LLVM "mkdir -p opt/llvm/bin; cp find opt/llvm/bin/clang-tidy; "
    static const ShellCase cases[] = {
        {WITH_BREW "set_up lint | grep Installing", 0, "clang-format llvm\n", ""},
        {WITH_BREW WITH_LLVM "set_up lint | grep Installing", 0, ": clang-format\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_waits_for_another_apt_and_says_so),
        cmocka_unit_test(only_a_required_package_stops_it),
        cmocka_unit_test(it_finds_the_clang_tidy_of_homebrew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
