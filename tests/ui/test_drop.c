/* Several files in one drop: an input with its answer, a lesson with its files, and the rest. */
#include "support/answered.h"
#include "support/program_driver.h"

#define LESSON "vivarium lesson 1\npage: Ants\nshow: farm\nto: end\nsay: It takes {turns}.\n"

typedef struct NamedText {
    const char *name;
    const char *text; /* NULL for a file that is not there */
} NamedText;

/* The files end with one that has no name. As in the window, frames pass between the events. */
static void drop(Driver *driver, const NamedText *files)
{
    driver_send(driver, (SDL_Event){.type = SDL_DROPBEGIN});
    for (const NamedText *file = files; file->name; file++)
        driver_send(driver, driver_drop_event(file->text ? folder_write(file->name, file->text).text
                                                         : file->name));
    driver_send(driver, (SDL_Event){.type = SDL_DROPCOMPLETE});
}

static Driver *open_home(void)
{
    return driver_open((DriverOptions){.width = 800, .height = 600});
}

static void assert_judged_in_either_order(const char *input, const char *answer,
                                          const char *verdict)
{
    const NamedText files[] = {{"given", input}, {"mine", answer}};
    for (size_t first = 0; first < COUNT_OF(files); first++) {
        Driver *driver = open_home();
        drop(driver, (NamedText[]){files[first], files[1 - first], {0}});
        assert_title(driver, "given - ");
        assert_true(driver_shows(driver, "Opened mine as the answer to given"));
        assert_true(driver_shows(driver, verdict));
        assert_false(session_player(&driver->app.session)->playing);
        driver_close(driver);
    }
}

static void an_input_and_its_answer_are_judged(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++)
        assert_judged_in_either_order(answered[i].input, answered[i].wrong, answered[i].verdict);
}

static void so_is_an_answer_that_looks_like_an_input_or_like_nothing(void **state)
{
    (void)state;
    static const char *const outputs[] = {"", "ERROR\n", CORRIDOR "\n", CORRIDOR "\n1-hall\n"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        assert_judged_in_either_order(CORRIDOR, outputs[i], "There is no answer in mine.");
    assert_judged_in_either_order(CORRIDOR, "L1-out\n", "Illegal move in turn 1");
    assert_judged_in_either_order(answered[FILLIT].input, "AAAA\n....\n....\n", "Wrong");
    assert_judged_in_either_order(answered[FILLIT].input, "ERROR\n", "Wrong");
}

static void a_dropped_answer_is_watched_and_is_only_for_its_input(void **state)
{
    (void)state;
    Driver *driver = driver_open_program(CORRIDOR, "kill -SEGV $$", (DriverOptions){0});
    drop(driver, (NamedText[]){{"given", CORRIDOR}, {"mine", CORRIDOR_CROWDED}, {0}});
    assert_title(driver, "given - lem-in - turn 1/2 - Vivarium");
    folder_write("mine", answered[LEMIN].right);
    driver_press(driver, SDLK_F5);
    assert_true(driver_shows(driver, "Legal and optimal"));
    drop(driver, (NamedText[]){{"given", CORRIDOR}, {0}});
    assert_title(driver, "given - lem-in - turn 0/3 - crash - Vivarium");
    driver_close(driver);
}

static void a_pair_waits_for_the_question_about_unsaved_changes(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(text_of(CORRIDOR), (DriverOptions){.tab = "edit"});
    driver_click_on(driver, "+");
    drop(driver, (NamedText[]){{"mine", CORRIDOR_CROWDED}, {"given", CORRIDOR}, {0}});
    driver_click_on(driver, "Discard");
    assert_true(driver_shows(driver, answered[LEMIN].verdict));
    driver_close(driver);
}

static void files_that_do_not_belong_together_are_refused_with_the_cause(void **state)
{
    (void)state;
    const struct {
        NamedText files[4];
        const char *cause;
    } cases[] = {
        {{{"a", CORRIDOR}, {"b", CORRIDOR "in-out\n"}}, "a and b are both inputs"},
        {{{"a", CORRIDOR}, {"b", answered[MOVHEX].input}}, "a and b are both inputs"},
        {{{"a", CORRIDOR_CROWDED}, {"b", answered[LEMIN].right}}, "Neither a nor b"},
        {{{"a", "OK\n"}, {"b", "notes\n"}}, "Neither a nor b"},
        {{{"a", CORRIDOR}, {"b", CORRIDOR_CROWDED}, {"c", "notes\n"}}, "3 files are too many"},
        {{{"a", CORRIDOR}, {"b", "#!/bin/sh\nlem-in\n"}}, "b is a program"},
        {{{"a.log", "x\n"}, {"a.stderr", "x\n"}}, "a.log is a log"},
        {{{"a", CORRIDOR}, {"maps", NULL}}, "maps is not a file"},
    };
    Driver *driver = open_home();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        drop(driver, cases[i].files);
        assert_true(driver_shows(driver, "Nothing was opened"));
        assert_true(driver_shows(driver, cases[i].cause));
        assert_text_is_whole(driver);
        driver_click_on(driver, "Close");
        assert_ptr_equal(driver->app.mode, &home_mode);
    }
    driver_close(driver);
}

static void a_lesson_opens_with_its_files_and_names_any_other(void **state)
{
    (void)state;
    Driver *driver = open_home();
    drop(driver, (NamedText[]){{"ants", LESSON}, {"farm", CORRIDOR}, {0}});
    assert_true(driver_shows(driver, "It takes 3."));
    assert_false(driver_shows(driver, "Left out"));
    drop(driver, (NamedText[]){{"farm", CORRIDOR}, {"ants", LESSON}, {"stray", CORRIDOR}, {0}});
    assert_true(driver_shows(driver, "It takes 3."));
    driver_find(driver, "Left out, since the lesson does not show it: stray");
    driver_close(driver);
}

static void a_log_joins_its_input_and_answer(void **state)
{
    (void)state;
    const NamedText input = {"case.input", CORRIDOR};
    const NamedText log = {"case.log", "now in hall\n"};
    const NamedText errors = {"case.stderr", "other words\n"};
    Driver *driver = open_home();
    drop(driver, (NamedText[]){{"case.answer", CORRIDOR_CROWDED}, input, log, errors, {0}});
    assert_true(driver_shows(driver, answered[LEMIN].verdict));
    assert_true(text_equal(driver->app.log_file.text, text_of(log.text)));
    drop(driver, (NamedText[]){errors, input, {0}});
    assert_true(text_equal(driver->app.log_file.text, text_of(errors.text)));
    drop(driver, (NamedText[]){input, {"run.log", CORRIDOR_CROWDED}, {0}});
    assert_true(driver_shows(driver, "Opened run.log as the answer to case.input"));
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_and_its_answer_are_judged),
        cmocka_unit_test(so_is_an_answer_that_looks_like_an_input_or_like_nothing),
        cmocka_unit_test(a_dropped_answer_is_watched_and_is_only_for_its_input),
        cmocka_unit_test(a_pair_waits_for_the_question_about_unsaved_changes),
        cmocka_unit_test(files_that_do_not_belong_together_are_refused_with_the_cause),
        cmocka_unit_test(a_log_joins_its_input_and_answer),
        cmocka_unit_test(a_lesson_opens_with_its_files_and_names_any_other),
    };
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
