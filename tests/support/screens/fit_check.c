#include "support/screens/fit_check.h"

#include "render/widgets/scroll.h"
#include "ui/app/modes.h"

#define TOLERANCE 0.51 /* sizes are rounded to whole pixels */

static void add_fault(Buffer *faults, Phrase fault)
{
    phrase_add(&fault, "\n");
    buffer_add_char(faults, '\0');
    REQUIRE(!faults->failed);
    faults->length--;
    if (!strstr(faults->data, fault.text))
        buffer_add_format(faults, "%s", fault.text);
}

/* Whether scrolling would show more of it. */
static bool is_partly_scrolled_away(const Frame *frame, ScrollId id, Rect rect)
{
    const Scroll *scroll = &frame->scrolls[id];
    return (scroll->offset > 0 && rect.y < scroll->window.y) ||
           (scroll->offset < scroll->most && rect_bottom(rect) > rect_bottom(scroll->window));
}

static bool needs_keys_or_mouse(const char *string)
{
    static const char *const signs[] = {
        "PgDn", "PgUp",   "Esc",       "Ctrl+",    "Cmd+",     "and Enter", "(key ",
        "F5",   "Space ", "point for", "Point at", "point at", "Press ",    "press Enter"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(string, signs[i]))
            return true;
    return false;
}

static void check_text(const Driver *driver, Buffer *faults)
{
    const App *app = &driver->app;
    const bool is_lesson = app->mode->is_slide && app_top_overlay(app) == OVERLAY_NONE;
    const double least = is_lesson ? 15 : 12;
    for (size_t i = 0; i < driver->caption_count; i++) {
        const Caption *caption = &driver->captions[i];
        const char *string = caption->string.text;
        const double pixels = caption->rect.h * app->canvas.scale;
        if (is_partly_scrolled_away(&app->frame, caption->scroll, caption->rect))
            continue;
        if (pixels < least - TOLERANCE)
            add_fault(faults, phrase("small text: \"%.100s\" has %.0f px", string, pixels));
        if (!caption->whole)
            add_fault(faults, phrase("cut text: \"%.100s\"", string));
        if (app->touch && needs_keys_or_mouse(string))
            add_fault(faults, phrase("needs keys or a mouse: \"%.100s\"", string));
        for (const Caption *other = driver->captions; other < caption; other++)
            if (rect_overlaps(caption_ink(caption), caption_ink(other)) &&
                !is_partly_scrolled_away(&app->frame, other->scroll, other->rect))
                add_fault(faults,
                          phrase("overlap: \"%.60s\" on \"%.60s\"", string, other->string.text));
    }
}

static void check_controls(const App *app, Buffer *faults)
{
    const Frame *frame = &app->frame;
    for (size_t i = 0; i < frame->hotspot_count; i++) {
        const Hotspot *hotspot = &frame->hotspots[i];
        const Rect rect = hotspot->rect;
        const char *label = hotspot->label.text;
        if (hotspot->role == ROLE_NONE || is_partly_scrolled_away(frame, hotspot->scroll, rect))
            continue;
        const Rect bounds =
            hotspot->scroll ? frame->scrolls[hotspot->scroll].window : canvas_bounds(&app->canvas);
        const double side = fmin(rect.w, rect.h) * app->canvas.scale;
        if (!rect_encloses(rect_inset(bounds, -TOLERANCE, -TOLERANCE), rect) || side < 1)
            add_fault(faults, phrase("control off the screen: \"%.100s\"", label));
        else if (app->touch && side < 40 - TOLERANCE)
            add_fault(faults, phrase("small target: \"%.100s\" has %.0f px", label, side));
    }
}

static void check(const Driver *driver, Buffer *faults)
{
    check_text(driver, faults);
    check_controls(&driver->app, faults);
    for (const Hidden *item = driver->hidden; item < driver->hidden + driver->hidden_count; item++)
        add_fault(faults, phrase("%s: \"%.100s\" has no place",
                                 item->is_control ? "control off the screen" : "cut text",
                                 item->string.text));
}

static void check_scroll(Driver *driver, ScrollId id, Buffer *faults)
{
    Frame *frame = &driver->app.frame;
    Scroll *scroll = &frame->scrolls[id];
    const double before = scroll->offset;
    for (scroll->offset = 0;; scroll_move(frame, id, fmax(scroll->window.h - 44, 20))) {
        if (scroll->offset != before) {
            driver_read_screen(driver);
            check(driver, faults);
        }
        if (scroll->offset >= scroll->most)
            break;
    }
    scroll->offset = before;
    driver_read_screen(driver);
}

/* One that lies behind a box has no hotspot. */
static bool can_scroll(const Frame *frame, ScrollId id)
{
    for (size_t i = 0; i < frame->hotspot_count; i++)
        if (frame->hotspots[i].scroll == id)
            return frame->scrolls[id].most > 0;
    return false;
}

void screen_list_faults(Driver *driver, Buffer *faults)
{
    check(driver, faults);
    for (ScrollId id = SCROLL_PANEL; id < SCROLL_COUNT; id++)
        if (can_scroll(&driver->app.frame, id))
            check_scroll(driver, id, faults);
}

void assert_screen_fits(Driver *driver)
{
    const App *app = &driver->app;
    Buffer faults = {0};
    screen_list_faults(driver, &faults);
    if (faults.length > 0)
        fail_msg("\"%s\" at %dx%d:\n%.*s", app_title(app).text, app->canvas.width,
                 app->canvas.height, (int)faults.length, faults.data);
    buffer_free(&faults);
}
