/* scripts/check-links.sh passes the manual, and finds a link to a missing file or heading. */
#include "support/testing.h"

/* Checks a page with this text, beside a page that has one heading and a block of code. */
#define CHECKING(text)                                                                             \
    "s=$PWD/scripts/check-links.sh; d=$(mktemp -d); trap 'rm -r $d' EXIT; cd $d; mkdir docs; "     \
    "printf '## The `ants`, or not?\\n```\\n# code [a](b)\\n```\\n' >docs/a.md; "                  \
    "echo '" text "' >docs/b.md; sh $s docs/a.md docs/b.md"

static void a_broken_link_is_named(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CHECKING("[a](a.md) [b](../docs/a.md#the-ants-or-not) [c](https://x.invalid)"), 0, "", ""},
        {CHECKING("[a](a.md) ![b](x.png)"), 1, "", "docs/b.md:1: no such file: x.png"},
        {CHECKING("[a](a.md#code)"), 1, "", "docs/b.md:1: no such heading: a.md#code"},
        {CHECKING("[a](#the-ants-or-not)"), 1, "", "no such heading"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void every_link_of_the_manual_leads_somewhere(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"sh scripts/check-links.sh README.md CHANGELOG.md docs/*.md", 0, "", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_link_is_named),
        cmocka_unit_test(every_link_of_the_manual_leads_somewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
