/* The checks of test_fit.c can fail: each is given a screen with that one fault. */
#include "render/widgets/scroll.h"
#include "support/screens/fit_check.h"
#include "ui/app/modes.h"

typedef struct Sample {
    const char *fault; /* NULL for none */
    const char *text;
    Rect text_place;
    double text_size;
    Rect button;
    bool touch;
    bool is_lesson;
    bool scrolls;
} Sample;

static const Sample *sample;

static void draw(App *app, Frame *frame, Rect area)
{
    (void)app;
    const Colour ink = frame->theme->text;
    canvas_fill(frame->canvas, area, frame->theme->background);
    draw_text(frame, (Rect){20, 100, 200, 20}, ALIGN_LEFT, STYLE_TITLE, ink, "A title");
    const double shift =
        sample->scrolls
            ? scroll_begin(frame, SCROLL_PAGE, (Rect){0, 200, 360, 300}, 2000, 0).y - 200
            : 0;
    Rect place = sample->text_place;
    Rect button = sample->button;
    place.y += shift;
    button.y += shift;
    draw_text(frame, place, ALIGN_LEFT, (TextStyle){FACE_REGULAR, sample->text_size}, ink,
              sample->text);
    frame_button(frame, button, "Go", (Action){ACTION_ENTER, 0}, NULL);
    if (sample->scrolls)
        scroll_end(frame);
}

#define PLACE                                                                                      \
    {                                                                                              \
        20, 300, 200, 20                                                                           \
    }
#define BUTTON                                                                                     \
    {                                                                                              \
        20, 400, 40, 40                                                                            \
    }

static void each_fault_is_found_and_nothing_else(void **state)
{
    (void)state;
    static const Sample samples[] = {
        {NULL, "Words", PLACE, 12, BUTTON, .touch = true},
        {NULL, "Words", PLACE, 15, BUTTON, .is_lesson = true},
        {NULL, "PgDn next", PLACE, 12, {20, 400, 10, 10}, .touch = false},
        {NULL, "Words", {20, 490, 200, 20}, 12, {20, 1500, 40, 40}, .scrolls = true},
        {"small text", "Words", PLACE, 11, BUTTON, .touch = false},
        {"small text", "Words", PLACE, 14, BUTTON, .is_lesson = true},
        {"small text", "Words", {20, 1200, 200, 20}, 11, BUTTON, .scrolls = true},
        {"cut text", "Several words", {20, 300, 50, 20}, 12, BUTTON, .touch = false},
        {"cut text", "Words", {340, 300, 200, 20}, 12, BUTTON, .touch = false},
        {"cut text", "Words", {20, 630, 200, 20}, 12, BUTTON, .touch = false},
        {"cut text", "Words", {400, 300, 200, 20}, 12, BUTTON, .touch = false},
        {"cut text", "Words", {20, 300, 0, 20}, 12, BUTTON, .touch = false},
        {"overlap", "Words", {40, 104, 200, 20}, 12, BUTTON, .touch = false},
        {"needs keys", "PgDn next", PLACE, 12, BUTTON, .touch = true},
        {"control off the screen", "Words", PLACE, 12, {330, 400, 40, 40}, .touch = false},
        {"control off the screen", "Words", PLACE, 12, {400, 400, 40, 40}, .touch = false},
        {"control off the screen", "Words", PLACE, 12, {20, 700, 40, 40}, .touch = false},
        {"control off the screen", "Words", PLACE, 12, {330, 900, 40, 40}, .scrolls = true},
        {"small target", "Words", PLACE, 12, {20, 400, 39, 40}, .touch = true},
        {"small target", "Words", PLACE, 12, {20, 900, 40, 39}, .touch = true, .scrolls = true},
    };
    Driver *driver = driver_open((DriverOptions){.width = 360, .height = 640});
    App *app = &driver->app;
    int wrong = 0;
    for (sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        const Mode mode = {.draw = draw, .is_slide = sample->is_lesson};
        Buffer faults = {0};
        app->mode = &mode;
        app->touch = sample->touch;
        driver_read_screen(driver);
        screen_list_faults(driver, &faults);
        app->mode = &home_mode;
        const Text all = buffer_text(&faults);
        const bool is_right = sample->fault ? text_starts_with(all, text_of(sample->fault)) &&
                                                  text_find(all, '\n', 0) == all.length - 1
                                            : all.length == 0;
        if (!is_right)
            print_error("sample %td has \"%.*s\"\n", sample - samples, (int)all.length,
                        all.length ? all.data : "");
        wrong += !is_right;
        buffer_free(&faults);
    }
    assert_int_equal(wrong, 0);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_fault_is_found_and_nothing_else)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
