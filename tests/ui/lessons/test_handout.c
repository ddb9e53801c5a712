#include "support/testing.h"

#define IN_FOLDER "root=$PWD; d=$(mktemp -d); trap 'rm -rf $d' EXIT; cd $d; "
#define STORED "visualizer $root/tests/stored/lesson-2 "

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

static void a_handout_has_each_page_and_the_answers_at_the_end(void **state)
{
    (void)state;
    ShellResult result = shell(TEXT(""), IN_FOLDER STORED "--handout h.html && cat h.html");
    assert_int_equal(result.status, 0);
    const char *html = result.out.data;
    const char *answers = strstr(html, "<h1>Answers</h1>");
    REQUIRE(answers);
    assert_contains(html, "<p>The set is {s, a}, or {s}.</p>");
    assert_contains(html, "<p>12 turns against 8.</p>");
    assert_true(strstr(html, "Which link goes?") < answers);
    assert_true(strstr(html, "The answer to page 2 is choice 2: The middle one") > answers);
    assert_true(strstr(html, "Stops at a cancel.") > answers);
    assert_true(strstr(html, "One right way") > answers);
    assert_int_equal(count_of(html, "A note.") + count_of(html, "speaker"), 0);
    /* Six pages have a picture, and so has the task's solution. Nothing else is loaded. */
    assert_int_equal(count_of(html, "src=\"data:image/png;base64,iVBORw0KGgo"), 7);
    assert_int_equal(count_of(html, "src=") + count_of(html, "href="), 7);
    shell_result_free(&result);
}

static void a_handout_keeps_the_markup_and_turns_the_sheet_after_a_question(void **state)
{
    (void)state;
    static const char *const parts[] = {
        "<p><b>A*</b> visits {v}, and 2**n is plain.</p>",
        "<ul><li>An item</li></ul>\n<ul style=\"margin-left: 2ch\"><li>Under it</li></ul>",
        "<ol><li value=\"2\">The second</li></ol>",
        "<pre>for each {room}:\n  **visit** it</pre>",
        "<ol>\n<li>nest</li>\n<li><b>hall</b></li>\n</ol>",
        "<section class=\"new-sheet\">\n<h2>4. Two sides",
        "is choice 2: <b>hall</b>",
    };
    ShellResult result =
        shell(TEXT(""), IN_FOLDER "visualizer $root/tests/stored/lesson-3 --handout h && cat h");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(result.out.data, parts[i]);
    assert_int_equal(count_of(result.out.data, "class=\"new-sheet\""), 1);
    assert_int_equal(count_of(result.out.data, "One right way"), 0);
    shell_result_free(&result);
}

static void a_lessons_text_stays_text(void **state)
{
    (void)state;
    const Text lesson =
        TEXT("vivarium lesson 3\n"
             "input: a\n|1\n|##start\n|\"><x> 0 0\n|##end\n|e 5 0\n|\"><x>-e\n"
             "page: </h2><x>\nshow: a\nask: <x> & %s\nchoice: <x>\n"
             "page: b\nanswer: 1\nsay: <x>\nnote: <x>\n"
             "page: c\ntext: - **<x>**\ncode:\n| </pre><x>\npage: d\ntask: fewest turns\n");
    ShellResult result =
        shell(lesson,
              IN_FOLDER "cat >'<x>'; visualizer '<x>' --with-notes --handout h.html && cat h.html");
    assert_int_equal(result.status, 0);
    assert_contains(result.out.data, "&lt;x&gt; &amp; %s");
    assert_int_equal(count_of(result.out.data, "<x>"), 0);
    shell_result_free(&result);
}

static void only_a_lesson_is_written_and_only_over_a_handout(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {IN_FOLDER "cd $root; visualizer --demo jigsaw --handout $d/h && grep -c '^<h1>' $d/h", 0,
         "3", ""},
        {IN_FOLDER STORED "--handout h.html --with-notes && sed -n '/<h1>Notes for/,$p' h.html", 0,
         "A note.", ""},
        {IN_FOLDER STORED "--handout h.html && " STORED "--handout h.html", 0, "", ""},
        {IN_FOLDER "echo '<!DOCTYPE html>' >h.html; " STORED "--handout h.html", 2, "",
         "which is not a handout"},
        {IN_FOLDER STORED "--handout h.pdf", 2, "", "end the name in .html"},
        {IN_FOLDER STORED "--handout h.html --at 2", 2, "", "writes every page"},
        {IN_FOLDER STORED "--handout no/h.html", 1, "", "no/h.html"},
        {IN_FOLDER "visualizer $root/maps/diamond --handout h.html; s=$?; ls; exit $s", 1, "",
         "needs a lesson"},
        {IN_FOLDER "echo 'page: a' >l; visualizer l --handout h; s=$?; test ! -e h && exit $s", 1,
         "", "the first line must be"},
        {"visualizer maps/diamond --seed 3", 2, "", "--seed goes with"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handout_has_each_page_and_the_answers_at_the_end),
        cmocka_unit_test(a_handout_keeps_the_markup_and_turns_the_sheet_after_a_question),
        cmocka_unit_test(a_lessons_text_stays_text),
        cmocka_unit_test(only_a_lesson_is_written_and_only_over_a_handout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
