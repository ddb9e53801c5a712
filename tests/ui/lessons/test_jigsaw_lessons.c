#include "support/driver.h"

/* Each page's picture has what its text speaks of. */
static void pages_stop_at_the_steps_that_they_speak_of(void **state)
{
    (void)state;
    static const struct {
        const char *lesson;
        uint64_t page;
        const char *shown[2];
    } pages[] = {
        {"jigsaw", 1, {"to find \"B\"", "PILE"}},
        {"jigsaw", 2, {"3/6", "fills a cell"}},
        {"jigsaw", 3, {"3/6", "places \"F\""}},
        {"jigsaw", 4, {"0 and 2 both found it empty", "3/6"}},
        {"jigsaw", 5, {"A race: 0 and 2", "5/6"}},
        {"jigsaw", 6, {"A hole", "6/6"}},
        {"jigsaw", 7, {"2 waits for 0", "holds the lock of cell 1,0"}},
        {"jigsaw", 8, {"Thread 2 skips cell 1,0", "3/6"}},
        {"jigsaw", 9, {"Thread 0 has n = 0", "Thread 1 has n = 0"}},
        {"jigsaw", 10, {"Thread 1 overwrote", "1/4"}},
        {"jigsaw", 11, {"Step thread 2", "if filled: skip it"}},
        {"jigsaw-2", 1, {"takes the lock of cell 1,0 too", "lock(next)"}},
        {"jigsaw-2", 2, {"1 waits for 0", "holds the lock of cell 1,0"}},
        {"jigsaw-2", 3, {"Thread 1 takes the lock of cell 2,0", "lock(next)"}},
        {"jigsaw-2", 4, {"A deadlock: 0 waits for 1", "No thread can move"}},
        {"jigsaw-2", 5, {"a deadlock in 10 steps", "A deadlock: 0 waits for 1"}},
        {"jigsaw-2", 6, {"A deadlock: 0 waits for 1", "lock(next)"}},
        {"jigsaw-2", 7, {"1 waits for 0", "lock(min(cell, next))"}},
        {"jigsaw-2", 8, {"A deadlock: 0 waits for 1", "Thread 1 cannot move until"}},
        {"jigsaw-2", 9, {"None of 208 states is bad", "lock(min(cell, next))"}},
        {"jigsaw-2", 11, {"Step thread 1", "is ready at cell 3,0"}},
    };
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        const Phrase path = phrase("assets/lessons/%s.lesson", pages[i].lesson);
        Driver *driver = driver_open(
            (DriverOptions){.path = path.text, .at = pages[i].page, .width = 1024, .height = 768});
        for (size_t part = 0; part < COUNT_OF(pages[i].shown); part++)
            if (!driver_shows(driver, pages[i].shown[part]))
                fail_msg("%s does not show \"%s\"", app_title(&driver->app).text,
                         pages[i].shown[part]);
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_stop_at_the_steps_that_they_speak_of),
    };
    return cmocka_run_group_tests_name("jigsaw lessons", tests, NULL, NULL);
}
